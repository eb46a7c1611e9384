import type { Pair } from "../../../src/domain/consolidation/intercompany.ts"

/** Names a pair in an address. */
export const pairKey = ({
  section,
  creditor_id,
  debtor_id
}: Pick<Pair, "section" | "creditor_id" | "debtor_id">): string =>
  [section, creditor_id, debtor_id].filter((part) => part !== undefined).join("_")
