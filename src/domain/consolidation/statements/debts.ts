import type { LegalEntityId } from "../../ids.ts"
import { netOf } from "../../ledger/amounts.ts"
import { isWithin } from "../../ledger/chart.ts"
import type { Dealing, GrossBooks } from "../gross-books.ts"
import type { LineCode } from "./lines.ts"
import type { Setting } from "./own-statements.ts"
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

/** Takes each side's debts in full off its own lines, and shows pair by pair what the two disagree on. */
export const debtBatches = ({ chart, findRule }: Setting, group: ReadonlyArray<GrossBooks>): Array<Batch> => {
  const batches: Array<Batch> = []
  const positions = new Map(group.map(({ entity }, index) => [entity.id, index]))
  const pairs = new Map<number, Disagreement>()
  for (const [own, { entity, dealings }] of group.entries()) {
    const legal_entity_id = entity.id
    for (const dealing of dealings) {
      const { counterparty_id, row_code: account_code, amounts, isDebt } = dealing
      const vatLine =
        chart === "RU" && !isDebt
          ? ADVANCE_VAT.find(([account]) => isWithin(chart, dealing.account_code, account))?.[1]
          : undefined
      if (!isDebt && vatLine === undefined) continue
      const removal = reversed(balancePostings(findRule(legal_entity_id, account_code), amounts))
      if (vatLine !== undefined) {
        const postings = [...removal, ...netOn(vatLine, dealing)]
        batches.push({ source: "advance_vat", legal_entity_id, counterparty_id, account_code, postings })
        continue
      }
      batches.push({ source: "debts", legal_entity_id, counterparty_id, account_code, postings: removal })
      const other = positions.get(counterparty_id) ?? own
      const key = Math.min(own, other) * group.length + Math.max(own, other)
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
