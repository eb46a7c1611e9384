import { Schema } from "effect"
import { useLocation, useNavigation, useParams, useSearchParams } from "react-router"
import { NotFound } from "../../src/domain/errors.ts"
import { message } from "../../src/domain/language/message.ts"
import { explained } from "../../src/domain/problem.ts"

/** An id from the path. One that is not an id ends on the "not found" page. */
export const usePathId = <Id>(name: string, schema: Schema.Codec<Id, string>): Id => {
  const value = useParams()[name]
  if (Schema.is(schema)(value)) return value
  throw new NotFound(explained(message("NOT_FOUND")))
}

type Changes = Readonly<Record<string, string | null>>

/** The query string as state, so that a view can be bookmarked and sent on. Null or "" removes a parameter. */
export const useQueryString = (): [URLSearchParams, (changes: Changes) => void] => {
  const [params, setParams] = useSearchParams()
  const change = (changes: Changes): void => {
    const next = new URLSearchParams(params)
    for (const [name, value] of Object.entries(changes)) {
      if (value) next.set(name, value)
      else next.delete(name)
    }
    setParams(next, { replace: true, preventScrollReset: true })
  }
  return [params, change]
}

/** Another screen is on its way. A change of address that fresh data brings about would now cancel the user's move. */
export const useIsMoving = (): boolean => {
  const isLoading = useNavigation().state !== "idle"
  // React keeps the old screen, with its old address, until the new one is drawn, and fresh data is drawn first.
  const isLeftBehind = useLocation().pathname !== location.pathname
  return isLoading || isLeftBehind
}
