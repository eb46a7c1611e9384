// What a person can decide about a group entry, and what is refused.
import { Record, Result, Schema, Struct } from "effect"
import { invalidField, type ValidationError } from "../../errors.ts"
import { LegalEntityId, Uuid } from "../../ids.ts"
import { message } from "../../language/message.ts"
import { sum } from "../../money.ts"
import { explained, Problem } from "../../problem.ts"
import { Revision } from "../../revision.ts"
import { NamedEntity } from "../version.ts"
import type { CloseFacts } from "./close.ts"
import { type Decision, EntryStatus, fieldsOfKind, GroupEntry, TypedFields } from "./group-entry.ts"
import { entryKey } from "./proposals.ts"

export const RevisedEntry = Schema.Struct({ ...GroupEntry.fields, revision: Revision }).annotate({
  identifier: "GroupEntry"
})
export type RevisedEntry = typeof RevisedEntry.Type

const clearable = <S extends Schema.Top>({ schema }: Schema.optionalKey<S>): Schema.optionalKey<Schema.NullOr<S>> =>
  Schema.optionalKey(Schema.NullOr(schema))

const { fields } = TypedFields

export const EntryChanges = Schema.Struct({
  status: Schema.optionalKey(EntryStatus),
  amount: clearable(fields.amount),
  vat_rate: clearable(fields.vat_rate),
  income_line: clearable(fields.income_line),
  expense_line: clearable(fields.expense_line),
  opening_stock_profit: clearable(fields.opening_stock_profit),
  closing_stock_profit: clearable(fields.closing_stock_profit),
  share: clearable(fields.share),
  net_assets_at_entry: clearable(fields.net_assets_at_entry)
}).annotate({ description: "Null clears what was typed, and the field follows the books again." })
export type EntryChanges = typeof EntryChanges.Type

export const EntriesToAccept = Schema.Struct({
  ids: Schema.Array(Uuid).check(Schema.isMinLength(1), Schema.isMaxLength(10_000), Schema.isUnique()),
  figures_revision: Schema.optionalKey(Schema.String).annotateKey({
    description: "That of the list that you read. If the figures have changed since, nothing is accepted."
  })
})
export type EntriesToAccept = typeof EntriesToAccept.Type

export const AcceptedEntries = Schema.Struct({ accepted: Schema.Array(Uuid) })

export class EntryIncomplete extends Problem<EntryIncomplete>()(
  "EntryIncomplete",
  { code: "ENTRY_INCOMPLETE", status: 422, title: "Group entry incomplete" },
  { entry_id: Uuid, needs: Schema.Literals(["vat_rate", "share"]), legal_entities: Schema.Array(NamedEntity) }
) {}

export class SharesExceedWhole extends Problem<SharesExceedWhole>()(
  "SharesExceedWhole",
  { code: "SHARES_EXCEED_WHOLE", status: 422, title: "Shares above 100 percent" },
  { legal_entity_id: LegalEntityId, name: Schema.String, share: Schema.String }
) {}

export class OwnershipCircle extends Problem<OwnershipCircle>()(
  "OwnershipCircle",
  { code: "OWNERSHIP_CIRCLE", status: 422, title: "Circle of ownership" },
  { legal_entities: Schema.Array(NamedEntity) }
) {}

type Parties = Pick<Decision, "kind" | "legal_entity_id" | "counterparty_id">

export const partiesOf = (entry: Parties): Parties => Struct.pick(entry, ["kind", "legal_entity_id", "counterparty_id"])

export const partiesKey = ({ kind, legal_entity_id, counterparty_id }: Parties): string =>
  entryKey(kind, legal_entity_id, counterparty_id)

const decodeTyped = Schema.decodeUnknownSync(TypedFields)

const withoutNulls = (values: Readonly<Record<string, unknown>>): TypedFields =>
  decodeTyped(Record.filter(values, (value) => value !== null))

/** All that stands decided on an entry, with what it took over from the previous version. */
export const decidedOn = (entry: GroupEntry): Decision => {
  const typedFields = fieldsOfKind[entry.kind].filter((field) => entry.typed.includes(field))
  const { status, basis } = entry
  return { ...partiesOf(entry), status, basis, typed: withoutNulls(Struct.pick(entry, typedFields)) }
}

