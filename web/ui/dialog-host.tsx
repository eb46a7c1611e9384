import { createContext, Fragment, use, useState, type ReactNode } from "react"
import { useLocation } from "react-router"

export type DialogMaker = (close: () => void) => ReactNode

const OpenDialog = createContext<((dialog: DialogMaker) => void) | undefined>(undefined)

/**
 * Holds the dialogs of the screen inside it, so that they outlive the row or button that opened them: the reading that
 * follows a refusal often takes those away. A dialog keeps the props that it was opened with, and sees the contexts
 * around its host.
 */
export const DialogHost = ({ children }: { children: ReactNode }): ReactNode => {
  const [dialogs, setDialogs] = useState<ReadonlyArray<{ key: number; dialog: ReactNode }>>([])
  const { pathname } = useLocation()
  const [page, setPage] = useState(pathname)
  if (page !== pathname) {
    setPage(pathname)
    setDialogs([])
  }
  const [open] = useState(() => {
    let count = 0
    return (make: DialogMaker): void => {
      const key = (count += 1)
      const dialog = make(() => setDialogs((all) => all.filter((each) => each.key !== key)))
      setDialogs((all) => [...all, { key, dialog }])
    }
  })
  return (
    <OpenDialog value={open}>
      {children}
      {dialogs.map(({ key, dialog }) => (
        <Fragment key={key}>{dialog}</Fragment>
      ))}
    </OpenDialog>
  )
}

export const useOpenDialog = (): ((dialog: DialogMaker) => void) => {
  const open = use(OpenDialog)
  if (open === undefined) throw new Error("useOpenDialog needs a DialogHost around it")
  return open
}
