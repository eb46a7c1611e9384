import { Result, Schema, Struct } from "effect"
import { Timestamp } from "../calendar.ts"
import { Uuid, VersionId } from "../ids.ts"
import { message } from "../language/message.ts"
import { LedgerMoney } from "../ledger/amounts.ts"
import { storedCode, TypedAccountCode } from "../ledger/chart.ts"
import { fromKopecks, Money, toKopecks, total, zeroMoney } from "../money.ts"
import { explained, Problem } from "../problem.ts"
import { Revision } from "../revision.ts"
import { filledText } from "../text.ts"
import { PostableLine } from "./statements/lines.ts"

export const AdjustmentId = Uuid.pipe(Schema.brand("AdjustmentId"))
export type AdjustmentId = typeof AdjustmentId.Type

const AppliesTo = Schema.Literals(["opening", "turnover"]).annotate({
  identifier: "AppliesTo",
  description: "The closing balance follows from either."
})

const Reverses = Schema.Boolean.annotate({ description: "It is undone in the next period." })

export const AdjustmentLine = Schema.Struct({
  account_code: Schema.optionalKey(Schema.String),
  line: Schema.optionalKey(PostableLine),
  debit: Money,
  credit: Money
}).annotate({ description: "Names either an account or a line of the statements." })
export type AdjustmentLine = typeof AdjustmentLine.Type

export const Adjustment = Schema.Struct({
  id: AdjustmentId,
  version_id: VersionId,
  description: Schema.String,
  applies_to: AppliesTo,
  reverses: Reverses,
  lines: Schema.Array(AdjustmentLine),
  created_by_name: Schema.String,
  created_at: Timestamp,
  revision: Revision
}).annotate({ identifier: "Adjustment" })
export type Adjustment = typeof Adjustment.Type

const TypedLine = Schema.Struct({
  account_code: Schema.optionalKey(TypedAccountCode),
  line: Schema.optionalKey(PostableLine),
  debit: Schema.optionalKey(LedgerMoney),
  credit: Schema.optionalKey(LedgerMoney)
}).check(
  Schema.makeFilter(({ account_code, line }) => (account_code === undefined) !== (line === undefined), {
    expected: "either an account_code or a line",
    explanation: message("ACCOUNT_OR_LINE_REQUIRED")
  })
)

export const NewAdjustment = Schema.Struct({
  description: filledText(2000),
  applies_to: Schema.optionalKey(AppliesTo).annotateKey({ description: "`turnover` if left out." }),
  reverses: Schema.optionalKey(Reverses),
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

export class EmptyAdjustment extends Problem<EmptyAdjustment>()(
  "EmptyAdjustment",
  { code: "EMPTY_ADJUSTMENT", status: 422, title: "Empty adjustment" },
  {}
) {}

export const storedLines = (typed: NewAdjustment["lines"]): ReadonlyArray<AdjustmentLine> =>
  typed.map(({ account_code, line, debit = zeroMoney, credit = zeroMoney }) => ({
    ...(account_code !== undefined && { account_code: storedCode(account_code) }),
    ...(line !== undefined && { line }),
    debit: fromKopecks(toKopecks(debit)),
    credit: fromKopecks(toKopecks(credit))
  }))

export const checkHasAmounts = (lines: ReadonlyArray<AdjustmentLine>): Result.Result<void, EmptyAdjustment> =>
  lines.some(({ debit, credit }) => debit !== zeroMoney || credit !== zeroMoney)
    ? Result.void
    : Result.fail(new EmptyAdjustment(explained(message("EMPTY_ADJUSTMENT"))))

/** The trial balance's row for the other side of an adjustment between an account and a line of the statements. */
export const STATEMENT_LINES_ROW = "СТР"

/** An adjustment's lines in the trial balance. One that names no account at all is not in it. */
export const linesOnAccounts = (
  lines: ReadonlyArray<AdjustmentLine>
): ReadonlyArray<AdjustmentLine & { readonly account_code: string }> =>
  lines.some(({ account_code }) => account_code !== undefined)
    ? lines.map((line) => ({ account_code: STATEMENT_LINES_ROW, ...line }))
    : []

export const checkBalanced = (lines: ReadonlyArray<AdjustmentLine>): Result.Result<void, UnbalancedAdjustment> => {
  const debit = fromKopecks(total(lines.map((line) => toKopecks(line.debit))))
  const credit = fromKopecks(total(lines.map((line) => toKopecks(line.credit))))
  if (debit === credit) return Result.void
  return Result.fail(
    new UnbalancedAdjustment({
      debit,
      credit,
      ...explained(message("DEBITS_DIFFER_FROM_CREDITS", { debit, credit }))
    })
  )
}
