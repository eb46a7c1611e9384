import { Record, Schema, Struct } from "effect"
import { Day } from "../calendar.ts"
import { LegalEntityId, WbAccountId } from "../ids.ts"
import type { Caption } from "../language/language.ts"
import { Money } from "../money.ts"
import { charges, figureTable } from "./figures.ts"
import type { Coverage } from "./reports/coverage.ts"

// All that the comparison with the books knows of Wildberries. Consolidation imports no other file of this folder.

const chargesWithParts = charges.payout.flatMap((name) =>
  name === "deductions" ? ([name, "advertising", "loan_principal"] as const) : name
)

/** The amounts of a Summary that a single report has too. */
export const WbField = Schema.Literals(["sales", "for_pay", "commission", ...chargesWithParts, "payout"]).annotate({
  identifier: "WbField"
})
export type WbField = typeof WbField.Type

export const wbCaptions = Record.map(Struct.pick(figureTable, WbField.literals), ({ caption }): Caption => caption)

const ReportFigures = Schema.Record(WbField, Money)

/** A report that touches the period. Each is rounded to kopecks by itself, as it is posted. */
export const ComparedReport = Schema.Struct({
  account_id: WbAccountId,
  report_id: Schema.NullOr(Schema.String),
  week: Day,
  date_from: Day,
  date_to: Day,
  is_buyout: Schema.Boolean,
  currency: Schema.NullOr(Schema.String),
  whole: ReportFigures,
  /** The part on the period's days, for a report that reaches past them. */
  inside: Schema.NullOr(ReportFigures)
})
export type ComparedReport = typeof ComparedReport.Type

export const WbShop = Schema.Struct({ id: WbAccountId, legal_entity_id: LegalEntityId, name: Schema.String })
export type WbShop = typeof WbShop.Type

/** What Wildberries says of some legal entities in one period. */
export interface WbSide {
  readonly shops: ReadonlyArray<WbShop>
  readonly coverage: Coverage
  readonly reports: ReadonlyArray<ComparedReport>
}
