import { Effect, Semaphore } from "effect"
import { useSyncExternalStore } from "react"
import { MAX_FILE_BYTES, StoredFile, type FileDestination } from "../../../src/domain/documents/file.ts"
import type { UserId } from "../../../src/domain/ids.ts"
import { uploadTooLarge } from "../../../src/domain/upload.ts"
import { signedInUserId, useUser } from "../../access/session/session.ts"
import { readAgain } from "../../api/queries.ts"
import { upload } from "../../api/upload.ts"
import { problemOf, type Problem } from "../../problems/problem.ts"

export interface Upload {
  readonly file: File
  /** The tab may pass to another user when a session ends, and this upload must not pass with it. */
  readonly owner: UserId
  readonly percent: number
  /** Set when the upload has ended without adding a file. One that adds a file leaves the list. */
  readonly outcome?: { readonly problem: Problem } | { readonly existing: StoredFile }
}

// Kept outside React: an upload goes on, and its failure must still be shown, after its page has been left.
let uploads: ReadonlyArray<Upload> = []
const listeners = new Set<() => void>()

const publish = (next: ReadonlyArray<Upload>): void => {
  uploads = next
  for (const listener of listeners) listener()
}

const subscribe = (listener: () => void): (() => void) => {
  listeners.add(listener)
  return () => listeners.delete(listener)
}

export const useUploads = (): ReadonlyArray<Upload> => {
  const { id } = useUser()
  return useSyncExternalStore(subscribe, () => uploads).filter(({ owner }) => owner === id)
}

const update = (file: File, changes: Partial<Upload>): void =>
  publish(uploads.map((each) => (each.file === file ? { ...each, ...changes } : each)))

export const dismissUpload = (file: File): void => publish(uploads.filter((each) => each.file !== file))

/** A browser opens six connections to a host, and the rest of the page needs some of them. */
const slots = Semaphore.makeUnsafe(3)

const signedOut: Problem = { code: "UNAUTHORIZED", detail: "" }

const send = Effect.fnUntraced(function* (file: File, destination: FileDestination, owner: UserId) {
  if (file.size > MAX_FILE_BYTES) return yield* Effect.fail(uploadTooLarge(MAX_FILE_BYTES))
  const post = upload("/files", { ...destination, file }, StoredFile, (percent) => update(file, { percent }))
  // Asked when its turn has come: a file that waited must not go out under the next user's name.
  const { status, body } = yield* slots.withPermit(
    Effect.suspend(() => (signedInUserId() === owner ? post : Effect.fail(signedOut)))
  )
  if (status === 200) return update(file, { outcome: { existing: body } })
  yield* Effect.promise(readAgain)
  dismissUpload(file)
})

export const startUpload = (file: File, destination: FileDestination, owner: UserId): void => {
  publish([...uploads, { file, owner, percent: 0 }])
  Effect.runPromise(send(file, destination, owner)).catch((error: unknown) =>
    update(file, { outcome: { problem: problemOf(error) } })
  )
}

addEventListener("beforeunload", (event) => {
  if (uploads.some(({ outcome }) => outcome === undefined)) event.preventDefault()
})
