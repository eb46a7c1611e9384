import { entryName, type EntryParties } from "../../../src/domain/consolidation/statements/entry-name.ts"
import { type GroupEntry, lacksStockProfit } from "../../../src/domain/consolidation/statements/group-entry.ts"
import { useEntityName } from "../../api/legal-entities.ts"
import { useTexts, useWording } from "../../language/texts.ts"
import { useFormats } from "../../language/use-formats.ts"
import { isZero } from "../../ui/amount.tsx"
import { reasonTexts } from "./texts.ts"

export const useEntryName = (): ((entry: EntryParties) => string) => {
  const wording = useWording()
  const entityName = useEntityName()
  return (entry) => entryName(wording, entry, entityName)
}

const isSome = (amount: string | null): amount is string => amount !== null && !isZero(amount)

export const useEntryReason = (): ((entry: GroupEntry) => string) => {
  const t = useTexts(reasonTexts)
  const entityName = useEntityName()
  const { money, percent } = useFormats()
  return (entry) => {
    const { kind, amount, share, closing_stock_profit, opening_stock_profit } = entry
    const touches = (code: string): boolean => entry.lines.some(({ line }) => line === code)
    const [first = "", second = ""] = [entry.legal_entity_id, entry.counterparty_id].map(entityName)
    return [
      t(kind, { amount: money(amount), first, second }),
      isSome(closing_stock_profit) && t("closingStock", { amount: money(closing_stock_profit) }),
      isSome(opening_stock_profit) && t("openingStock", { amount: money(opening_stock_profit) }),
      share !== null && t("share", { share: percent(share) }),
      kind === "investment" && touches("NCI") && t("outside"),
      touches("1105") && t("goodwill")
    ]
      .filter(Boolean)
      .join(" ")
  }
}

export const asksForStockProfit = (entry: GroupEntry): boolean => entry.status === "proposed" && lacksStockProfit(entry)
