// Compares the journal with the evidence. It shares no code with the service.
import { isDeepStrictEqual } from "node:util"
import type { Evidence } from "./evidence.ts"
import { missingWork, type Journal } from "./journal.ts"

/** Yields a sentence for each breach. */
type Rule = (journal: Journal, evidence: Evidence) => Iterable<string>

const show = JSON.stringify

const STATUS_AFTER: Record<string, string> = {
  RECOGNIZED_DATA_EDIT: "RECOGNIZED",
  DOCUMENT_CONFIRM: "CONFIRMED",
  DOCUMENT_REPLACE: "REPLACED",
  DOCUMENT_DELETE: "DELETED"
}

/** The users ask for each of these until it is answered, under one key, so each has exactly one acknowledgement. */
export const MADE_ONCE = [
  "FILE_UPLOAD",
  "FILE_REPROCESS",
  "FILE_DELETE",
  "VERSION_CREATE",
  "ADJUSTMENT_CREATE",
  "WB_ACCOUNT_CREATE",
  "WB_IMPORT_REQUEST",
  "WB_REPORT_FILE_UPLOAD"
]

const objectsInUse = ({ files, portalFiles }: Evidence) =>
  new Set<string>([...files, ...portalFiles].flatMap((row) => [row.object_key, row.result_key ?? []].flat()))

const ofWeek = (rows: Evidence["weeks"], accountId: string, monday: string) =>
  rows.find((row) => row.account_id === accountId && row.monday === monday)

/** These also hold for a restored backup, whose journal ends before its data does. */
const nothingIsLost = {
  *"the load did every kind of work"(journal) {
    for (const kind of missingWork(journal)) yield `no ${kind}`
  },

  *"every accepted upload downloads intact"({ uploads, imports }, { downloads, files, keptFiles }) {
    for (const { fileId, sha256 } of uploads) if (downloads.get(fileId) !== sha256) yield `upload ${fileId}`
    for (const { id, sha256 } of files) if (downloads.get(id) !== sha256) yield `file ${id}`
    const portalUploads = imports.filter(({ sha256 }) => sha256 !== undefined)
    for (const [week, sent] of Map.groupBy(portalUploads, ({ accountId, monday }) => `${accountId} ${monday}`))
      if (!sent.some(({ sha256 }) => keptFiles.has(sha256!))) yield `the portal file of ${week}`
  },

  *"every file reached the final state that its content calls for"({ contents }, { files, outbox }) {
    for (const file of files) {
      const isRead =
        contents.get(file.sha256)?.length === 0
          ? file.status === "ERROR" && file.error_code === "UNSUPPORTED_FORMAT"
          : ["RECOGNIZED", "REPLACED"].includes(file.status) && file.job_status === "succeeded"
      const isDeleted = file.status === "DELETED" && ["succeeded", "failed", "timed_out"].includes(file.job_status)
      if (!isRead && !isDeleted) yield show(file)
    }
    for (const { job_id } of outbox) yield `job ${job_id} is still in the outbox`
  },

  *"every file has its documents and lines exactly once"({ contents }, { files, documents }) {
    const ofFile = Map.groupBy(documents, ({ file_id }) => file_id)
    for (const { id, sha256, status, job_status } of files) {
      const found = (ofFile.get(id) ?? []).map(({ lines, turnover, leaves }) => ({ lines, turnover, leaves }))
      const isDeletedUnread = status === "DELETED" && job_status !== "succeeded"
      const sent = contents.get(sha256)?.map((document) => ({ ...document, leaves: document.turnover }))
      if (!isDeepStrictEqual(found, isDeletedUnread ? [] : sent))
        yield `file ${id} has ${show(found)}, not ${show(sent)}`
      ofFile.delete(id)
    }
    for (const id of ofFile.keys()) yield `documents belong to the unknown file ${id}`
  },

  *"a deleted file has one event, and takes all its documents along"(_, { files, documents, events }) {
    const ofFile = Map.groupBy(documents, ({ file_id }) => file_id)
    const deletions = events.filter(({ action }) => action === "FILE_DELETE")
    for (const { id, status } of files) {
      const isDeleted = status === "DELETED"
      if (deletions.filter(({ object_id }) => object_id === id).length !== Number(isDeleted)) yield `file ${id}`
      for (const document of ofFile.get(id) ?? [])
        if ((document.status === "DELETED") !== isDeleted) yield `document ${document.id}`
    }
  },

  *"every imported week has the seller's lines, and their sum in its summary"(journal, { imports, weeks, summaries }) {
    for (const { id, accountId, monday, lines, forPay } of journal.imports) {
      const summary = summaries.get(`${accountId} ${monday}`)
      const stored = ofWeek(weeks, accountId, monday)?.lines.toSorted()
      const found = [imports.find((job) => job.id === id)?.status, summary?.for_pay, summary?.provisional_from, stored]
      if (!isDeepStrictEqual(found, ["succeeded", forPay, null, lines]))
        yield `import ${id} of ${lines.length} lines and ${forPay} has ${stored?.length} lines: ${show(found)}`
    }
  },

  *"a verified version has its books' cash, and never changes"({ verified }, evidence) {
    for (const { id, cash, statements, deletion } of verified) {
      const now = evidence.statements.get(id)
      const shown = now?.balance_sheet?.find(({ line }: { line: string }) => line === "1250")?.closing.consolidated
      if (shown !== cash) yield `version ${id} shows ${shown}, not ${cash}`
      if (!isDeepStrictEqual(now, statements)) yield `version ${id} has changed`
      if (deletion !== "VERSION_NOT_EDITABLE") yield `deleting the file of version ${id} gave ${deletion}`
    }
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
    for (const { id, status, period_year } of documents) {
      let state = ["RECOGNIZED", 2026]
      for (const { action, after_value } of byObject.get(id) ?? []) {
        const next = [STATUS_AFTER[action], action === "RECOGNIZED_DATA_EDIT" ? after_value.period_year : state[1]]
        if (isDeepStrictEqual(next, state)) yield `${action} of document ${id} changed nothing`
        state = next
      }
      if (!isDeepStrictEqual(state, [status, period_year])) yield `document ${id} is ${status}, not ${show(state)}`
    }
  },

  *"every object in use exists, and is not listed for clean-up"(_, evidence) {
    const inUse = objectsInUse(evidence)
    for (const key of inUse.difference(new Set(evidence.objects))) yield `${key} is gone`
    for (const { key } of evidence.unclaimed) if (inUse.has(key)) yield `${key} would be cleaned up`
  },

  *"nothing crashed"({ statuses }, { log }) {
    if (statuses.has(500)) yield `${statuses.get(500)} requests got 500`
    if (log.lines === 0) yield "no line of the log was understood"
    yield* log.incidents
  }
} satisfies Record<string, Rule>

