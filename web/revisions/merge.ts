import { Equal, Predicate } from "effect"

/** The fields that the user has changed, so that a request leaves the others alone. */
export const changedOnly = <Values extends object>(opened: Values, typed: Values): Partial<Values> => {
  const changed: Partial<Values> = {}
  for (const field in typed) if (!Equal.equals(opened[field], typed[field])) changed[field] = typed[field]
  return changed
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
  const isSameRows = opened.length === typed.length && opened.length === current.length
  if (isSameRows && opened.every(Predicate.isObject)) {
    return typed.map((row, index) => merge(opened[index], row, current[index]))
  }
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

/** A form's values with a colleague's changes taken in. Where both changed one value, the user's stays. */
export const mergeEdits = <Values extends object>(opened: Values, typed: Values, current: Values): Values =>
  Object.assign({}, typed, merge(opened, typed, current))
