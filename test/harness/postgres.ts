import { mkdtemp, rm } from "node:fs/promises"
import { tmpdir } from "node:os"
import { join } from "node:path"
import { Effect, Exit, Redacted, Scope } from "effect"
import { startEmbeddedPostgres } from "../../src/layers/embedded-postgres/server.ts"

export const tempFolder = () => mkdtemp(join(tmpdir(), "svod-test-"))

export const removeFolder = (folder: string) => rm(folder, { recursive: true, force: true })

/** A throwaway PostgreSQL server, started as the product starts its own. */
export const startPostgres = async () => {
  const folder = await tempFolder()
  const scope = Scope.makeUnsafe()
  const url = await Effect.runPromise(
    Scope.provide(startEmbeddedPostgres(folder, process.env["SVOD_POSTGRES"] === "bundled" ? "bundled" : "auto"), scope)
  )
  return {
    url: Redacted.value(url),
    folder,
    stop: async () => {
      await Effect.runPromise(Scope.close(scope, Exit.void))
      await removeFolder(folder)
    }
  }
}