const nothingIsAdded = {
  *"a repeated request gets its first answer, and changes nothing"({ repeats, changes }, { events }) {
    for (const repeat of repeats) if (!isDeepStrictEqual(repeat.first, repeat.second)) yield show(repeat)
    for (const kind of MADE_ONCE) {
      const [asked, made] = [changes, events].map((list) => list.filter(({ action }) => action === kind).length)
      if (asked !== made) yield `${kind} was acknowledged ${asked} times and made ${made} times`
    }
  },

  *"no import is left open, and no week is stored that nobody asked for"(journal, { imports, weeks }) {
    for (const { id, status } of imports) if (status !== "succeeded") yield `import ${id} is ${status}`
    const asked = new Set(journal.imports.map(({ accountId, monday }) => `${accountId} ${monday}`))
    for (const { account_id, monday } of weeks) if (!asked.has(`${account_id} ${monday}`)) yield `week ${monday}`
  },

  *"every upload that is not in use is listed for clean-up"(_, evidence) {
    const listed = new Set(evidence.unclaimed.map(({ key }) => key))
    for (const key of new Set(evidence.objects).difference(objectsInUse(evidence)).difference(listed))
      if (key.startsWith("uploads/")) yield `${key} has leaked`
  }
} satisfies Record<string, Rule>

const wildberries = {
  *"daily reports count until the weekly one comes, and no longer"({ dailies }, { dailyReports }) {
    if (dailies.length === 0) yield "no daily report was imported"
    for (const { monday, forPay, shown } of dailies)
      if (shown.for_pay !== forPay || shown.provisional_from !== monday) yield `${show(shown)}, not ${forPay}`
    for (const { id } of dailyReports) yield `the daily report ${id} still counts`
  },

  *"storage is stored exactly once, also after a purged task and a cut body"(journal, { storage, wbRequests }) {
    if (!journal.storage.some(({ isTaskLost }) => isTaskLost)) yield "no task was purged"
    const tasks = wbRequests.filter(({ call, status }) => call === "storageTask" && status === 200)
    for (const { accountId, sellerId, monday, amount, isTaskLost } of journal.storage) {
      const stored = ofWeek(storage, accountId, monday)?.amount
      if (stored !== amount) yield `the week of ${monday} has ${stored}, not ${amount}`
      const made = tasks.filter((task) => task.sellerId === sellerId && task.dateFrom === monday)
      if (isTaskLost && made.length < 2) yield `the week of ${monday} had ${made.length} tasks`
    }
  },

  *"no rate bucket was overdrawn"(_, { wbRequests }) {
    if (wbRequests.length === 0) yield "the simulator's log is empty"
    for (const request of wbRequests) if (request.status === 429) yield show(request)
  }
} satisfies Record<string, Rule>

const backups = {
  *"every backup under load succeeds, and clears away a killed one"(journal) {
    if (journal.backups.length === 0) yield "no backup was made"
    for (const backup of journal.backups) if (backup.code !== 0 || backup.leftovers.length > 0) yield show(backup)
  }
} satisfies Record<string, Rule>

const fullDisk = {
  *"readiness names a full disk"({ fullDisks }) {
    if (fullDisks.length === 0) yield "the disk was never full"
    for (const answer of fullDisks) if (answer !== "503 disk") yield answer
  }
} satisfies Record<string, Rule>

const restore = {
  *"the restored history is the original's"(_, { events, original }) {
    const restored = events.filter(({ at }) => at <= original.backedUpAt)
    if (restored.length === 0) yield "no event is older than the backup"
    for (const event of restored) if (!original.digests.has(event.digest)) yield show(event)
  }
} satisfies Record<string, Rule>

export const ruleGroups = { nothingIsLost, nothingIsAdded, wildberries, backups, fullDisk, restore }

const rules = { ...nothingIsLost, ...nothingIsAdded, ...wildberries, ...backups, ...fullDisk, ...restore }
export type RuleName = keyof typeof rules

export const breachesOf = (name: RuleName, journal: Journal, evidence: Evidence) => [
  ...(rules[name] as Rule)(journal, evidence)
]
