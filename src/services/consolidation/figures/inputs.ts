import { Effect, Schema, Struct } from "effect"
import { addDays } from "../../../domain/calendar.ts"
import { carriedInto } from "../../../domain/consolidation/carry-forward.ts"
import { allRates, StoredRates, type RateInputs } from "../../../domain/consolidation/rates/rates.ts"
import { UnboundDocument, type Pending } from "../../../domain/consolidation/readiness/board.ts"
import { UnreadFile } from "../../../domain/consolidation/readiness/readiness.ts"
import { Waiver } from "../../../domain/consolidation/readiness/waiver.ts"
import { isWorking, versionIsFinal, type Version } from "../../../domain/consolidation/version.ts"
import { revisionState, type PreviousVersion, type VersionInputs } from "../../../domain/consolidation/work-out.ts"
import { LegalEntityId, type VersionId } from "../../../domain/ids.ts"
import { type Period } from "../../../domain/ledger/period.ts"
import type { Chart, LegalEntity } from "../../../domain/legal-entity.ts"
import { Database } from "../../../layers/database/database.ts"
import { revisedRow, revisionOf } from "../../../layers/database/revisions.ts"
import { allRows } from "../../../layers/database/rows.ts"
import { release } from "../../../layers/release.ts"
import { Settings } from "../../../layers/settings/settings.ts"
import { findConsolidation } from "../read.ts"
import { readAccountRules } from "../statements/account-rules.ts"
import { readDecisions } from "../statements/decisions.ts"
import { readFiledProfits } from "../statements/filed-profits.ts"
import { readCurrency } from "../versions/currency.ts"
import { datesOfVersion, readPreviousId } from "../versions/previous.ts"
import { readAdjustmentChain } from "./adjustment-chain.ts"
import { readBooks, readDetails, readDocuments, readPerimeter, withAccounts } from "./books.ts"
import { readFrozenResult } from "./frozen.ts"
import { readSettlementLists } from "./settlement-accounts.ts"
import { readWbData } from "./wb-comparison.ts"

/** The entities' confirmed `COMPANY` documents that end the day before the period starts. */
const readPrevious = Effect.fnUntraced(function* (
  version: Version,
  entities: ReadonlyArray<LegalEntity>,
  period: Period
) {
  const sql = yield* Database
  const eve = addDays(period.date_from, -1)
  const documents = yield* readDocuments(sql`
    d.legal_entity_id = ANY(${version.legal_entity_ids}::uuid[]) AND d.kind = 'COMPANY' AND d.status = 'CONFIRMED'
    AND d.date_to = ${eve}::date
    AND d.id <> ALL(${version.document_ids}::uuid[])`)
  return yield* withAccounts(entities, documents)
})

const readPending = Effect.fnUntraced(function* (version: Version, period: Period) {
  const sql = yield* Database
  const inPerimeter = sql`file.legal_entity_id = ANY(${version.legal_entity_ids}::uuid[])`
  const { allowPeriodMismatch } = yield* Settings
  const hasPeriod = sql`d.date_from = ${period.date_from}::date AND d.date_to = ${period.date_to}::date`
  const unbound = (status: "RECOGNIZED" | "CONFIRMED") =>
    allRows(
      UnboundDocument,
      sql`
        SELECT d.*, file.name AS file_name, (${hasPeriod}) IS FALSE AND NOT ${allowPeriodMismatch} AS is_of_other_period
        FROM documents d JOIN stored_files file ON file.id = d.file_id
        WHERE ${inPerimeter} AND d.status = ${status} AND d.id <> ALL(${version.document_ids}::uuid[])
          AND coalesce(file.consolidation_id = ${version.consolidation_id}, ${hasPeriod})
        ORDER BY d.seq DESC`
    )
  const waiting = yield* unbound("RECOGNIZED")
  // A cancelled version also lacks what was confirmed after it, and can take nothing back.
  const leftOut = isWorking(version.status) ? yield* unbound("CONFIRMED") : []
  const files = yield* allRows(
    Schema.Struct({ ...UnreadFile.fields, legal_entity_id: LegalEntityId }),
    sql`
      SELECT file.id AS file_id, file.legal_entity_id, file.name, job.error_code, job.error_message,
             job.error_explanation, CASE file.status WHEN 'ERROR' THEN 'error' ELSE 'processing' END AS status
      FROM stored_files file JOIN recognition_jobs job ON job.id = file.current_job_id
      WHERE ${inPerimeter} AND file.consolidation_id = ${version.consolidation_id}
        AND file.status IN ('UPLOADED', 'PROCESSING', 'ERROR')
      ORDER BY file.seq DESC`
  )
  const pendingOf = (id: LegalEntityId): Pending => ({
    waiting: waiting.filter(({ legal_entity_id }) => legal_entity_id === id),
    leftOut: leftOut.filter(({ legal_entity_id }) => legal_entity_id === id),
    files: files.flatMap((file) => (file.legal_entity_id === id ? Struct.omit(file, ["legal_entity_id"]) : []))
  })
  return Object.fromEntries(version.legal_entity_ids.map((id) => [id, pendingOf(id)]))
})

