import { useEffect, useRef, type ReactNode } from "react"
import { NavLink, useLocation } from "react-router"
import { commonTexts } from "../language/common-texts.ts"
import { useTexts } from "../language/texts.ts"
import classes from "./link-tabs.module.css"

interface Tab {
  readonly to: string
  readonly label: string
  /** It stays the current one on the addresses below its own. */
  readonly hasPages?: boolean
}

/** Tabs that are links, so that each has an address. */
export const LinkTabs = ({ tabs }: { tabs: ReadonlyArray<Tab> }): ReactNode => {
  const t = useTexts(commonTexts)
  const { pathname } = useLocation()
  const strip = useRef<HTMLElement>(null)
  // On a phone the current tab may lie past the edge.
  useEffect(() => {
    const current = strip.current?.querySelector<HTMLElement>("[aria-current]")
    if (current) strip.current?.scrollTo({ left: current.offsetLeft - 48 })
  }, [pathname])
  return (
    <nav ref={strip} className={classes["tabs"]} aria-label={t("sections")}>
      {tabs.map(({ to, label, hasPages }) => (
        <NavLink key={to} to={to} end={!hasPages}>
          {label}
        </NavLink>
      ))}
    </nav>
  )
}
