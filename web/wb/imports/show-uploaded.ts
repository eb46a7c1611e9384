import { useEffect } from "react"
import type { Import } from "../../../src/domain/wb/imports/import.ts"
import { useQueryString, useIsMoving } from "../../ui/address.ts"
import { periodShowing } from "../periods.ts"
import { useScope } from "../scope.ts"

/** Moves the dates to the file that the address names as `uploaded`, once its import has found which weeks it holds. */
export const useShowUploaded = (imports: ReadonlyArray<Import>): void => {
  const [params, setParams] = useQueryString()
  const { period } = useScope()
  const isMoving = useIsMoving()
  const ended = imports.find(({ id, finished_at }) => id === params.get("uploaded") && finished_at !== null)
  useEffect(() => {
    if (ended === undefined || isMoving) return
    const { date_from: from, date_to: to, outcomes } = ended
    const hasReport = from !== null && to !== null && outcomes.some(({ code }) => code !== "list_read")
    const isOutOfView = hasReport && (from < period.from || to > period.to)
    if (isOutOfView) setParams({ uploaded: null, ...periodShowing(period, { from, to }) })
  })
}
