import { randomBytes, randomUUID } from "node:crypto"
import { mkdir, readdir, utimes, writeFile } from "node:fs/promises"
import { join } from "node:path"
import { Deferred, Effect, Fiber, Layer, ManagedRuntime, Stream } from "effect"
import { afterAll, beforeAll, describe, expect, test } from "vitest"
import { processLayer } from "../../src/cli/assembly.ts"
import { objectStoreLayer } from "../../src/layers/object-store/layer.ts"
import { ObjectStore, readObject } from "../../src/layers/object-store/object-store.ts"
import { removeFolder, tempFolder } from "../harness/postgres.ts"
import { startS3 } from "../harness/s3.ts"

const openStore = async (env: Record<string, string>) => {
  const runtime = ManagedRuntime.make(
    Layer.provideMerge(objectStoreLayer, processLayer({ ...env, SVOD_LOG_LEVEL: "Error" }))
  )
  return {
    store: await runtime.runPromise(ObjectStore),
    run: runtime.runPromise,
    [Symbol.asyncDispose]: runtime.dispose
  }
}

const startFolder = async () => {
  const folder = await tempFolder()
  return { env: { SVOD_DATA_DIR: folder }, stop: () => removeFolder(folder) }
}

const MB = 1024 * 1024
const inPieces = (bytes: Buffer) =>
  Stream.range(0, Math.floor(bytes.length / 65_536), 1).pipe(
    Stream.map((n) => bytes.subarray(n * 65_536, (n + 1) * 65_536))
  )

describe.each([
  ["a folder", startFolder],
  ["S3", startS3]
])("an object store in %s", (_, start) => {
  let opened: Awaited<ReturnType<typeof openStore>>
  beforeAll(async () => {
    const place = await start()
    opened = await openStore(place.env)
    return async () => {
      await opened[Symbol.asyncDispose]()
      await place.stop()
    }
  })
  const newKey = () => `tests/${randomUUID()}`
  const read = async (key: string) => Buffer.from(await opened.run(readObject(key)))
  const expectMissing = (key: string) => expect(read(key)).rejects.toMatchObject({ _tag: "ObjectMissing", key })

  test.each([0, 1, 100_000, 5 * MB, 11 * MB + 1])("gives back %i streamed bytes unchanged", async (size) => {
    const [key, bytes] = [newKey(), randomBytes(size)]
    await opened.run(opened.store.write(key, inPieces(bytes)))
    expect(bytes.equals(await read(key))).toBe(true)
    expect((await opened.run(Effect.scoped(opened.store.open(key)))).size).toBe(size)
  })

  test("tells a missing object from an outage", async () => {
    await opened.run(opened.store.writeIfAbsent("a/b", Buffer.from("x")))
    for (const key of ["nothing", "a", "a/b/c"]) await expectMissing(key)
    await opened.run(opened.store.check)
  })

  test.each([10, 6 * MB])(
    "keeps nothing, and passes the error on, if the content fails after %i bytes",
    async (size) => {
      const key = newKey()
      const content = Stream.concat(inPieces(randomBytes(size)), Stream.fail("cut off"))
      expect(await opened.run(Effect.flip(opened.store.write(key, content)))).toBe("cut off")
      await expectMissing(key)
    }
  )

  test("shows nothing of a write that is under way or was interrupted", async () => {
    const [key, halfway] = [newKey(), Deferred.makeUnsafe<void>()]
    const pause = Stream.fromEffect(Effect.andThen(Deferred.succeed(halfway, undefined), Effect.never))
    const writing = Effect.runFork(opened.store.write(key, Stream.concat(inPieces(randomBytes(6 * MB)), pause)))
    await opened.run(Deferred.await(halfway))
    await expectMissing(key)
    await opened.run(Fiber.interrupt(writing))
    await expectMissing(key)
  })

  test("lets the first of several writers win", async () => {
    const key = newKey()
    const writeThenRead = async (text: string) => {
      await opened.run(opened.store.writeIfAbsent(key, Buffer.from(text)))
      return String(await read(key))
    }
    const seen = await Promise.all(["a", "b", "c", "d", "e", "f"].map(writeThenRead))
    expect(new Set([...seen, await writeThenRead("late")]).size).toBe(1)
  })

  test("removes an object, and does not mind doing so twice", async () => {
    const key = newKey()
    await opened.run(opened.store.writeIfAbsent(key, Buffer.from("x")))
    await opened.run(Effect.andThen(opened.store.remove(key), opened.store.remove(key)))
    await expectMissing(key)
  })
})

describe("the folder", async () => {
  const { env, stop } = await startFolder()
  afterAll(stop)

  test("refuses a key that leads out of it", async () => {
    await using opened = await openStore(env)
    await expect(opened.run(readObject("../secret-key"))).rejects.toThrow("a key of Latin letters")
  })

  test("drops old drafts at the start, and leaves those that may still be written", async () => {
    const drafts = join(env.SVOD_DATA_DIR, "incoming")
    await mkdir(drafts, { recursive: true })
    for (const name of ["old", "fresh"]) await writeFile(join(drafts, name), "x")
    await utimes(join(drafts, "old"), 0, 0)
    await using _opened = await openStore(env)
    expect(await readdir(drafts)).toEqual(["fresh"])
  })
})

test("a bucket that does not exist is an outage, not an empty store", async () => {
  await using s3 = await startS3()
  await using opened = await openStore({ ...s3.env, S3_BUCKET: "mistyped" })
  const outage = { code: "SERVICE_UNAVAILABLE", dependency: "object_store" }
  await expect(opened.run(opened.store.check)).rejects.toMatchObject(outage)
  await expect(opened.run(readObject("key"))).rejects.toMatchObject(outage)
})
