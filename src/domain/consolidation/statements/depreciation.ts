import type { Chart } from "../../legal-entity.ts"
import { total } from "../../money.ts"
import { definitionOf } from "./lines.ts"
import { type OwnStatements, rowsWithin } from "./own-statements.ts"
import { balanceLinesOf } from "./postings.ts"

const DEPRECIATION_ACCOUNTS: Readonly<Record<Chart, ReadonlyArray<string>>> = {
  RU: ["02", "05"],
  BY: ["02", "05"],
  KZ: ["2320", "2420", "2450", "2530", "2620", "2740", "2770", "2970"]
}

/** What the period has charged on non-current assets. The debits of these accounts are disposals. */
export const depreciationOf = ({ setting: { chart, findRule }, books: { entity, rows } }: OwnStatements): bigint =>
  total(
    rowsWithin(chart, rows, DEPRECIATION_ACCOUNTS[chart])
      .filter(
        ({ account_code }) => definitionOf(balanceLinesOf(findRule(entity.id, account_code)).credit).into === "1100"
      )
      .map(({ amounts }) => amounts.turnover_credit)
  )
