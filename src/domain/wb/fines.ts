import { Schema } from "effect"
import { Day } from "../calendar.ts"
import { WbAccountId } from "../ids.ts"
import { Money } from "../money.ts"
import { Problem } from "../problem.ts"

/** An account's fines that nobody has marked as seen. A refund of one fine does not hide another. */
export const NewFines = Schema.Struct({
  account_id: WbAccountId,
  date_from: Day,
  date_to: Day,
  amount: Money,
  /** Wildberries' own words for one of them, from the day that was fined most. */
  wording: Schema.String
})
export type NewFines = typeof NewFines.Type

export const FinesToMark = Schema.Struct({
  amount: Schema.optionalKey(Money).annotateKey({
    description: "The total that you saw. If the new fines now come to another, none is marked."
  })
}).annotate({ identifier: "WbFinesToMark" })
export type FinesToMark = typeof FinesToMark.Type

export const MarkedFines = Schema.Struct({ amount: Money }).annotate({ identifier: "WbMarkedFines" })

export class FinesChanged extends Problem<FinesChanged>()(
  "FinesChanged",
  { code: "FINES_CHANGED", status: 409, title: "The new fines have changed" },
  {}
) {}
