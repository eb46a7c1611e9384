import type { Adjustment } from "../../../src/domain/consolidation/adjustment.ts"
import type { EntryKind, GroupEntry } from "../../../src/domain/consolidation/statements/group-entry.ts"
import { useAdjustments } from "../adjustments/queries.ts"

/** The accounts, of any chart, and the lines that an adjustment names to do an entry's work by hand. */
const byHand: Record<EntryKind, { readonly accounts: RegExp; readonly lines: ReadonlyArray<string> }> = {
  sales: { accounts: /^(?:90(?:\.0?1(?:\.|$)|$)|6010)/u, lines: ["2110"] },
  interest: { accounts: /^(?:91(?:\.0?1(?:\.|$)|$)|61\d\d)/u, lines: ["2320", "2340"] },
  dividends: { accounts: /^(?:91(?:\.0?1(?:\.|$)|$)|61\d\d)/u, lines: ["2310", "2340"] },
  investment: { accounts: /^(?:58(?:\.0?1(?:\.|$)|$)|22[12]0)/u, lines: ["1170"] }
}

const overlaps = ({ kind }: GroupEntry, { applies_to, lines }: Adjustment): boolean =>
  (kind === "investment" || applies_to === "turnover") &&
  lines.some(
    ({ account_code = "", line = "" }) => byHand[kind].accounts.test(account_code) || byHand[kind].lines.includes(line)
  )

/** Before there were group entries, adjustments did their work. Accepting an entry beside one would remove it twice. */
export const useOverlappingAdjustment = (): ((entry: GroupEntry) => Adjustment | undefined) => {
  const { own = [], carried = [] } = useAdjustments().data ?? {}
  return (entry) =>
    entry.status === "proposed" ? [...own, ...carried].find((adjustment) => overlaps(entry, adjustment)) : undefined
}