/** The decision to store for an entry, of which `typed` is what this version has stored so far. */
export const decide = (
  entry: GroupEntry,
  typed: TypedFields,
  { status = entry.status, ...changes }: EntryChanges
): Result.Result<Decision, ValidationError> => {
  const own = fieldsOfKind[entry.kind]
  const foreign = Struct.keys(changes).find((field) => !own.includes(field))
  if (foreign !== undefined) {
    return Result.fail(
      invalidField(
        foreign,
        message("FIELD_NOT_EXPECTED"),
        `an entry of the kind ${entry.kind} takes only ${own.join(", ")}`
      )
    )
  }
  return Result.succeed({
    ...partiesOf(entry),
    status,
    basis: entry.basis,
    typed: withoutNulls({ ...typed, ...changes })
  })
}

/** The version as it would be with the new decisions. */
export interface Outcome {
  readonly entities: ReadonlyArray<NamedEntity>
  readonly entries: ReadonlyArray<GroupEntry>
  readonly facts: CloseFacts
}

type Refusal = EntryIncomplete | SharesExceedWhole | OwnershipCircle

const named = ({ entities }: Outcome, ids: ReadonlyArray<LegalEntityId>): ReadonlyArray<NamedEntity> =>
  ids.flatMap((id) => entities.filter((entity) => entity.id === id))

const namesOf = (entities: ReadonlyArray<NamedEntity>): Array<string> => entities.map(({ name }) => name)

const incomplete = (entry: GroupEntry, outcome: Outcome): Refusal | undefined => {
  if (entry.status !== "accepted" || entry.needs === null) return undefined
  const legal_entities = named(outcome, [entry.legal_entity_id, entry.counterparty_id])
  const companies = namesOf(legal_entities)
  return new EntryIncomplete({
    entry_id: entry.id,
    needs: entry.needs,
    legal_entities,
    detail: `The books do not give the ${entry.needs} of the ${entry.kind} entry of ${companies.join(", ")}. Set it, or reject the entry.`,
    explanation: message(entry.needs === "share" ? "ENTRY_NEEDS_SHARE" : "ENTRY_NEEDS_VAT_RATE", { companies })
  })
}

const inCircle = (entry: GroupEntry, outcome: Outcome): Refusal | undefined => {
  const { circle } = outcome.facts
  const isPartOfIt = circle.includes(entry.legal_entity_id) && circle.includes(entry.counterparty_id)
  if (entry.kind !== "investment" || entry.status !== "accepted" || !isPartOfIt) return undefined
  const legal_entities = named(outcome, circle)
  return new OwnershipCircle({
    legal_entities,
    ...explained(message("COMPANIES_OWN_EACH_OTHER", { companies: namesOf(legal_entities) }))
  })
}

/** A share that is only proposed does not count, or the first of two owners shown at 100 could never be corrected. */
const hasDecidedShare = ({ kind, status, typed }: GroupEntry): boolean =>
  kind === "investment" && (status === "accepted" || (status === "proposed" && typed.includes("share")))

const overOwned = (entry: GroupEntry, outcome: Outcome): Refusal | undefined => {
  const company = entry.counterparty_id
  if (!hasDecidedShare(entry) || !outcome.facts.overOwned.includes(company)) return undefined
  const owners = outcome.entries.filter((other) => other.counterparty_id === company && hasDecidedShare(other))
  const share = sum(owners.map((owner) => owner.share ?? "0"))
  if (share.lte(100)) return undefined
  const name = namesOf(named(outcome, [company])).join()
  return new SharesExceedWhole({
    legal_entity_id: company,
    name,
    share: share.toString(),
    ...explained(message("COMPANY_OVER_OWNED", { name, share: share.toString() }))
  })
}

export const checkDecided = (entry: GroupEntry, outcome: Outcome): Result.Result<void, Refusal> => {
  const refusal = inCircle(entry, outcome) ?? incomplete(entry, outcome) ?? overOwned(entry, outcome)
  return refusal === undefined ? Result.void : Result.fail(refusal)
}
