import { Result, Schema, Struct } from "effect"
import { Timestamp } from "../calendar.ts"
import { Uuid, VersionId } from "../ids.ts"
import { LedgerMoney } from "../ledger/amounts.ts"
import { storedCode, TypedAccountCode } from "../ledger/chart.ts"
import { fromKopecks, Money, toKopecks, total, zeroMoney } from "../money.ts"
import { Problem } from "../problem.ts"
import { Revision } from "../revision.ts"
import { filledText } from "../text.ts"

export const AdjustmentId = Uuid.pipe(Schema.brand("AdjustmentId"))
export type AdjustmentId = typeof AdjustmentId.Type

const AppliesTo = Schema.Literals(["opening", "turnover"]).annotate({
  identifier: "AppliesTo",
  description: "The closing balance follows from either."
})

export const AdjustmentLine = Schema.Struct({ account_code: Schema.String, debit: Money, credit: Money })
export type AdjustmentLine = typeof AdjustmentLine.Type

export const Adjustment = Schema.Struct({
  id: AdjustmentId,
  version_id: VersionId,
  description: Schema.String,
  applies_to: AppliesTo,
  lines: Schema.Array(AdjustmentLine),
  created_by_name: Schema.String,
  created_at: Timestamp,
  revision: Revision
}).annotate({ identifier: "Adjustment" })
export type Adjustment = typeof Adjustment.Type

const TypedLine = Schema.Struct({
  account_code: TypedAccountCode,
  debit: Schema.optionalKey(LedgerMoney),
  credit: Schema.optionalKey(LedgerMoney)
})

export const NewAdjustment = Schema.Struct({
  description: filledText(2000),
  applies_to: Schema.optionalKey(AppliesTo).annotateKey({ description: "`turnover` if left out." }),
  lines: Schema.Array(TypedLine).check(Schema.isMinLength(1), Schema.isMaxLength(1000))
})
export type NewAdjustment = typeof NewAdjustment.Type

export const AdjustmentChanges = NewAdjustment.mapFields(Struct.map(Schema.optionalKey))
export type AdjustmentChanges = typeof AdjustmentChanges.Type

export class UnbalancedAdjustment extends Problem<UnbalancedAdjustment>()(
  "UnbalancedAdjustment",
  { code: "UNBALANCED_ADJUSTMENT", status: 422, title: "Unbalanced adjustment" },
  { debit: Money, credit: Money }
) {}

export const storedLines = (typed: NewAdjustment["lines"]): ReadonlyArray<AdjustmentLine> =>
  typed.map(({ account_code, debit = zeroMoney, credit = zeroMoney }) => ({
    account_code: storedCode(account_code),
    debit: fromKopecks(toKopecks(debit)),
    credit: fromKopecks(toKopecks(credit))
  }))

export const checkBalanced = (lines: ReadonlyArray<AdjustmentLine>): Result.Result<void, UnbalancedAdjustment> => {
  const debit = fromKopecks(total(lines.map((line) => toKopecks(line.debit))))
  const credit = fromKopecks(total(lines.map((line) => toKopecks(line.credit))))
  if (debit === credit) return Result.void
  return Result.fail(
    new UnbalancedAdjustment({
      debit,
      credit,
      detail: `The debits add up to ${debit} and the credits to ${credit}. Correct the lines so that the two are equal.`
    })
  )
}
