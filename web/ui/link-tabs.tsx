import type { ReactNode } from "react"
import { NavLink } from "react-router"
import { commonTexts } from "../language/common-texts.ts"
import { useTexts } from "../language/texts.ts"
import classes from "./link-tabs.module.css"

const keepInView = (tab: HTMLAnchorElement | null): void => {
  if (tab?.ariaCurrent === "page") tab.parentElement?.scrollTo({ left: tab.offsetLeft - 48 })
}

/** Tabs that are links, so that each has an address. */
export const LinkTabs = ({ tabs }: { tabs: ReadonlyArray<{ to: string; label: string }> }): ReactNode => {
  const t = useTexts(commonTexts)
  return (
    <nav className={classes["tabs"]} aria-label={t("sections")}>
      {tabs.map(({ to, label }) => (
        <NavLink key={to} to={to} end ref={keepInView}>
          {label}
        </NavLink>
      ))}
    </nav>
  )
}
