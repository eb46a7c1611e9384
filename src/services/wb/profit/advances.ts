import { Effect, Schema } from "effect"
import { Decimal } from "../../../domain/money.ts"
import { Advance, matchRefunds, UsedMark } from "../../../domain/wb/profit/advances.ts"
import { Database } from "../../../layers/database/database.ts"
import { allRows } from "../../../layers/database/rows.ts"
import type { Selection } from "./selection.ts"

const PaymentRow = Schema.Struct({ ...Advance.fields, amount: Schema.String })

/** Of all dates, since a refund can come months after its advance. */
export const readAdvances = Effect.fnUntraced(function* ({ accountIds }: Pick<Selection, "accountIds">) {
  const sql = yield* Database
  const payments = yield* allRows(
    PaymentRow,
    sql`
      SELECT account_id, day AS date, unnest(advances) AS amount FROM wb_charge_days
      WHERE account_id = ANY(${accountIds}::uuid[]) AND advances IS NOT NULL`
  )
  const marks =
    payments.length === 0
      ? []
      : yield* allRows(
          UsedMark,
          sql`SELECT * FROM wb_used_advances WHERE account_id = ANY(${accountIds}::uuid[]) ORDER BY seq`
        )
  return matchRefunds(
    payments.map((payment) => ({ ...payment, amount: new Decimal(payment.amount) })),
    marks
  )
})
