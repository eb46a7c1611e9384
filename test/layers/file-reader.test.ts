import { spawn } from "node:child_process"
import { once } from "node:events"
import { fileURLToPath } from "node:url"
import { Effect, Logger, ManagedRuntime, Stream } from "effect"
import { expect, test, vi } from "vitest"
import { trialBalanceFile } from "../../src/demo/trial-balance/file.ts"
import { FileReader } from "../../src/layers/file-reader/file-reader.ts"
import { trialBalancesJob } from "../../src/layers/file-reader/jobs.ts"
import { readAll } from "../formats/trial-balance/reading.ts"
import { childrenOf, withReaderKilled } from "../harness/readers.ts"

const fileOf = (counterparties: number) =>
  trialBalanceFile(
    {
      company: "ООО «Лютик»",
      period: "2025 г.",
      account: "62",
      rows: Array.from({ length: counterparties }, (_, n) => ({
        account: "62",
        counterparty: `Покупатель ${n}`,
        turnover_debit: "1.00"
      }))
    },
    "txt"
  )

const startReader = (memoryMb = 2048) => {
  const runtime = ManagedRuntime.make(FileReader.layerWith({ processes: 1, memoryMb }))
  const run = <A, E>(use: (reader: FileReader["Service"]) => Effect.Effect<A, E>) =>
    runtime.runPromise(Effect.flatMap(FileReader, use))
  return {
    run,
    read: (bytes: Uint8Array) => run((reader) => reader.readTrialBalances(bytes)),
    [Symbol.asyncDispose]: () => runtime.dispose()
  }
}

test("one warm child gives what the reader gives, outlives a bad file, and ends with the layer", async () => {
  {
    await using reader = startReader()
    const bytes = fileOf(2500)
    expect(await reader.read(bytes)).toEqual(await readAll(bytes))
    const children = childrenOf()
    await expect(reader.read(Buffer.from("%PDF-1.7"))).rejects.toMatchObject({
      _tag: "ReadFailure",
      code: "UNSUPPORTED_FORMAT"
    })
    const sizes = await Promise.all([1, 2, 3].map(async (size) => (await reader.read(fileOf(size)))[0]?.lines.length))
    expect(sizes).toEqual([2, 3, 4])
    expect(children).toHaveLength(1)
    expect(childrenOf()).toEqual(children)
  }
  expect(childrenOf()).toEqual([])
})

test("a child that is too slow, was left mid-job or has died is replaced", async () => {
  await using reader = startReader()
  const bytes = fileOf(1)
  const endsItsChild = async (event: (child: number) => unknown) => {
    expect(await reader.read(bytes)).toHaveLength(1)
    const [child] = childrenOf()
    await event(child!)
    await vi.waitFor(() => expect(() => process.kill(child!, 0)).toThrow("ESRCH"), 60_000)
  }

  await endsItsChild(async () => {
    const hurried = { ...trialBalancesJob, timeLimit: "1 millis" } as const
    const failure = await reader.run(({ stream }) => Effect.flip(Stream.runDrain(stream(hurried, fileOf(5000)))))
    expect(failure).toMatchObject({ code: "FILE_TOO_LARGE", message: expect.stringContaining("longer than") })
  })
  await endsItsChild(() => reader.run(({ stream }) => Stream.runHead(stream(trialBalancesJob, bytes))))
  await endsItsChild((child) => process.kill(child, "SIGKILL"))
  expect(await reader.read(bytes)).toHaveLength(1)
})

test.each(["SIGSEGV", "SIGKILL"] as const)("a child that dies of %s is our fault, and is logged", async (signal) => {
  await using reader = startReader()
  const logged: Array<unknown> = []
  const logger = Logger.layer([Logger.make(({ message }) => logged.push(message))])
  const failure = await withReaderKilled(signal, () =>
    reader.run(({ readTrialBalances }) => Effect.provide(Effect.flip(readTrialBalances(fileOf(1))), logger))
  )
  expect(failure).toMatchObject({ code: "SERVICE_UNAVAILABLE", dependency: "file_reader" })
  expect(logged.join()).toContain(`ended with ${signal}`)
})

test("a file that takes too much memory fails, and the next one is read", async () => {
  await using reader = startReader(400)
  const wide = Buffer.from(`${"я;".repeat(100)}\n`.repeat(150_000))
  await expect(reader.read(wide)).rejects.toMatchObject({
    code: "FILE_TOO_LARGE",
    message: expect.stringContaining("400 MB")
  })
  expect(await reader.read(fileOf(1))).toHaveLength(1)
})

test("a child that is stuck in a parser ends when its parent is killed", async () => {
  const stuckChild = fileURLToPath(new URL("stuck-child.ts", import.meta.url))
  const parent = spawn("sh", ["-c", '"$0" "$1" $$ 1e12 & wait', process.execPath, stuckChild])
  await once(parent.stdout, "data")
  parent.kill("SIGKILL")
  // The child shares the parent's output, which closes only when both have ended.
  await once(parent, "close")
  expect(parent.stdout.readableEnded).toBe(true)
})
