// `npm run test:faults -- --seed 7 --faults 500`; see docs/reliability.md.
import { setTimeout } from "node:timers/promises"
import { parseArgs } from "node:util"
import { accountants } from "./accountants.ts"
import { breachesOf, ruleGroups, type RuleName } from "./checker.ts"
import { chiefAccountant } from "./chief-accountant.ts"
import { patientClient } from "./client.ts"
import { startCluster } from "./cluster.ts"
import { gatherEvidence, type Evidence } from "./evidence.ts"
import { injectFaults } from "./faults.ts"
import { missingWork, newJournal, type Journal } from "./journal.ts"
import { startMachine } from "./machine.ts"
import { unnoticedDamage } from "./sabotage.ts"
import { apiSeller, dailySeller, fileSeller } from "./sellers.ts"
import { settle } from "./settle.ts"
import type { Installation } from "./supervisor.ts"

const { values } = parseArgs({
  options: {
    seed: { type: "string", default: "1" },
    faults: { type: "string", default: "40" },
    gap: { type: "string", default: "1000" },
    pause: { type: "string", default: "500" },
    recognition: { type: "string", default: "6000" }
  }
})
const [seed, count] = [Number(values.seed), Number(values.faults)]
const [gapMs, pauseMs, recognitionMs] = [Number(values.gap), Number(values.pause), Number(values.recognition)]
if (![seed, count, gapMs, pauseMs, recognitionMs].every(Number.isInteger) || count < 1)
  throw new Error("--seed, --faults, --gap, --pause and --recognition take whole numbers")

const started = Date.now()
const say = (what: string) => console.log(`${String(Math.round((Date.now() - started) / 1000)).padStart(5)} s  ${what}`)

const [clusterJournal, machineJournal] = [newJournal(), newJournal()]
await using cluster = await startCluster(seed, recognitionMs)
await using machine = await startMachine(machineJournal, cluster.machineSettings, 300 + count)
const interrupted = Promise.withResolvers<never>()
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => interrupted.reject(new Error("Interrupted")))

const over = new AbortController()

/** Sets the users to work, each resting so many pauses between steps. `ended` comes after the faults' end. */
const startLoad = async (installation: Installation, journal: Journal) => {
  const ask = patientClient(installation, journal)
  const isCluster = installation === cluster
  const { simulator } = cluster
  const users = await Promise.all([
    accountants(ask, journal, seed),
    chiefAccountant(ask, journal),
    fileSeller(ask, journal, 10 * seed),
    ...(isCluster ? [1, 2].map((n) => apiSeller(ask, journal, simulator, 10 * seed + n)) : []),
    ...(isCluster ? [dailySeller(ask, journal, simulator, 10 * seed + 3)] : [])
  ])
  const repeat = async ({ step, pauses }: (typeof users)[number][number]) => {
    while (!over.signal.aborted) {
      await step()
      // The single machine has few faults, so it gets a light load once it has had some of each kind.
      const slowness = isCluster || missingWork(journal).length > 0 ? 1 : 3
      await setTimeout(pauses * pauseMs * slowness, undefined, { signal: over.signal }).catch(() => undefined)
    }
  }
  return { ended: Promise.all(users.flat().map(repeat)).catch(interrupted.reject) }
}

const examine = async (installation: Installation, journal: Journal) => {
  const ask = patientClient(installation, journal)
  await settle(ask, journal)
  return gatherEvidence(installation, ask, journal)
}

const examineRestored = async () => {
  const { installation, journal, endedAt } = await machine.restore()
  return { journal, endedAt, evidence: await examine(installation, journal) }
}

const disturb = async () => {
  const injected = await injectFaults(cluster, machine, { seed, count, gapMs, say })
  // Every kind of work must have happened once, however short the run.
  while (missingWork(clusterJournal).length > 0) await setTimeout(100)
  over.abort()
  say("the faults are over")
  return injected
}

const run = async () => {
  const [onCluster, onMachine] = await Promise.all([
    startLoad(cluster, clusterJournal),
    startLoad(machine, machineJournal)
  ])
  say(`seed ${seed}: the users are at work`)
  const disturbed = disturb()
  return Promise.all([
    disturbed,
    onCluster.ended.then(() => examine(cluster, clusterJournal)),
    onMachine.ended.then(() => examine(machine, machineJournal)),
    disturbed.then(examineRestored)
  ])
}

// A service that never recovers would keep the patient users waiting for ever.
const stuck = setTimeout(3 * count * gapMs + 900_000, undefined, { ref: false }).then(() =>
  Promise.reject(new Error("The run is stuck"))
)
const [injected, ofCluster, ofMachine, restored] = await Promise.race([run(), interrupted.promise, stuck]).catch(
  async (error) => {
    await Promise.all([...cluster.processes, ...machine.processes].map(({ stop }) => stop()))
    console.error(error, ...cluster.log.incidents.slice(0, 10), ...machine.log.incidents.slice(0, 10))
    await Promise.all([cluster, machine].map((each) => each[Symbol.asyncDispose]()))
    // The users are still asking, and would keep the process alive.
    return process.exit(1)
  }
)
say("the evidence is gathered")
ofCluster.wbRequests = cluster.simulator.requests.map(({ sellerId, call, status, input }) => ({
  sellerId,
  call,
  status,
  dateFrom: input["dateFrom"]
}))
restored.evidence.original = {
  backedUpAt: restored.endedAt,
  digests: new Set(ofMachine.events.map(({ digest }) => digest))
}

const tally = (title: string, counts: Iterable<readonly [unknown, number]>) =>
  console.log(`${title}: ${Array.from(counts, ([name, times]) => `${times} × ${String(name)}`).join("; ")}`)

const judge = (title: string, journal: Journal, evidence: Evidence, groups: Array<object>) => {
  console.log(`\n${title}: ${evidence.files.length} files, ${evidence.documents.length} documents`)
  const acknowledged = Map.groupBy(journal.changes, ({ action }) => action)
  tally(
    `${journal.changes.length} acknowledged changes`,
    acknowledged.entries().map(([action, changes]) => [action, changes.length])
  )
  tally("Answers by status (0: none)", journal.statuses)
  for (const name of groups.flatMap((group) => Object.keys(group) as Array<RuleName>)) {
    const found = breachesOf(name, journal, evidence)
    const breaches = found.length > 0 ? found : unnoticedDamage(name, journal, evidence)
    console.log(breaches.length === 0 ? `ok      ${name}` : `FAILED  ${name}: ${breaches.length} breaches`)
    for (const breach of breaches.slice(0, 10)) console.log(`        ${breach.slice(0, 1500)}`)
    if (breaches.length > 0) process.exitCode = 1
  }
}

const { nothingIsLost, nothingIsAdded, wildberries, backups, fullDisk, restore } = ruleGroups
tally(`\n${count} faults`, injected)
judge("The cluster", clusterJournal, ofCluster, [nothingIsLost, nothingIsAdded, wildberries])
const ofDisk = machine.fillDisk ? [fullDisk] : []
judge("The single machine", machineJournal, ofMachine, [nothingIsLost, nothingIsAdded, backups, ...ofDisk])
if (!machine.fillDisk) console.log("not run a full disk: only root can mount one")
judge("Its last backup, restored", restored.journal, restored.evidence, [nothingIsLost, restore])
