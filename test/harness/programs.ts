import { execFileSync } from "node:child_process"
import { existsSync, globSync } from "node:fs"
import { delimiter, join } from "node:path"

// Debian puts servers in /usr/sbin, which is not on an ordinary user's PATH.
const folders = [...(process.env["PATH"] ?? "").split(delimiter), "/usr/sbin", ...globSync("/usr/lib/postgresql/*/bin")]

export const findProgram = (name: string) =>
  folders.map((folder) => join(folder, name)).find((path) => existsSync(path))

/** For `beforeEach`: without the program a test is skipped, which CI does not allow. */
export const requireProgram =
  (name: string, debianPackage = name) =>
  ({ skip }: { skip: (note: string) => void }) => {
    if (findProgram(name) !== undefined) return
    const note = `${name} is not on PATH: apt-get install ${debianPackage}`
    if (process.env["CI"] === "true") throw new Error(note)
    skip(note)
  }

export const runProgram = (name: string, args: Array<string>, cwd?: string) =>
  execFileSync(findProgram(name)!, args, { cwd, encoding: "utf8", stdio: "pipe" })
