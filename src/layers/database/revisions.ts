// A revision is a digest of the state, never a stored counter, so no write can forget to advance it.
import { createHash } from "node:crypto"
import type { Revised } from "../../domain/revision.ts"

export const revisionOf = (state: unknown): string =>
  createHash("sha256").update(JSON.stringify(state)).digest("hex").slice(0, 16)

export const withRevision = <Value extends object>(value: Value, state: unknown = value): Value & Revised => ({
  ...value,
  revision: revisionOf(state)
})
