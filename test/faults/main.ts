// `npm run test:faults -- --seed 7 --faults 500`; see docs/reliability.md.
import { setTimeout } from "node:timers/promises"
import { parseArgs } from "node:util"
import { until } from "../harness/until.ts"
import { accountants } from "./accountants.ts"
import { breachesOf, rules, type RuleName } from "./checker.ts"
import { patientClient } from "./client.ts"
import { startCluster } from "./cluster.ts"
import { gatherEvidence } from "./evidence.ts"
import { injectFaults } from "./faults.ts"
import { newJournal } from "./journal.ts"
import { noticesDamage } from "./sabotage.ts"
import { seller } from "./sellers.ts"

const GAP_MS = 1000
const SETTLING_MS = 300_000

const { values } = parseArgs({
  options: { seed: { type: "string", default: "1" }, faults: { type: "string", default: "40" } }
})
const [seed, count] = [Number(values.seed), Number(values.faults)]
if (!Number.isInteger(seed) || !Number.isInteger(count) || count < 1)
  throw new Error("--seed and --faults take whole numbers")

const started = Date.now()
const journal = newJournal()
await using cluster = await startCluster(seed)
const interrupted = Promise.withResolvers<never>()
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => interrupted.reject(new Error("Interrupted")))

const run = async () => {
  const ask = patientClient(cluster, journal)
  const users = await Promise.all([
    accountants(ask, journal, seed),
    ...(["api", "api", "api", "file"] as const).map((source, n) => seller(ask, journal, cluster, 10 * seed + n, source))
  ])

  let isOver = false
  const repeat = async (step: () => Promise<void>) => {
    for (; !isOver; await setTimeout(400)) await step()
  }
  // Every kind of work must have happened once, however short the run.
  const isWarm = () =>
    ["FILE_REPROCESS", "DOCUMENT_CONFIRM"].every((kind) => journal.changes.some(({ action }) => action === kind))
  const disturb = async () => {
    await until(isWarm, Infinity)
    return injectFaults(cluster, seed, count, GAP_MS).finally(() => (isOver = true))
  }
  const [injected] = await Promise.all([disturb(), ...users.flatMap(({ steps }) => steps.map(repeat))])

  const calm = Date.now()
  const isSettled = async () => (await Promise.all(users.map(({ finish }) => finish()))).every(Boolean)
  while (!(await isSettled()) && Date.now() - calm < SETTLING_MS) await setTimeout(500)
  console.log(
    `\nSeed ${seed}: ${count} faults in ${Math.round((calm - started) / 1000)} s, settled ${Math.round((Date.now() - calm) / 1000)} s later`
  )
  return { injected, evidence: await gatherEvidence(cluster, ask, journal) }
}

// A service that never recovers would keep the patient users waiting for ever.
const stuck = setTimeout(3 * count * GAP_MS + 3 * SETTLING_MS, undefined, { ref: false }).then(() =>
  Promise.reject(new Error("The run is stuck"))
)
const { injected, evidence } = await Promise.race([run(), interrupted.promise, stuck])

const tally = (title: string, counts: Iterable<readonly [unknown, number]>) =>
  console.log(
    `\n${title}\n${Array.from(counts, ([name, times]) => `${String(times).padStart(7)}  ${String(name)}`).join("\n")}`
  )
const acknowledged = Map.groupBy(journal.changes, ({ action }) => action)
tally("Faults", injected)
tally(
  "Acknowledged changes",
  acknowledged.entries().map(([action, changes]) => [action, changes.length])
)
tally("Answers by status (0: none)", journal.statuses)
tally("Left behind", [
  ["files", evidence.files.length],
  ["documents", evidence.documents.length],
  ["requests to the simulator", evidence.wbRequests.length]
])

console.log()
for (const name of Object.keys(rules) as Array<RuleName>) {
  const breaches = breachesOf(name, journal, evidence)
  if (breaches.length === 0 && !noticesDamage(name, journal, evidence))
    breaches.push("The rule did not notice damaged evidence")
  console.log(breaches.length === 0 ? `ok      ${name}` : `FAILED  ${name}: ${breaches.length} breaches`)
  for (const breach of breaches.slice(0, 10)) console.log(`        ${breach.slice(0, 1500)}`)
  if (breaches.length > 0) process.exitCode = 1
}
