import type { Pair } from "../../../src/domain/consolidation/intercompany.ts"

/** Names a pair in an address. */
export const pairKey = (pair: Pick<Pair, "section" | "creditor_id" | "debtor_id">): string =>
  `${pair.section}_${pair.creditor_id}_${pair.debtor_id}`
