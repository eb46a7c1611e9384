import { Equal, Predicate } from "effect"

/** The fields that the user has changed, so that a request leaves the others alone. */
export const changedOnly = <Values extends object>(opened: Values, typed: Values): Partial<Values> => {
  const changed: Partial<Values> = {}
  for (const field in typed) if (!Equal.equals(opened[field], typed[field])) changed[field] = typed[field]
  return changed
}

/** Whether every field that was sent is stored already. The fields must be spelled as the service stores them. */
export const isStored = <Stored extends object>(sent: Partial<Stored>, stored: Stored): boolean => {
  const hasFields = Object.keys(sent).length > 0
  return hasFields && Object.keys(changedOnly<Partial<Stored>>(stored, sent)).length === 0
}

/** Takes each item away once, since a list may hold equal ones. */
const without = (items: ReadonlyArray<unknown>, removed: ReadonlyArray<unknown>): Array<unknown> => {
  const rest = [...items]
  for (const item of removed) {
    const index = rest.findIndex((each) => Equal.equals(each, item))
    if (index >= 0) rest.splice(index, 1)
  }
  return rest
}

type List = ReadonlyArray<unknown>

const mergeLists = (opened: List, typed: List, current: List): List => {
  // Rows, such as an adjustment's lines, make sense only together. A mix of two lists is one that nobody entered.
  const hasRows = [...opened, ...typed, ...current].some(Predicate.isObject)
  if (hasRows) return typed
  const addedByUser = without(without(typed, opened), without(current, opened))
  return [...without(current, without(opened, typed)), ...addedByUser]
}

const merge = (opened: unknown, typed: unknown, current: unknown): unknown => {
  if (Equal.equals(typed, opened)) return current
  if (Equal.equals(current, opened)) return typed
  if (Array.isArray(opened) && Array.isArray(typed) && Array.isArray(current)) return mergeLists(opened, typed, current)
  if (!Predicate.isObject(opened) || !Predicate.isObject(typed) || !Predicate.isObject(current)) return typed
  return Object.fromEntries(Object.keys(typed).map((key) => [key, merge(opened[key], typed[key], current[key])]))
}

/** A form's values with a colleague's changes taken in. Where both changed one value or list of rows, the user's stays. */
export const mergeEdits = <Values extends object>(opened: Values, typed: Values, current: Values): Values =>
  Object.assign({}, typed, merge(opened, typed, current))
