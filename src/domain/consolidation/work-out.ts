import { Struct } from "effect"
import type { DocumentId, LegalEntityId } from "../ids.ts"
import type { Adjustment } from "./adjustment.ts"
import { documentsOf, headerOf, type CompanyReport, type Group } from "./books.ts"
import { consolidate } from "./consolidate.ts"
import type { ResultName, Results } from "./figures.ts"
import { grossBooksOf, type Details } from "./gross-books-of.ts"
import { matchIntercompany } from "./match.ts"
import { assess } from "./readiness/assess.ts"
import type { Pending } from "./readiness/board.ts"
import type { Waiver } from "./readiness/waiver.ts"
import { listingFinder, type SettlementLists } from "./settlement-accounts.ts"
import type { NamedEntity } from "./version.ts"
import { compareWithBooks, type WbData } from "./wb-comparison/compare.ts"

/** All that a version's figures depend on. Keep it data that JSON can hold: `figures_revision` is its digest. */
export interface VersionInputs extends Omit<Group, "listing"> {
  readonly consolidationName: string
  readonly documentIds: ReadonlyArray<DocumentId>
  readonly droppedEntities: ReadonlyArray<NamedEntity>
  readonly settlementLists: SettlementLists
  readonly details: Details
  readonly adjustments: ReadonlyArray<Adjustment>
  readonly waivers: ReadonlyArray<Waiver>
  /** The confirmed `COMPANY` documents of the period before, oldest first. */
  readonly previous: ReadonlyArray<CompanyReport>
  readonly pending: Readonly<Partial<Record<LegalEntityId, Pending>>>
  readonly wb: WbData
}

/** The inputs less the documents' lines, which never change and so are told apart by their documents. */
export const revisionState = (inputs: VersionInputs): object => ({
  ...Struct.omit(inputs, ["details"]),
  books: inputs.books.map((books) => [books.entity, documentsOf(books).map(headerOf)]),
  previous: inputs.previous.map(headerOf),
  wb: { ...Struct.omit(inputs.wb, ["details"]), rules: [...inputs.wb.rules] }
})

/** Each result is worked out when it is first asked for, so a route pays only for what it shows. */
export type LazyResults = { readonly [Name in ResultName]: () => Results[Name] }

const once = <A extends object>(compute: () => A): (() => A) => {
  let value: A | undefined
  return () => (value ??= compute())
}

const NOTHING_PENDING: Pending = { waiting: [], leftOut: [], files: [] }

/** From a version's inputs to all its results. */
export const workOut = (inputs: VersionInputs): LazyResults => {
  const { chart, currency, period, books } = inputs
  const group: Group = { chart, currency, period, books, listing: listingFinder(chart, inputs.settlementLists) }
  const grossBooks = once(() => grossBooksOf(group, inputs.details))
  const matching = once(() => matchIntercompany(group, inputs.details.lines))
  const comparison = once(() => compareWithBooks(group, inputs.wb))
  return {
    trial_balance: once(() => consolidate(group, matching().eliminations, inputs.adjustments)),
    pairs: () => matching().pairs,
    eliminations: () => matching().eliminations,
    wb_comparison: comparison,
    readiness: once(() =>
      assess(group, {
        pairs: matching().pairs,
        comparison: comparison().rows,
        waivers: inputs.waivers,
        previous: new Map(inputs.previous.map((report) => [report.legal_entity_id, report])),
        pending: (id) => inputs.pending[id] ?? NOTHING_PENDING
      })
    )
  }
}
