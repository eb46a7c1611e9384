import { spawn, spawnSync, type SpawnOptions } from "node:child_process"
import { once } from "node:events"
import { chmod, chown, cp, lchown, mkdtemp, open, readdir, rm, stat } from "node:fs/promises"
import { tmpdir } from "node:os"
import { dirname, join } from "node:path"
import { Effect, type Scope } from "effect"
import { commandError, type CommandError } from "../../domain/command-error.ts"
import { programIn, type Installation } from "./installation.ts"

export interface Command {
  readonly program: "initdb" | "pg_ctl" | "postgres"
  readonly args: ReadonlyArray<string>
  readonly input?: string
}

/** Runs PostgreSQL's programs, which refuse to run as root, in whatever way this system allows. */
export interface Launcher {
  /** Makes a file or folder the property of the user that the programs run as. */
  readonly handOver: (path: string) => Promise<void>
  /** Gives whether the program succeeded. What it prints goes to the log, and so does a server that it leaves running. */
  readonly run: (command: Command, folder: string, logFile: string) => Effect.Effect<boolean, CommandError>
}

/** How a program of this path is started on a cluster's folder, which is also open as the descriptor 3. */
type Start = (program: string, folder: string) => readonly [command: readonly [string, ...Array<string>], SpawnOptions]

const NOBODY = 65_534
const AS_NOBODY = ["--user", `--map-user=${NOBODY}`, `--map-group=${NOBODY}`]

// No PG* variable leaks in. The folder is no argument, because pg_ctl would hand it to a shell.
const environment = (folder: string): NodeJS.ProcessEnv => {
  const { PATH, SystemRoot, ComSpec } = process.env
  return { PATH, SystemRoot, ComSpec, LC_ALL: "C", PGDATA: folder }
}

const asOneself: Start = (program, folder) => [[program], { env: environment(folder) }]

/** In a user namespace root keeps its files and only looks like another user. */
const inUserNamespace: Start = (program, folder) => [["unshare", ...AS_NOBODY, program], { env: environment(folder) }]

/** Another user may not be able to pass through the folders above the cluster, so root opens it for them. */
const asNobody: Start = (program) => [[program], { env: environment("/proc/self/fd/3"), uid: NOBODY, gid: NOBODY }]

const changeOwner = (owner: number) => async (path: string) => {
  const entry = await stat(path)
  if (entry.uid === owner) return
  const inside = entry.isDirectory() ? await readdir(path, { recursive: true }) : []
  for (const name of inside) await lchown(join(path, name), owner, owner)
  await chown(path, owner, owner)
}

const attempt = <A>(work: (signal: AbortSignal) => Promise<A>): Effect.Effect<A, CommandError> =>
  Effect.tryPromise({
    try: work,
    catch: commandError("The embedded PostgreSQL cannot run on this system; set DATABASE_URL to use another")
  })

const launcher = (programs: string, start: Start, handOver: Launcher["handOver"]): Launcher => ({
  handOver,
  run: ({ program, args, input }, folder, logFile) =>
    attempt(async (signal) => {
      await using log = await open(logFile, "a", 0o600)
      await using opened = start === asNobody ? await open(folder) : undefined
      const [[first, ...rest], options] = start(programIn(programs, program), folder)
      // In its own process group, so that Ctrl-C reaches the service alone, which stops the server last.
      const child = spawn(first, [...rest, ...args], {
        ...options,
        signal,
        cwd: programs,
        detached: true,
        windowsHide: true,
        stdio: [input === undefined ? "ignore" : "pipe", log.fd, log.fd, opened?.fd ?? "ignore"]
      })
      // A program that ends without reading says so by its exit code.
      child.stdin?.on("error", () => undefined).end(input)
      await once(child, "exit")
      return child.exitCode === 0
    })
})

/** A temporary folder that the server's user can pass through but not list. */
export const passableTempFolder: Effect.Effect<string, CommandError, Scope.Scope> = Effect.acquireRelease(
  attempt(() => mkdtemp(join(tmpdir(), "svod-postgres-"))),
  (folder) => Effect.promise(() => rm(folder, { recursive: true, force: true }))
).pipe(Effect.tap((folder) => attempt(() => chmod(folder, 0o711))))

export const chooseLauncher = Effect.fnUntraced(function* ({
  programs,
  isBundled
}: Installation): Effect.fn.Return<Launcher, CommandError, Scope.Scope> {
  if (process.getuid?.() !== 0) return launcher(programs, asOneself, () => Promise.resolve())
  if (spawnSync("unshare", [...AS_NOBODY, programIn(programs, "postgres"), "-V"]).status === 0) {
    return launcher(programs, inUserNamespace, changeOwner(0))
  }
  if (!isBundled) return launcher(programs, asNobody, changeOwner(NOBODY))
  // Svod's own folder may be closed to other users too.
  const copy = join(yield* passableTempFolder, "postgres")
  yield* attempt(() => cp(dirname(programs), copy, { recursive: true, verbatimSymlinks: true }))
  yield* attempt(() => changeOwner(NOBODY)(copy))
  return launcher(join(copy, "bin"), asNobody, changeOwner(NOBODY))
})
