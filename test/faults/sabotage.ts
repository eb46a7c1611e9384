import { breachesOf, MADE_ONCE, type RuleName } from "./checker.ts"
import type { Evidence } from "./evidence.ts"
import type { Journal } from "./journal.ts"

type Damage = (evidence: Evidence, journal: Journal) => unknown

const firstEvent = ({ events }: Evidence, action: string) => events.findIndex((event) => event.action === action)

const doubleEvent = (action: string) => (evidence: Evidence) => {
  const index = firstEvent(evidence, action)
  evidence.events.splice(index + 1, 0, evidence.events[index] ?? { action })
}

const loseEvents = (action: string) => (evidence: Evidence) =>
  (evidence.events = evidence.events.filter((event) => event.action !== action))

const deletedFile = ({ files }: Evidence) => files.find(({ status }) => status === "DELETED")

const firstWeek = ({ weeks }: Evidence, { imports: [job] }: Journal) =>
  weeks.find(({ account_id, monday }) => account_id === job!.accountId && monday === job!.monday)

const first = <A>(map: Map<string, A>) => map.values().next().value!

/** For each thing that a rule checks, damage of the kind that it exists to catch. */
const damages: Record<RuleName, Array<Damage>> = {
  "the load did every kind of work": [
    (_, journal) => (journal.changes = journal.changes.filter(({ action }) => action !== "FILE_DELETE")),
    (_, journal) => (journal.repeats = []),
    (_, journal) => (journal.verified = [])
  ],
  "every accepted upload downloads intact": [
    ({ downloads }, { uploads }) => downloads.set(uploads[0]!.fileId, "another hash"),
    (_, { uploads }) => uploads.push({ fileId: "vanished", sha256: uploads[0]!.sha256 }),
    ({ files }) => files.push({ ...files[0], id: "unlisted" }),
    ({ keptFiles }) => keptFiles.clear()
  ],
  "every file reached the final state that its content calls for": [
    ({ files }) => (files[0].status = "PROCESSING"),
    (evidence) => (deletedFile(evidence).job_status = "sent"),
    ({ outbox }) => outbox.push({ job_id: "forgotten" })
  ],
  "every file has its documents and lines exactly once": [
    ({ documents }) => documents.push(documents[0]),
    ({ documents }) => documents.pop(),
    ({ documents }) => (documents[0].lines += 1),
    ({ documents }) => (documents[0].leaves = "0.01"),
    (evidence) => (evidence.files = []),
    (evidence) => {
      deletedFile(evidence).job_status = "failed"
      evidence.documents.push({ file_id: deletedFile(evidence).id })
    }
  ],
  "a deleted file has one event, and takes all its documents along": [
    (evidence) => (deletedFile(evidence).status = "RECOGNIZED"),
    (evidence) => evidence.documents.push({ file_id: deletedFile(evidence).id, status: "CONFIRMED" }),
    ({ documents }) => (documents.find(({ status }) => status === "CONFIRMED").status = "DELETED"),
    doubleEvent("FILE_DELETE")
  ],
  "every imported week has the seller's lines, and their sum in its summary": [
    (evidence, journal) => firstWeek(evidence, journal).lines.pop(),
    (evidence, journal) => (firstWeek(evidence, journal).lines[0] = firstWeek(evidence, journal).lines[1]),
    (evidence) => (evidence.weeks = []),
    ({ summaries }) => (first(summaries).for_pay = "0.01"),
    ({ summaries }) => (first(summaries).provisional_from = "2024-02-05"),
    ({ imports }) => imports.forEach((job) => (job.status = "running"))
  ],
  "a verified version has its books' cash, and never changes": [
    ({ statements }) => first(statements).balance_sheet.pop(),
    ({ statements }) => statements.clear(),
    (_, { verified }) => (verified[0]!.cash = "0.01"),
    (_, { verified }) => (verified[0]!.deletion = "")
  ],
  "every acknowledged change has its event": [
    loseEvents("FILE_DELETE"),
    loseEvents("VERSION_UPDATE"),
    ({ events }) => events.forEach((event) => (event.after_value = { ...event.after_value, period_year: 1 }))
  ],
  "events and state agree, acknowledged or not": [
    ...["FILE_UPLOAD", "FILE_REPROCESS", "RECOGNIZED_DATA_EDIT", "DOCUMENT_CONFIRM"].map(doubleEvent),
    ({ documents }) => (documents[0].period_year += 1),
    ({ documents }) => (documents.find(({ status }) => status === "CONFIRMED").status = "RECOGNIZED")
  ],
  "every object in use exists, and is not listed for clean-up": [
    ({ objects, files }) => objects.splice(objects.indexOf(files[0].object_key), 1),
    ({ objects, portalFiles }) => objects.splice(objects.indexOf(portalFiles[0].object_key), 1),
    ({ unclaimed, files }) => unclaimed.push({ key: files[0].object_key })
  ],
  "nothing crashed": [
    ({ log }) => log.incidents.push("a replica exited"),
    ({ log }) => (log.lines = 0),
    (_, { statuses }) => statuses.set(500, 1)
  ],
  "a repeated request gets its first answer, and changes nothing": [
    (_, { repeats }) => (repeats[0]!.second = [409, {}]),
    ...MADE_ONCE.map(doubleEvent)
  ],
  "no import is left open, and no week is stored that nobody asked for": [
    ({ imports }) => imports.push({ id: "a part", status: "waiting" }),
    ({ weeks }) => weeks.push({ ...weeks[0], monday: "2020-01-06" })
  ],
  "every upload that is not in use is listed for clean-up": [({ objects }) => objects.push("uploads/stray")],
  "daily reports count until the weekly one comes, and no longer": [
    (_, journal) => (journal.dailies = []),
    (_, { dailies }) => (dailies[0]!.shown.for_pay = "0.00"),
    (_, { dailies }) => (dailies[0]!.shown.provisional_from = null),
    ({ dailyReports }) => dailyReports.push({ id: "outlived" })
  ],
  "storage is stored exactly once, also after a purged task and a cut body": [
    (_, journal) => (journal.storage = []),
    (evidence) => (evidence.storage = []),
    ({ storage }) => storage.forEach((week) => (week.amount = "0.01")),
    (evidence) => (evidence.wbRequests = evidence.wbRequests.filter(({ call }) => call !== "storageTask"))
  ],
  "no rate bucket was overdrawn": [
    ({ wbRequests }) => (wbRequests[0]!.status = 429),
    (evidence) => (evidence.wbRequests = [])
  ],
  "every backup under load succeeds, and clears away a killed one": [
    (_, journal) => (journal.backups = []),
    (_, { backups }) => (backups[0]!.code = 1),
    (_, { backups }) => backups[0]!.leftovers.push("unfinished-backup")
  ],
  "readiness names a full disk": [
    (_, journal) => (journal.fullDisks = []),
    (_, { fullDisks }) => fullDisks.push("503 database")
  ],
  "the restored history is the original's": [
    (evidence) => (evidence.events = []),
    ({ events }) => (events[0].digest = "altered")
  ]
}

/** A rule counts as kept only if it notices each damage to a copy of this very evidence. Gives those that it missed. */
export const unnoticedDamage = (name: RuleName, journal: Journal, evidence: Evidence) =>
  damages[name]
    .filter((damage) => {
      // Cloned apart, so that the two share nothing and damage to one cannot reach the other.
      const [journalCopy, evidenceCopy] = [structuredClone(journal), structuredClone(evidence)]
      damage(evidenceCopy, journalCopy)
      return breachesOf(name, journalCopy, evidenceCopy).length === 0
    })
    .map((damage) => `The rule did not notice this damage: ${String(damage)}`)
