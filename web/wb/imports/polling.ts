import { type Import, isUnfinished } from "../../../src/domain/wb/imports/import.ts"

/** A wait for Wildberries can last hours, and needs no close watch. */
export const pollInterval = (imports: ReadonlyArray<Import>): number | false => {
  const open = imports.map(({ work }) => work).filter(isUnfinished)
  if (open.length === 0) return false
  const isBusy = open.some(({ seconds_left, status }) => status !== "waiting" || (seconds_left ?? 0) < 10)
  return isBusy ? 1000 : 5000
}
