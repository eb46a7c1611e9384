import { existsSync, readFileSync } from "node:fs"
import { homedir } from "node:os"
import { join } from "node:path"
import type { ConnectionOptions } from "node:tls"
import { Effect } from "effect"
import { CommandError, commandError } from "../../domain/command-error.ts"
import { tcpServerOf } from "./watched-socket.ts"

export type Tls = ConnectionOptions | false

const MODES = ["disable", "allow", "prefer", "require", "verify-ca", "verify-full"] as const
type Mode = (typeof MODES)[number]

// Managed databases' instructions put their certificate here and leave it out of the URL.
const psqlFolder = (): string => {
  const { APPDATA } = process.env
  return APPDATA === undefined ? join(homedir(), ".postgresql") : join(APPDATA, "postgresql")
}

/** The file that a parameter names, or psql's own if that exists. */
const fileOf = (
  query: URLSearchParams,
  parameter: string,
  usualName: string
): Effect.Effect<Buffer | undefined, CommandError> => {
  const named = query.get(parameter)?.replace(/^~(?=\/)/u, homedir())
  const path = named ?? join(psqlFolder(), usualName)
  if (named === undefined && !existsSync(path)) return Effect.undefined
  return Effect.try({ try: () => readFileSync(path), catch: commandError(`Cannot read ${parameter} of DATABASE_URL`) })
}

const modeOf = (query: URLSearchParams): Effect.Effect<Mode, CommandError> => {
  const byDefault = query.get("ssl") === "true" ? "require" : "prefer"
  const mode = MODES.find((known) => known === (query.get("sslmode") ?? byDefault))
  if (mode !== undefined) return Effect.succeed(mode)
  return new CommandError({ message: `sslmode of DATABASE_URL must be one of ${MODES.join(", ")}.` })
}

/** The ways to connect that a URL allows, in the order in which psql tries them. */
export const tlsChoices = Effect.fnUntraced(function* (
  url: string
): Effect.fn.Return<readonly [Tls, ...Array<Tls>], CommandError> {
  const query = new URL(url).searchParams
  const mode = yield* modeOf(query)
  if (mode === "disable" || tcpServerOf(url) === undefined) return [false]

  const trustsSystem = query.get("sslrootcert") === "system"
  const ca = trustsSystem ? undefined : yield* fileOf(query, "sslrootcert", "root.crt")
  const files = {
    ca,
    crl: yield* fileOf(query, "sslcrl", "root.crl"),
    cert: yield* fileOf(query, "sslcert", "postgresql.crt"),
    key: yield* fileOf(query, "sslkey", "postgresql.key"),
    passphrase: query.get("sslpassword") ?? undefined
  }
  // The driver has no channel binding. Checking the server's name keeps out the same impostors.
  const needsBinding = query.get("channel_binding") === "require"
  // A public authority signs for anyone, so its signature proves nothing without the name.
  const hasOnlyPublicAuthorities = mode === "verify-ca" && ca === undefined
  if (mode === "verify-full" || trustsSystem || needsBinding || hasOnlyPublicAuthorities) return [files]

  const tls: Tls = { ...files, rejectUnauthorized: ca !== undefined, checkServerIdentity: () => undefined }
  if (mode === "allow") return [false, tls]
  return mode === "prefer" ? [tls, false] : [tls]
})
