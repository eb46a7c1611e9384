import type { LegalEntityId } from "../../ids.ts"
import { netOf } from "../../ledger/amounts.ts"
import { isWithin } from "../../ledger/chart.ts"
import type { Dealing } from "../gross-books.ts"
import type { LineCode } from "./lines.ts"
import type { OwnStatements } from "./own-statements.ts"
import {
  BALANCE_COLUMNS,
  balancePostings,
  type Batch,
  debited,
  type Posting,
  reversed,
  withAmounts
} from "./postings.ts"

/** VAT on an advance reduces that advance's line. Once the advance is removed, it stands by itself. */
const ADVANCE_VAT: ReadonlyArray<readonly [account: string, line: LineCode]> = [
  ["76.АВ", "1260"],
  ["76.ВА", "1520"]
]

const netOn = (line: LineCode, { amounts }: Dealing): Array<Posting> =>
  withAmounts(BALANCE_COLUMNS.map((column) => debited(line, column, netOf(amounts, column))))

interface Disagreement {
  readonly legal_entity_id: LegalEntityId
  readonly counterparty_id: LegalEntityId
  opening: bigint
  closing: bigint
}

/** Takes an entity's debts within the group in full off its own lines. */
export const debtRemovals = ({
  setting: { chart, findRule },
  books: { entity, dealings }
}: OwnStatements): Array<Batch> =>
  dealings.flatMap((dealing): Batch | [] => {
    const { counterparty_id, row_code: account_code, amounts, isDebt } = dealing
    const vatLine =
      chart === "RU" && !isDebt
        ? ADVANCE_VAT.find(([account]) => isWithin(chart, dealing.account_code, account))?.[1]
        : undefined
    if (!isDebt && vatLine === undefined) return []
    const removal = reversed(balancePostings(findRule(entity.id, account_code), amounts))
    return {
      source: vatLine === undefined ? "debts" : "advance_vat",
      legal_entity_id: entity.id,
      counterparty_id,
      account_code,
      postings: vatLine === undefined ? removal : [...removal, ...netOn(vatLine, dealing)]
    }
  })

/** Removes each side's debts, and shows pair by pair what the two disagree on. */
export const debtBatches = (group: ReadonlyArray<OwnStatements>): Array<Batch> => {
  const batches = group.flatMap(debtRemovals)
  const pairs = new Map<string, Disagreement>()
  for (const { books } of group) {
    const legal_entity_id = books.entity.id
    for (const { counterparty_id, amounts, isDebt } of books.dealings) {
      if (!isDebt) continue
      const key =
        legal_entity_id < counterparty_id ? legal_entity_id + counterparty_id : counterparty_id + legal_entity_id
      const pair = pairs.get(key) ?? { legal_entity_id, counterparty_id, opening: 0n, closing: 0n }
      pairs.set(key, pair)
      for (const column of BALANCE_COLUMNS) pair[column] += netOf(amounts, column)
    }
  }
  for (const left of pairs.values()) {
    if (left.opening === 0n && left.closing === 0n) continue
    const { legal_entity_id, counterparty_id } = left
    const postings = BALANCE_COLUMNS.map((column) =>
      debited(left[column] > 0n ? "IC_ASSET" : "IC_LIABILITY", column, left[column])
    )
    batches.push({ source: "debts", legal_entity_id, counterparty_id, postings: withAmounts(postings) })
  }
  return batches
}
