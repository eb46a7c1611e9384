// Reads the trial balance on standard input, and prints by how many MB that raised this process's peak memory.
import { once } from "node:events"
import { buffer } from "node:stream/consumers"
import { Worker } from "node:worker_threads"
import { Effect } from "effect"
import { readTrialBalances } from "../src/formats/trial-balance/read.ts"

// Sampled from a thread: reading blocks this one, and `maxRSS` starts at the peak of the parent process.
const sampler = new Worker(
  `setInterval(() => require("node:worker_threads").parentPort.postMessage(process.memoryUsage.rss()), 10)`,
  { eval: true }
)
const bytes = await buffer(process.stdin)
const [before] = (await once(sampler, "message")) as [number]
let peak = before
sampler.on("message", (rss: number) => (peak = Math.max(peak, rss)))
await Effect.runPromise(readTrialBalances(bytes))
await once(sampler, "message")
await sampler.terminate()
console.log(Math.round((peak - before) / 2 ** 20))