const readWaivers = Effect.fnUntraced(function* ({ id }: Version) {
  const sql = yield* Database
  return yield* allRows(revisedRow(Waiver), sql`SELECT * FROM waivers WHERE version_id = ${id} ORDER BY seq`)
})

const readPreviousVersion = Effect.fnUntraced(function* (id: VersionId) {
  const madeFrom = yield* readFrozenResult({ id }, "made_from")
  const previous: PreviousVersion = {
    id,
    statements: yield* readFrozenResult({ id }, "statements"),
    decisions: madeFrom?.decisions ?? [],
    historicalAmounts: madeFrom?.historical_amounts ?? []
  }
  return previous
})

const readChartSettings = Effect.fnUntraced(function* (version: Version, chart: Chart) {
  return {
    chart,
    settlementLists: Struct.omit(yield* readSettlementLists(chart), ["is_default"]),
    accountRules: yield* readAccountRules(chart, version.legal_entity_ids)
  }
})

const rateInputsOf = Effect.fnUntraced(function* (
  version: Version,
  entities: ReadonlyArray<LegalEntity>,
  previous: PreviousVersion | null
) {
  const sql = yield* Database
  const currency = yield* readCurrency(version.id)
  const stored = yield* allRows(
    StoredRates,
    sql`SELECT * FROM exchange_rates WHERE version_id = ${version.id} AND quoted_in = ${currency}`
  )
  const eve = addDays((yield* datesOfVersion(version)).from, -1)
  const untilEve = previous?.statements?.date_to === eve ? previous.statements.rates : []
  const inputs: RateInputs = { currency, entities, stored, previous: untilEve }
  return inputs
})

export const readRateInputs = Effect.fnUntraced(function* (version: Version) {
  const previousId = yield* readPreviousId(version)
  const previous = previousId === null ? null : yield* readPreviousVersion(previousId)
  return yield* rateInputsOf(version, yield* readPerimeter(version), previous)
})

/** Every list comes in an order without ties, so that the same inputs always give the same revision. */
export const readInputs = Effect.fnUntraced(function* (version: Version) {
  const entities = yield* readPerimeter(version)
  const consolidation = yield* findConsolidation(version.consolidation_id)
  const period = Struct.pick(consolidation, ["date_from", "date_to"])
  const books = yield* readBooks(version, entities)
  const previousId = yield* readPreviousId(version)
  const { own, earlier } = yield* readAdjustmentChain(version, previousId)
  const previousVersion = previousId === null ? null : yield* readPreviousVersion(previousId)
  const rateInputs = yield* rateInputsOf(version, entities, previousVersion)
  const inputs: VersionInputs = {
    versionId: version.id,
    consolidationName: consolidation.name,
    documentIds: version.document_ids,
    droppedEntities: version.dropped_entities,
    currency: rateInputs.currency,
    rates: allRates(rateInputs),
    period,
    books,
    charts: yield* Effect.forEach(new Set(entities.map(({ chart }) => chart)), (chart) =>
      readChartSettings(version, chart)
    ),
    details: yield* readDetails(books),
    adjustments: own.adjustments,
    carriedAdjustments: carriedInto(own.dates, own.adjustments, earlier),
    decisions: yield* readDecisions(version),
    filedProfits: yield* readFiledProfits(version),
    previousVersion,
    waivers: yield* readWaivers(version),
    previous: yield* readPrevious(version, entities, period),
    pending: yield* readPending(version, period),
    wb: yield* readWbData({ books, period })
  }
  return inputs
})

/** For a change to a version. A final one is refused first. */
export const readWorkingInputs = Effect.fnUntraced(function* (version: Version) {
  if (!isWorking(version.status)) return yield* versionIsFinal(version)
  return yield* readInputs(version)
})

/** Another release may work the same inputs out differently. */
export const figuresRevision = (inputs: VersionInputs): string => revisionOf([release, revisionState(inputs)])
