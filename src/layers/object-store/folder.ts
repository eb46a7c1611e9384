import { constants } from "node:fs"
import * as fs from "node:fs/promises"
import { dirname, join } from "node:path"
import { NodeStream } from "@effect/platform-node"
import { Effect, Predicate, Schema, Stream } from "effect"
import { unavailable, type ServiceUnavailable } from "../../domain/errors.ts"
import { ObjectKey } from "../../domain/object-key.ts"
import { inDataFolder, OBJECTS } from "../data-folder.ts"
import { reportOutage } from "../outage.ts"
import { ObjectMissing, ObjectStore } from "./object-store.ts"

const STALE_DRAFT_MS = 3_600_000

const onDisk = <A>(work: () => Promise<A>): Effect.Effect<A, ServiceUnavailable> =>
  Effect.catch(Effect.tryPromise({ try: work, catch: String }), reportOutage("object_store"))

/** Turns the expected errors of a file operation into `undefined`. */
export const tolerate =
  (...codes: ReadonlyArray<string>) =>
  (error: unknown): undefined => {
    if (!Predicate.hasProperty(error, "code") || !codes.includes(String(error.code))) throw error
  }

/** A new name survives a power cut only once its folder is flushed. Windows has no such call. */
export const flushFolder = async (folder: string): Promise<void> => {
  if (process.platform === "win32") return
  await using handle = await fs.open(folder, "r")
  await handle.sync()
}

const flushFolders = async (folder: string, root: string): Promise<void> => {
  await flushFolder(folder)
  if (folder !== root) await flushFolders(dirname(folder), root)
}

/** What crashes left behind. A fresh draft may belong to another process that shares the folder. */
const removeStaleDrafts = async (drafts: string): Promise<void> => {
  for (const name of await fs.readdir(drafts)) {
    const draft = await fs.stat(join(drafts, name)).catch(tolerate("ENOENT"))
    if (draft !== undefined && Date.now() - draft.mtimeMs > STALE_DRAFT_MS)
      await fs.rm(join(drafts, name), { force: true })
  }
}

export const makeFolderStore = Effect.fnUntraced(function* (dataFolder: string) {
  const root = join(dataFolder, OBJECTS)
  const drafts = join(dataFolder, "incoming")
  yield* inDataFolder(dataFolder, async () => {
    for (const folder of [root, drafts]) await fs.mkdir(folder, { recursive: true, mode: 0o700 })
    await removeStaleDrafts(drafts)
  })
  const pathOf = (key: string): string => join(root, Schema.decodeSync(ObjectKey)(key))

  const writeThroughDraft = Effect.fnUntraced(function* <E>(
    key: string,
    content: Stream.Stream<Uint8Array, E>,
    publish: (draft: string, path: string) => Promise<void>
  ) {
    const path = pathOf(key)
    const draft = join(drafts, crypto.randomUUID())
    yield* Effect.addFinalizer(() => Effect.ignore(onDisk(() => fs.rm(draft, { force: true }))))
    yield* Effect.acquireUseRelease(
      onDisk(() => fs.open(draft, "wx", 0o600)),
      (file) =>
        Effect.andThen(
          Stream.runForEach(content, (bytes) => onDisk(() => file.appendFile(bytes))),
          onDisk(() => file.sync())
        ),
      (file) => onDisk(() => file.close())
    )
    yield* Effect.uninterruptible(
      onDisk(async () => {
        await fs.mkdir(dirname(path), { recursive: true, mode: 0o700 })
        await publish(draft, path)
        await flushFolders(dirname(path), dataFolder)
      })
    )
  }, Effect.scoped)

  const open = Effect.fnUntraced(function* (key: string) {
    const path = pathOf(key)
    const found = yield* onDisk(() => fs.stat(path).catch(tolerate("ENOENT", "ENOTDIR")))
    if (found?.isFile() !== true) return yield* new ObjectMissing({ key })
    const file = yield* Effect.acquireRelease(
      onDisk(() => fs.open(path, "r")),
      (handle) => Effect.promise(() => handle.close())
    )
    const content = NodeStream.fromReadable<Uint8Array, ServiceUnavailable>({
      evaluate: () => file.createReadStream(),
      onError: () => unavailable("object_store")
    })
    return { size: found.size, content }
  })

  return ObjectStore.of({
    write: (key, content) => writeThroughDraft(key, content, fs.rename),
    // Unlike a rename, a link refuses to replace what is there.
    writeIfAbsent: (key, bytes) =>
      writeThroughDraft(key, Stream.succeed(bytes), (draft, path) => fs.link(draft, path).catch(tolerate("EEXIST"))),
    open,
    remove: (key) => onDisk(() => fs.rm(pathOf(key), { force: true })),
    check: onDisk(() => fs.access(root, constants.W_OK))
  })
})
