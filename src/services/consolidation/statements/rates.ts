import { Effect, Stream, Struct } from "effect"
import { InvalidRateTable, ratesOfPeriod } from "../../../domain/consolidation/rates/daily-rates.ts"
import {
  allRates,
  type NewRates,
  ownOpening,
  type Rates,
  ratesOf,
  type RevisedRates
} from "../../../domain/consolidation/rates/rates.ts"
import type { Version } from "../../../domain/consolidation/version.ts"
import { invalidField, notFound } from "../../../domain/errors.ts"
import type { VersionId } from "../../../domain/ids.ts"
import { message } from "../../../domain/language/message.ts"
import { pageOfList, type PageQuery } from "../../../domain/page.ts"
import { explainedFailure } from "../../../domain/read-failure.ts"
import { NO_REVISION, requireUnchanged } from "../../../domain/revision.ts"
import type { Upload } from "../../../domain/upload.ts"
import { Database } from "../../../layers/database/database.ts"
import { withRevision } from "../../../layers/database/revisions.ts"
import { snapshot, transaction } from "../../../layers/database/transaction.ts"
import { FileReader } from "../../../layers/file-reader/file-reader.ts"
import { rateTableJob } from "../../../layers/file-reader/jobs.ts"
import { readObject } from "../../../layers/object-store/object-store.ts"
import { recordChange } from "../../audit/record.ts"
import { readFrozenResult } from "../figures/frozen.ts"
import { readRateInputs } from "../figures/inputs.ts"
import { readCurrency } from "../versions/currency.ts"
import { lockVersion, requireEditable, takeEditLock } from "../versions/edit-lock.ts"
import { versionEvent } from "../versions/event.ts"
import { datesOfVersion } from "../versions/previous.ts"
import { findWholeVersion } from "../versions/read.ts"

const audited = (rates: Rates): object =>
  Struct.pick(rates, ["currency", "units", "opening", "average", "closing", "file_name"])

const revised = (rates: Rates): RevisedRates =>
  rates.is_stored ? withRevision(rates, audited(rates)) : { ...rates, revision: NO_REVISION }

const readRates = Effect.fnUntraced(function* (version: Version, currency: string) {
  return revised(ratesOf(currency, yield* readRateInputs(version)))
})

export const listRates = Effect.fn("Rates.list")(function* (id: VersionId, query: PageQuery) {
  const version = yield* findWholeVersion(id)
  const rates =
    version.status === "VERIFIED"
      ? ((yield* readFrozenResult(version, "statements"))?.rates ?? [])
      : allRates(yield* readRateInputs(version))
  return pageOfList(rates.map(revised), query)
}, snapshot)

const storeRates = Effect.fnUntraced(function* (
  id: VersionId,
  currency: string,
  ratesAfter: (before: Rates) => NewRates,
  fileName: string | null
) {
  const sql = yield* Database
  const version = yield* lockVersion(id)
  const before = yield* readRates(version, currency)
  yield* requireUnchanged(before.is_stored ? before : undefined)
  yield* takeEditLock(version)
  if (currency === before.quoted_in) {
    return yield* invalidField("currency", message("RATE_NOT_NEEDED", { currency }))
  }
  const { units, opening = null, average = null, closing = null } = ratesAfter(before)
  yield* sql`
    INSERT INTO exchange_rates (version_id, currency, quoted_in, units, opening, average, closing, file_name)
    VALUES (${id}, ${currency}, ${before.quoted_in}, ${units}, ${opening}::numeric, ${average}::numeric, ${closing}::numeric, ${fileName})
    ON CONFLICT (version_id, currency, quoted_in) DO UPDATE
    SET (units, opening, average, closing, file_name)
      = (excluded.units, excluded.opening, excluded.average, excluded.closing, excluded.file_name)`
  const after = yield* readRates(version, currency)
  if (after.revision === before.revision) return after
  yield* recordChange({
    ...versionEvent("RATES_SET", version),
    ...(before.is_stored && { before_value: audited(before) }),
    after_value: audited(after)
  })
  return after
}, transaction)

export const setRates = Effect.fn("Rates.set")((id: VersionId, currency: string, rates: NewRates) =>
  storeRates(id, currency, () => rates, null)
)

/** Asked before a table is received, so that nobody's file is read for a change that will be refused. */
export const requireRatesEditor = Effect.fnUntraced(function* (id: VersionId) {
  const version = yield* lockVersion(id)
  yield* requireEditable(version)
  return { dates: yield* datesOfVersion(version), quoted_in: yield* readCurrency(id) }
}, transaction)

export const setRatesFromTable = Effect.fn("Rates.setFromTable")(function* (
  id: VersionId,
  currency: string,
  file: Upload,
  units: number | null
) {
  const reader = yield* FileReader
  const { dates, quoted_in } = yield* requireRatesEditor(id)
  const bytes = yield* Effect.catchTag(readObject(file.key), "ObjectMissing", Effect.die)
  const table = yield* Stream.runCollect(reader.stream(rateTableJob, { bytes, currency, quoted_in, units })).pipe(
    Effect.catchTag(
      "ReadFailure",
      (failure) => new InvalidRateTable({ reason: "unreadable", ...explainedFailure(failure) })
    )
  )
  const rates = yield* Effect.fromResult(ratesOfPeriod(table.flat(), dates))
  // A table that starts on the period's first day has no opening rate, and leaves the one that is set.
  const withOpening = (before: Rates): NewRates => ({
    ...rates,
    opening: rates.opening ?? ownOpening(before, rates.units)
  })
  return yield* storeRates(id, currency, withOpening, file.name)
})

/** For a version that starts on the same day as the source, and so opens at the same rates. */
export const copyOpeningRates = Effect.fnUntraced(function* (source: Version, version: Version) {
  const sql = yield* Database
  yield* sql`
    INSERT INTO exchange_rates (version_id, currency, quoted_in, units, opening)
    SELECT ${version.id}::uuid, currency, quoted_in, units, opening FROM exchange_rates
    WHERE version_id = ${source.id} AND opening IS NOT NULL`
})

export const deleteRates = Effect.fn("Rates.delete")(function* (id: VersionId, currency: string) {
  const sql = yield* Database
  const version = yield* lockVersion(id)
  const before = yield* readRates(version, currency)
  if (!before.is_stored) return yield* notFound("exchange rate of", currency)
  yield* requireUnchanged(before)
  yield* takeEditLock(version)
  yield* sql`DELETE FROM exchange_rates WHERE version_id = ${id} AND currency = ${currency} AND quoted_in = ${before.quoted_in}`
  return yield* recordChange({ ...versionEvent("RATES_DELETE", version), before_value: audited(before) })
}, transaction)
