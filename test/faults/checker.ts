// Compares the journal with the evidence. It shares no code with the service.
import { isDeepStrictEqual } from "node:util"
import type { Evidence } from "./evidence.ts"
import type { Journal } from "./journal.ts"

/** Yields a sentence for each breach. */
type Rule = (journal: Journal, evidence: Evidence) => Iterable<string>

const show = JSON.stringify

export const rules = {
  *"the load did every kind of work"({ changes, imports }, { documents, wbRequests }) {
    for (const action of ["FILE_UPLOAD", "FILE_REPROCESS", "RECOGNIZED_DATA_EDIT", "DOCUMENT_CONFIRM"]) {
      if (!changes.some((change) => change.action === action)) yield `no ${action} was acknowledged`
    }
    if (imports.length * documents.length * wbRequests.length === 0) yield "no import ran, or no document was made"
  },

  *"every accepted upload downloads intact"({ uploads }, { downloads }) {
    for (const { fileId, sha256 } of uploads) if (downloads.get(fileId) !== sha256) yield `file ${fileId}`
  },

  *"every file reached the final state that its content calls for"({ contents }, { files, outbox }) {
    for (const file of files) {
      const isRight =
        contents.get(file.sha256)?.length === 0
          ? file.status === "ERROR" && file.error_code === "UNSUPPORTED_FORMAT"
          : ["RECOGNIZED", "REPLACED"].includes(file.status) && file.job_status === "succeeded"
      if (!isRight) yield show(file)
    }
    for (const { job_id } of outbox) yield `job ${job_id} is still in the outbox`
  },

  *"every file has its documents and lines exactly once"({ contents }, { files, documents }) {
    const ofFile = Map.groupBy(documents, ({ file_id }) => file_id)
    for (const { id, sha256 } of files) {
      const found = (ofFile.get(id) ?? []).map(({ lines, turnover, leaves }) => ({ lines, turnover, leaves }))
      const sent = contents.get(sha256)?.map((document) => ({ ...document, leaves: document.turnover }))
      if (!isDeepStrictEqual(found, sent)) yield `file ${id} has ${show(found)}, not ${show(sent)}`
    }
  },

  *"every import equals the simulator's totals"(journal, { imports, weeks, summaries }) {
    for (const { id, accountId, monday, lines, forPay } of journal.imports) {
      const week = weeks.find((stored) => stored.account_id === accountId && stored.monday === monday)
      const found = [imports.find((job) => job.id === id)?.status, week?.lines, week?.for_pay, summaries.get(id)]
      if (!isDeepStrictEqual(found, ["succeeded", lines, forPay, forPay]))
        yield `import ${id} has ${show(found)}, not ${lines} lines and ${forPay}`
    }
  },

  *"no rate bucket was overdrawn"(_, { wbRequests }) {
    for (const request of wbRequests) if (request.status === 429) yield show(request)
  },

  *"every acknowledged change has its event"({ changes }, { events }) {
    const byObject = Map.groupBy(events, ({ action, object_id }) => `${action} ${object_id}`)
    for (const { action, objectId, after = {} } of changes) {
      const matches = byObject
        .get(`${action} ${objectId}`)
        ?.some(({ after_value }) => Object.entries(after).every(([field, value]) => after_value[field] === value))
      if (!matches) yield `${action} of ${objectId} ${show(after)}`
    }
  },

  *"events and state agree, acknowledged or not"(_, { events, files, documents }) {
    const byObject = Map.groupBy(events, ({ object_id }) => object_id)
    const of = (id: string, action: string) => (byObject.get(id) ?? []).filter((event) => event.action === action)
    for (const { id, attempt } of files) {
      if (of(id, "FILE_UPLOAD").length !== 1 || of(id, "FILE_REPROCESS").length !== attempt - 1) yield `file ${id}`
    }
    for (const { id, period_year } of documents) {
      if ((of(id, "RECOGNIZED_DATA_EDIT").at(-1)?.after_value.period_year ?? 2026) !== period_year)
        yield `document ${id}`
    }
  },

  *"every object in use exists, and every other upload is listed for clean-up"(
    _,
    { files, portalFiles, objects, unclaimed }
  ) {
    const inUse = new Set(
      [...files, ...portalFiles].flatMap(({ object_key, result_key }) =>
        result_key ? [object_key, result_key] : [object_key]
      )
    )
    const [stored, listed] = [new Set(objects), new Set(unclaimed.map(({ key }) => key))]
    for (const key of inUse.difference(stored)) yield `${key} is gone`
    for (const key of inUse.intersection(listed)) yield `${key} would be cleaned up`
    for (const key of stored.difference(inUse).difference(listed))
      if (key.startsWith("uploads/")) yield `${key} has leaked`
  },

  *"nothing crashed"({ statuses }, { incidents }) {
    if (statuses.has(500)) yield `${statuses.get(500)} requests got 500`
    yield* incidents
  }
} satisfies Record<string, Rule>
export type RuleName = keyof typeof rules

export const breachesOf = (name: RuleName, journal: Journal, evidence: Evidence) => [
  ...(rules[name] as Rule)(journal, evidence)
]
