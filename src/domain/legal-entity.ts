import { Schema, Struct } from "effect"
import { Timestamp } from "./calendar.ts"
import { LegalEntityId } from "./ids.ts"
import { message } from "./language/message.ts"
import { Problem } from "./problem.ts"
import { Revision } from "./revision.ts"
import { Name } from "./text.ts"

/** The national chart of accounts that an entity keeps its books in. */
export const Chart = Schema.Literals(["RU", "BY", "KZ"])
export type Chart = typeof Chart.Type

export const Currency = Schema.String.check(
  Schema.isPattern(/^[A-Z]{3}$/u, {
    expected: 'a currency code of three capital letters, such as "RUB"',
    explanation: message("NOT_A_CURRENCY")
  })
)

export const chartCurrency: Record<Chart, string> = { RU: "RUB", BY: "BYN", KZ: "KZT" }

const TaxId = Schema.String.check(
  Schema.isPattern(/^\d{8,14}$/u, { expected: "a tax id of 8 to 14 digits", explanation: message("NOT_A_TAX_ID") })
)

const Details = Schema.Struct({
  name: Name,
  tax_id: Schema.NullOr(TaxId),
  chart: Chart,
  currency: Currency,
  aliases: Schema.Array(Name).check(Schema.isMaxLength(200))
})

export const LegalEntity = Schema.Struct({
  id: LegalEntityId,
  ...Details.fields,
  created_at: Timestamp,
  revision: Revision
}).annotate({ identifier: "LegalEntity" })
export type LegalEntity = typeof LegalEntity.Type

export const LegalEntityChanges = Details.mapFields(Struct.map(Schema.optionalKey))
export type LegalEntityChanges = typeof LegalEntityChanges.Type

export const NewLegalEntity = Schema.Struct({ ...LegalEntityChanges.fields, name: Name })
export type NewLegalEntity = typeof NewLegalEntity.Type

export class LegalEntityInUse extends Problem<LegalEntityInUse>()(
  "LegalEntityInUse",
  { code: "LEGAL_ENTITY_IN_USE", status: 409, title: "Legal entity in use" },
  {}
) {}
