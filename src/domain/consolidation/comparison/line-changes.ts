// What makes one figure differ between two versions.
import { Result, Schema, Struct } from "effect"
import type { ValidationError } from "../../errors.ts"
import { DocumentId, FileId, Uuid } from "../../ids.ts"
import { DocumentKind } from "../../ledger/recognized-document.ts"
import { fromKopecks, magnitude, toKopecks, total, type Money } from "../../money.ts"
import { reportFor, type Books } from "../books.ts"
import { lineSources, lineSourcesQuery } from "../statements/line-sources.ts"
import { Contribution } from "../statements/statements.ts"
import { ComparedFigure, comparedFigure, CompareWith } from "./comparison.ts"

export const lineChangesQuery = { compare_with: CompareWith, ...Struct.omit(lineSourcesQuery, ["legal_entity_id"]) }
export type LineChangesQuery = Schema.Struct.Type<typeof lineChangesQuery>

const ChangeDocument = Schema.Struct({
  id: DocumentId,
  kind: DocumentKind,
  osv_account_code: Schema.NullOr(Schema.String),
  file_id: FileId,
  file_name: Schema.String
}).annotate({ identifier: "ChangeDocument" })
export type ChangeDocument = typeof ChangeDocument.Type

const ORIGIN = ["source", "legal_entity_id", "counterparty_id", "account_code", "item"] as const

const LineChange = Schema.Struct({
  ...Struct.pick(Contribution.fields, ORIGIN),
  ...ComparedFigure.fields,
  id: Schema.NullOr(Uuid).annotate({ description: "Of the group entry or the adjustment in this version." }),
  other_id: Schema.NullOr(Uuid),
  description: Schema.NullOr(Schema.String).annotate({ description: "An adjustment's." }),
  documents: Schema.Array(ChangeDocument).annotate({
    description: "Those that this version reads the account from, and the other one does not."
  }),
  other_documents: Schema.Array(ChangeDocument)
}).annotate({ identifier: "LineChange" })
export type LineChange = typeof LineChange.Type

export const LineChanges = Schema.Struct({
  ...ComparedFigure.fields,
  changes: Schema.Array(LineChange).annotate({
    description:
      "Each account, debt, entry or adjustment that differs, the largest change first. They add up to `change`."
  })
}).annotate({ identifier: "LineChanges" })
export type LineChanges = typeof LineChanges.Type

export interface VersionOrigins {
  readonly currency: string
  readonly contributions: ReadonlyArray<Contribution>
  readonly books: ReadonlyArray<Books>
}

/** A copy of an adjustment is that adjustment, so the two are compared with each other. */
export type AdjustmentOrigins = ReadonlyMap<string, { readonly origin_id: string; readonly description: string }>

const documentsBehind = ({ books }: VersionOrigins, origin: Contribution): ReadonlyArray<ChangeDocument> => {
  const { id, legal_entity_id, account_code } = origin
  const own = books.find(({ entity }) => entity.id === legal_entity_id)
  if (own === undefined || id !== null) return []
  const detail = account_code === null ? undefined : reportFor(own.entity.chart, own, account_code)
  return [own.company, detail].flatMap((report) =>
    report === undefined ? [] : Struct.pick(report, Struct.keys(ChangeDocument.fields))
  )
}

const beyond = (own: ReadonlyArray<ChangeDocument>, other: ReadonlyArray<ChangeDocument>): Array<ChangeDocument> =>
  own.filter(({ id }) => !other.some((document) => document.id === id))

const sumOf = (contributions: ReadonlyArray<Contribution> = []): Money =>
  fromKopecks(total(contributions.map(({ amount }) => toKopecks(amount))))

const sizeOf = ({ amount, other }: ComparedFigure): bigint => magnitude(toKopecks(amount) - toKopecks(other))

export const lineChanges = (
  own: VersionOrigins,
  other: VersionOrigins,
  adjustments: AdjustmentOrigins,
  query: LineChangesQuery
): Result.Result<LineChanges, ValidationError> =>
  Result.gen(function* () {
    const [ownSources, otherSources] = [
      yield* lineSources(own.contributions, query),
      yield* lineSources(other.contributions, query)
    ]
    const isOneCurrency = own.currency === other.currency
    const adjustmentOf = ({ id }: Contribution) => (id === null ? undefined : adjustments.get(id))
    // A group entry has another id in each version, and is the same one if its kind and parties are.
    const keyOf = (each: Contribution): string =>
      JSON.stringify([...ORIGIN.map((field) => each[field]), adjustmentOf(each)?.origin_id])
    const [ownByKey, otherByKey] = [ownSources, otherSources].map(({ contributions }) =>
      Map.groupBy(contributions, keyOf)
    )
    const origins = new Map(
      [...otherSources.contributions, ...ownSources.contributions].map((each) => [keyOf(each), each])
    )

    const changes = [...origins].flatMap(([key, origin]): Array<LineChange> => {
      const [ownParts, otherParts] = [ownByKey?.get(key), otherByKey?.get(key)]
      const figure = comparedFigure(sumOf(ownParts), sumOf(otherParts), isOneCurrency)
      if (isOneCurrency && figure.amount === figure.other) return []
      const [ownDocuments, otherDocuments] = [documentsBehind(own, origin), documentsBehind(other, origin)]
      return [
        {
          ...Struct.pick(origin, ORIGIN),
          ...figure,
          id: ownParts?.[0]?.id ?? null,
          other_id: otherParts?.[0]?.id ?? null,
          description: adjustmentOf(origin)?.description ?? null,
          documents: beyond(ownDocuments, otherDocuments),
          other_documents: beyond(otherDocuments, ownDocuments)
        }
      ]
    })
    return {
      ...comparedFigure(ownSources.amount, otherSources.amount, isOneCurrency),
      changes: changes.toSorted((a, b) => Math.sign(Number(sizeOf(b) - sizeOf(a))))
    }
  })
