import { Anchor } from "@mantine/core"
import type { ReactNode } from "react"
import { Link } from "react-router"
import { weekOf } from "../../../src/domain/calendar.ts"
import type { Awaited } from "../../../src/domain/wb/profit/missing.ts"
import { useTexts } from "../../language/texts.ts"
import { useFormats } from "../../language/use-formats.ts"
import { useScope } from "../scope.ts"
import { profitTexts } from "./texts.ts"

/** Links to what a net profit waits for: the first of each kind. */
export const AwaitedLinks = ({ awaited }: { awaited: ReadonlyArray<Awaited> }): ReactNode => {
  const t = useTexts(profitTexts)
  const { days } = useFormats()
  const { accounts, linkTo, period } = useScope()
  const linkOf = (one: Awaited): { to: string; text: string } => {
    if (one.kind === "tax_settings") {
      const account = accounts.find(({ legal_entity_id }) => legal_entity_id === one.legal_entity_id)
      return { to: linkTo("tax", account && { account: account.id }), text: t("needsRates") }
    }
    if (one.kind === "week") {
      const week = { from: one.date_from, to: one.date_to, ...(one.account_id && { account: one.account_id }) }
      return { to: linkTo("", week), text: t("needsWeek", { days: days(one.date_from, one.date_to) }) }
    }
    const dates = one.date < period.from && { from: weekOf(one.date), to: period.to }
    return {
      to: linkTo(`articles/${one.nm_id}`, { account: one.account_id, ...dates }),
      text: t("needsCost", { name: one.vendor_code || one.nm_id })
    }
  }
  return [...Map.groupBy(awaited, ({ kind }) => kind)].map(([kind, [first, ...others]]) => {
    const link = first && linkOf(first)
    return (
      link && (
        <div key={kind} style={{ overflowWrap: "anywhere" }}>
          <Anchor component={Link} to={link.to} inherit underline="always">
            {link.text}
          </Anchor>{" "}
          {others.length > 0 && t("andOthers")}
        </div>
      )
    )
  })
}
