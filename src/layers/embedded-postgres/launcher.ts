import { spawn, spawnSync, type ChildProcess, type StdioOptions } from "node:child_process"
import { chmod, chown, cp, lchown, mkdtemp, readdir, rm, stat } from "node:fs/promises"
import { tmpdir } from "node:os"
import { dirname, join } from "node:path"
import { pathToFileURL } from "node:url"
import { Effect, Schema, type Scope } from "effect"
import { commandError, type CommandError } from "../../domain/command-error.ts"

/** Starts PostgreSQL's programs, which refuse to run as root, in whatever way this system allows. */
export interface Launcher {
  /** Makes a file or folder the property of the user that the programs run as. */
  readonly handOver: (path: string) => Promise<void>
  readonly spawn: (
    program: "initdb" | "postgres",
    cluster: string,
    args: ReadonlyArray<string>,
    stdio: StdioOptions
  ) => ChildProcess
}

const NOBODY = 65_534
const AS_NOBODY = ["--user", `--map-user=${NOBODY}`, `--map-group=${NOBODY}`]

// Its own process group, so that Ctrl-C reaches the service, which stops the server last. No PG* variable leaks in.
const detached = {
  detached: true,
  windowsHide: true,
  env: { PATH: process.env["PATH"], SystemRoot: process.env["SystemRoot"], LC_ALL: "C" }
}

const Binaries = Schema.Struct({ postgres: Schema.String })
const LinkScript = Schema.Struct({ hydrateSymlinks: Schema.instanceOf(Function) })

/** The folder with `bin`, `lib` and `share`. Its links are restored here, since npm may have skipped install scripts. */
const findInstallation = async (): Promise<string> => {
  const platform = process.platform === "win32" ? "windows" : process.platform
  const { postgres } = Schema.decodeUnknownSync(Binaries)(
    await import(`@embedded-postgres/${platform}-${process.arch}`)
  )
  const installation = dirname(dirname(postgres))
  const script = pathToFileURL(join(installation, "../scripts/hydrate-symlinks.js")).href
  await Schema.decodeUnknownSync(LinkScript)(await import(script)).hydrateSymlinks.call(undefined)
  return installation
}

const changeOwner = (owner: number) => async (path: string) => {
  const entry = await stat(path)
  if (entry.uid === owner) return
  const inside = entry.isDirectory() ? await readdir(path, { recursive: true }) : []
  for (const name of inside) await lchown(join(path, name), owner, owner)
  await chown(path, owner, owner)
}

const asOneself = (installation: string): Launcher => ({
  handOver: () => Promise.resolve(),
  spawn: (program, cluster, args, stdio) =>
    spawn(join(installation, "bin", program), ["-D", cluster, ...args], { ...detached, stdio })
})

/** In a user namespace root keeps its files and only looks like another user. */
const inUserNamespace = (installation: string): Launcher => ({
  handOver: changeOwner(0),
  spawn: (program, cluster, args, stdio) =>
    spawn("unshare", [...AS_NOBODY, join(installation, "bin", program), "-D", cluster, ...args], { ...detached, stdio })
})

/**
 * Another user may not be able to pass through the folders above the programs or the cluster. So it runs a copy of
 * the programs, and reaches the cluster as its working directory, which root enters for it.
 */
const asNobody = (copy: string): Launcher => ({
  handOver: changeOwner(NOBODY),
  spawn: (program, cluster, args, stdio) =>
    spawn(join(copy, "bin", program), ["-D", "/proc/self/cwd", ...args], {
      ...detached,
      stdio,
      cwd: cluster,
      uid: NOBODY,
      gid: NOBODY
    })
})

const attempt = <A>(work: () => Promise<A>): Effect.Effect<A, CommandError> =>
  Effect.tryPromise({
    try: work,
    catch: commandError("The embedded PostgreSQL cannot run on this system; set DATABASE_URL to use another")
  })

/** A temporary folder that the server's user can pass through but not list. */
export const passableTempFolder: Effect.Effect<string, CommandError, Scope.Scope> = Effect.acquireRelease(
  attempt(() => mkdtemp(join(tmpdir(), "svod-postgres-"))),
  (folder) => Effect.promise(() => rm(folder, { recursive: true, force: true }))
).pipe(Effect.tap((folder) => attempt(() => chmod(folder, 0o711))))

export const chooseLauncher: Effect.Effect<Launcher, CommandError, Scope.Scope> = Effect.gen(function* () {
  const installation = yield* attempt(findInstallation)
  if (process.getuid?.() !== 0) return asOneself(installation)
  if (spawnSync("unshare", [...AS_NOBODY, join(installation, "bin/postgres"), "-V"]).status === 0) {
    return inUserNamespace(installation)
  }
  const copy = join(yield* passableTempFolder, "postgres")
  yield* attempt(() => cp(installation, copy, { recursive: true, verbatimSymlinks: true }))
  yield* attempt(() => changeOwner(NOBODY)(copy))
  return asNobody(copy)
})
