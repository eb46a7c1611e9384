import { breachesOf, type RuleName } from "./checker.ts"
import type { Evidence } from "./evidence.ts"
import type { Journal } from "./journal.ts"

const firstEvent = ({ events }: Evidence, action: string) => events.findIndex((event) => event.action === action)

/** For each rule, damage of the kind that it exists to catch. */
const damages: Record<RuleName, Array<(evidence: Evidence) => unknown>> = {
  "the load did every kind of work": [(evidence) => (evidence.documents = [])],
  "every accepted upload downloads intact": [
    ({ downloads }) => downloads.delete([...downloads.keys()][0]!),
    ({ downloads }) => downloads.set([...downloads.keys()][0]!, "another hash")
  ],
  "every file reached the final state that its content calls for": [
    ({ files }) => (files[0].status = "PROCESSING"),
    ({ outbox }) => outbox.push({ job_id: "forgotten" })
  ],
  "every file has its documents and lines exactly once": [
    ({ documents }) => documents.push(documents[0]),
    ({ documents }) => documents.pop(),
    ({ documents }) => (documents[0].lines += 1),
    ({ documents }) => (documents[0].leaves = "0.01")
  ],
  "every import equals the simulator's totals": [
    ({ weeks }) => (weeks[0].lines -= 1),
    ({ summaries }) => summaries.set([...summaries.keys()][0]!, "0.01"),
    ({ imports }) => imports.forEach((job) => (job.status = "running"))
  ],
  "no rate bucket was overdrawn": [({ wbRequests }) => (wbRequests[0]!.status = 429)],
  "every acknowledged change has its event": [
    (evidence) => evidence.events.splice(firstEvent(evidence, "RECOGNIZED_DATA_EDIT"), 1)
  ],
  "events and state agree, acknowledged or not": [
    (evidence) => evidence.events.push(evidence.events[firstEvent(evidence, "FILE_UPLOAD")]),
    ({ documents }) => (documents[0].period_year += 1)
  ],
  "every object in use exists, and every other upload is listed for clean-up": [
    ({ objects, files }) => objects.splice(objects.indexOf(files[0].object_key), 1),
    ({ unclaimed, files }) => unclaimed.push({ key: files[0].object_key }),
    ({ objects }) => objects.push("uploads/stray")
  ],
  "nothing crashed": [({ incidents }) => incidents.push("a replica exited")]
}

/** A rule counts as kept only if it notices when a copy of this very evidence is damaged. */
export const noticesDamage = (name: RuleName, journal: Journal, evidence: Evidence) =>
  damages[name].every((damage) => {
    const copy = structuredClone(evidence)
    damage(copy)
    return breachesOf(name, journal, copy).length > 0
  })
