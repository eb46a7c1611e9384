import { randomUUID } from "node:crypto"
import { setTimeout } from "node:timers/promises"
import { connect } from "@nats-io/transport-node"
import { pick, roll } from "../../src/demo/wb/dice.ts"
import { until } from "../harness/until.ts"
import { REPLY_SUBJECT, type Cluster } from "./cluster.ts"
import type { Machine } from "./machine.ts"
import type { Installation } from "./supervisor.ts"

interface Fault {
  kind: string
  /** Faults of one target follow each other; those of different targets overlap. */
  target: string
  /** Resolves when the fault is over. */
  inject: (ms: number, chance: number) => Promise<unknown>
}

const during = async (ms: number, begin: () => unknown, end: () => unknown) => {
  await begin()
  await setTimeout(ms)
  await end()
}

const processFaults = ({ processes }: Installation) => {
  const each = (kind: string, inject: (process: (typeof processes)[number], ms: number) => Promise<unknown>) =>
    processes.map((process): Fault => ({
      kind,
      target: process.name,
      inject: (ms) => until(() => process.state.isUp, Infinity).then(() => inject(process, ms))
    }))
  return {
    kill: each("kill -9 of a Svod process", ({ end }) => end("SIGKILL")),
    terminate: each("SIGTERM of a Svod process", ({ end }) => end("SIGTERM")),
    pause: each("pause of a Svod process", ({ signal }, ms) =>
      during(
        ms,
        () => signal("SIGSTOP"),
        () => signal("SIGCONT")
      )
    )
  }
}

const serverFaults = ({ nats, postmaster }: Cluster): Array<Fault> => [
  { kind: "kill -9 and restart of NATS", target: "NATS", inject: (ms) => during(ms, nats.stop, nats.start) },
  {
    kind: "pause of NATS",
    target: "NATS",
    inject: (ms) =>
      during(
        ms,
        () => nats.signal("SIGSTOP"),
        () => nats.signal("SIGCONT")
      )
  },
  {
    kind: "restart of PostgreSQL: clean, immediate or kill -9",
    target: "PostgreSQL",
    inject: async (_, chance) => {
      const pid = await postmaster()
      process.kill(pid, pick(["SIGINT", "SIGQUIT", "SIGKILL"], chance))
      await until(async () => (await postmaster()) !== pid, Infinity)
    }
  }
]

const linkFaults = ({ links }: Cluster): Array<Fault> =>
  [...links].flatMap(([target, proxy]): Array<Fault> => [
    { kind: "silent connections", target, inject: (ms) => during(ms, proxy.silence, proxy.restore) },
    { kind: "silent connections", target, inject: (ms) => during(ms + 3000, proxy.strand, proxy.restore) },
    { kind: "reset connections", target, inject: (ms) => during(ms, proxy.refuse, proxy.restore) }
  ])

const s3Faults = ({ s3 }: Cluster): Array<Fault> =>
  (["refuse", "loseAnswer"] as const).map((fault) => ({
    kind: fault === "refuse" ? "S3 errors" : "S3 works but its answers are lost",
    target: "S3",
    inject: (ms) =>
      during(
        ms,
        () => (s3.faults.next = () => fault),
        () => (s3.faults.next = () => "none")
      )
  }))

/** A disk stays full for long enough that writes meet it. */
const machineFaults = ({ replicas, backUp, fillDisk }: Machine) => {
  const fault = (kind: string, inject: Fault["inject"]): Fault => ({ kind, target: replicas[0]!.name, inject })
  return {
    backup: fault("backup under load", () => backUp(false)),
    killedBackup: fault("kill -9 of a backup, and another", () => backUp(true)),
    fullDisk: fillDisk ? [fault("full disk", (ms) => fillDisk(ms + 3000))] : []
  }
}

/** Overhears the recognizers' replies, and sends them again, late, or mangled. */
const meddleWithReplies = async ({ nats }: Cluster) => {
  const connection = await connect({
    servers: nats.url,
    noEcho: true,
    maxReconnectAttempts: -1,
    reconnectTimeWait: 100
  })
  const heard: Array<string> = []
  connection.subscribe(REPLY_SUBJECT, { callback: (_, message) => void heard.push(message.string()) })
  const underNewId = (reply: string) => JSON.stringify({ ...JSON.parse(reply), message_id: randomUUID() })
  const fault = (kind: string, messages: (chance: number) => Array<string>): Fault => ({
    kind,
    target: "replies",
    inject: async (_, chance) => {
      await until(() => heard.length > 0, Infinity)
      const send = () => {
        for (const message of messages(chance)) connection.publish(REPLY_SUBJECT, message)
        return connection.flush().then(
          () => true,
          () => false
        )
      }
      await until(send, Infinity)
    }
  })
  const faults = [
    fault("duplicated replies", () => heard.slice(-8).flatMap((reply) => [reply, underNewId(reply)])),
    fault("late replies", (chance) =>
      heard
        .slice(Math.floor(chance * heard.length))
        .slice(0, 16)
        .map(underNewId)
    ),
    fault("malformed replies", (chance) => {
      const reply = underNewId(heard.at(-1)!)
      return ["", "\0[]", reply.slice(0, chance * reply.length), reply.replace('"status":"', '"status":"un')]
    })
  ]
  return { faults, [Symbol.asyncDispose]: () => connection.close() }
}

/** Most faults are brief. Some outlast the time limits of connections and jobs, and a few the lease of an import. */
const lengthMs = (chance: number) => (chance < 0.9 ? 100 + 1500 * chance : chance < 0.99 ? 7000 : 33_000)

interface Plan {
  seed: number
  count: number
  gapMs: number
  say: (progress: string) => void
}

/** The seed decides each fault's kind, target and length. What it hits depends on timing, which no seed controls. */
export const injectFaults = async (cluster: Cluster, machine: Machine, { seed, count, gapMs, say }: Plan) => {
  await using replies = await meddleWithReplies(cluster)
  const { kill, terminate, pause } = processFaults(cluster)
  const { backup, killedBackup, fullDisk } = machineFaults(machine)
  const killMachine = processFaults(machine).kill.map((fault) => ({ ...fault, kind: "kill -9 of the single machine" }))
  const shares: Array<[number, Array<Fault>]> = [
    [2, kill],
    [1, terminate],
    [4, pause],
    [3, serverFaults(cluster)],
    [7, linkFaults(cluster)],
    [2, s3Faults(cluster)],
    [4, replies.faults],
    [2, [backup, killedBackup, ...killMachine, ...killMachine, ...fullDisk, ...fullDisk, ...fullDisk]]
  ]
  const groups = shares.flatMap(([share, faults]) => Array<Array<Fault>>(share).fill(faults))

  // However short the run, it has these.
  const opening = [killedBackup, ...fullDisk, ...killMachine]

  const injected = new Map<string, number>()
  const busy = new Map<string, Promise<unknown>>()
  for (let index = 1; index <= count; index++) {
    const { kind, target, inject } =
      opening[index - 1] ?? pick(pick(groups, roll(seed, index, 1)), roll(seed, index, 2))
    const ms = lengthMs(roll(seed, index, 3))
    const run = async () => {
      await inject(ms, roll(seed, index, 4))
      if (index <= opening.length) say(kind)
      injected.set(kind, (injected.get(kind) ?? 0) + 1)
    }
    busy.set(target, (busy.get(target) ?? Promise.resolve()).then(run))
    if (index % 50 === 0) say(`${index} of ${count} faults`)
    await setTimeout(gapMs)
  }
  await Promise.all(busy.values())
  return injected
}
