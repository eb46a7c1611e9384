import { useEffect, useSyncExternalStore } from "react"

let openForms = 0
const listeners = new Set<() => void>()

const count = (change: 1 | -1): void => {
  openForms += change
  for (const listener of listeners) listener()
}

const subscribe = (listener: () => void): (() => void) => {
  listeners.add(listener)
  return () => listeners.delete(listener)
}

/** Called by a form whose typing would be lost if the console left the page. */
export const useCountAsOpenForm = (): void =>
  useEffect(() => {
    count(1)
    return () => count(-1)
  }, [])

export const useHasOpenForm = (): boolean => useSyncExternalStore(subscribe, () => openForms > 0)
