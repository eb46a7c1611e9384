import { useState } from "react"

/** The value, or the last that there was: what a colleague removes must not take an open form with it. */
export const useLastFound = <Value>(value: Value | undefined): Value | undefined => {
  const [last, setLast] = useState(value)
  if (value !== undefined && value !== last) setLast(value)
  return value ?? last
}
