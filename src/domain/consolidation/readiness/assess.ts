import type { LegalEntityId } from "../../ids.ts"
import type { CompanyReport, Group, SourceLine } from "../books.ts"
import type { Pair } from "../intercompany.ts"
import type { ComparisonRow } from "../wb-comparison/comparison.ts"
import { blockersOf, wasLeftOut } from "./blockers.ts"
import { boardRow, type Pending, type UnboundDocument } from "./board.ts"
import { documentWarnings } from "./document-warnings.ts"
import type { Warning } from "./finding.ts"
import type { Readiness } from "./readiness.ts"
import { waives, type Waiver } from "./waiver.ts"

export interface Evidence {
  readonly pairs: ReadonlyArray<Pair>
  readonly comparison: ReadonlyArray<ComparisonRow>
  readonly waivers: ReadonlyArray<Waiver>
  /** Each entity's confirmed `COMPANY` document for the period before. */
  readonly previous: ReadonlyMap<LegalEntityId, CompanyReport>
  readonly pending: (entityId: LegalEntityId) => Pending
}

type NameOf = (id: LegalEntityId) => string | undefined

const documentsOf = (lines: ReadonlyArray<SourceLine>): Warning["document_ids"] => [
  ...new Set(lines.map(({ document_id }) => document_id))
]

/** A document of the side that lacks detail, which was left out and is on a settlement account. */
const leftOutDetail = ({ listing }: Group, pending: Evidence["pending"], pair: Pair): UnboundDocument | undefined =>
  pair.missing_detail_id === null
    ? undefined
    : pending(pair.missing_detail_id).leftOut.find(
        ({ osv_account_code: code }) => code !== null && listing(code) !== undefined
      )

const pairWarning = (name: NameOf, pair: Pair, leftOut: UnboundDocument | undefined): Warning => {
  const { creditor_id, debtor_id, receivable, payable, difference, missing_detail_id } = pair
  const objects = { legal_entity_ids: [creditor_id, debtor_id], document_ids: documentsOf(pair.lines) }
  const debt = { ...objects, creditor_id, debtor_id, receivable, payable }
  const subject = `The debt of ${name(debtor_id)} to ${name(creditor_id)}`
  if (missing_detail_id === null) {
    const message = `${subject} is ${receivable} in the creditor's books and ${payable} in the debtor's. The difference stays in the result.`
    return { code: "INTERCOMPANY_MISMATCH", message, ...debt, difference }
  }
  const lack = `${subject} has detail on one side only, so it is not eliminated.`
  const wanted = `trial balance by counterparty of ${name(missing_detail_id)}`
  const advice =
    leftOut === undefined
      ? { message: `${lack} Upload the ${wanted} for its side.` }
      : wasLeftOut(leftOut, `${lack} It needs the ${wanted}.`)
  return { code: "INTERCOMPANY_ONE_SIDED", ...advice, ...debt, missing_detail_id }
}

/** A surplus on an account shared with other channels is expected, unless it equals a report. */
const wbWarnings = (name: NameOf, row: ComparisonRow): ReadonlyArray<Warning> => {
  const { status, rule, wb, books, difference, likely_causes } = row
  const differs = status === "mismatched" || (status === "not_proven" && likely_causes.length > 0)
  if (!differs || wb === null || books === null || difference === null) return []
  const comparison = `${rule.name}: Wildberries gives ${wb} and the books of ${name(row.legal_entity_id)} give ${books}.`
  const message = [comparison, ...likely_causes.slice(0, 1).map((cause) => cause.message)].join(" ")
  const objects = { legal_entity_ids: [row.legal_entity_id], document_ids: documentsOf(row.lines) }
  const amounts = { wb, books, difference }
  return [{ code: "WB_DIFFERS_FROM_BOOKS", message, ...objects, rule_name: rule.name, ...amounts, likely_causes }]
}

export const assess = (group: Group, { pairs, comparison, waivers, previous, pending }: Evidence): Readiness => {
  const names = new Map(group.books.map(({ entity }) => [entity.id, entity.name]))
  const name: NameOf = (id) => names.get(id)
  const found = group.books
    .flatMap((books) => [...blockersOf(books, pending(books.entity.id))])
    .map((blocker) => ({ blocker, waiver: waivers.find((waiver) => waives(waiver, blocker)) }))
  const blockers = found.flatMap(({ blocker, waiver }) => (waiver === undefined ? blocker : []))
  const entities = group.books.map((books) => {
    const warnings = documentWarnings(group, books, pending(books.entity.id), previous.get(books.entity.id))
    return { warnings, row: boardRow(books, pending(books.entity.id), warnings) }
  })
  return {
    ready: blockers.length === 0,
    board: entities.map(({ row }) => row),
    blockers,
    warnings: [
      ...entities.flatMap(({ warnings }) => warnings),
      ...pairs
        .filter(({ status }) => status !== "matched")
        .map((pair) => pairWarning(name, pair, leftOutDetail(group, pending, pair))),
      ...comparison.flatMap((row) => wbWarnings(name, row))
    ],
    waived: found.flatMap(({ blocker, waiver }) => (waiver === undefined ? [] : { blocker, waiver }))
  }
}
