// Installs Svod outside the checkout, from a tarball and from a git URL, and runs the main job on each.
import assert from "node:assert/strict"
import { execFileSync } from "node:child_process"
import { existsSync } from "node:fs"
import { mkdir, writeFile } from "node:fs/promises"
import { delimiter, join, resolve } from "node:path"
import { setTimeout } from "node:timers/promises"
import { pathToFileURL } from "node:url"
import { ok, tokenClient } from "../harness/client.ts"
import { runMainJob, startMainJobSimulator, WEEKS } from "../harness/main-job.ts"
import { removeFolder, tempFolder } from "../harness/postgres.ts"
import { spawnService } from "../harness/process.ts"

const checkout = resolve(import.meta.dirname, "../..")

// Without the checkout's Node 24, so that the launcher meets the system's own Node.
const PATH = process.env["PATH"]!.split(delimiter)
  .filter((folder) => !folder.includes("node_modules"))
  .join(delimiter)
const outside = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^npm_(package|lifecycle|config_local)/u.test(name))
  ),
  PATH
}

const npm = (cwd: string, ...args: Array<string>) =>
  execFileSync("npm", [...args, "--loglevel=error"], { cwd, env: outside, encoding: "utf8" })

const checkConsole = async (url: string) => {
  const page = await (await fetch(url)).text()
  const script = /<script[^>]+src="([^"]+)"/u.exec(page)?.[1]
  assert.ok(script, "the console's page names no script")
  const response = await fetch(url + script)
  assert.match(response.headers.get("content-type") ?? "", /javascript/u)

  const manualScript = /help-page-[\w-]+\.js/u.exec(await response.text())?.[0]
  const manual = await (await fetch(`${url}/assets/${manualScript}`)).text()
  assert.match(manual, /Закрытие периода/u)
  const picture = /\/assets\/[\w-]+\.png/u.exec(manual)?.[0]
  assert.equal((await fetch(`${url}${picture}`)).headers.get("content-type"), "image/png")
}

const checkInstalled = async (folder: string, source: string) => {
  await mkdir(folder)
  await writeFile(join(folder, "package.json"), "{}")
  npm(folder, "install", source)

  await using simulator = await startMainJobSimulator()
  const token = crypto.randomUUID()
  const env = { ...simulator.env, PATH, SVOD_DATA_DIR: join(folder, "data"), SVOD_ADMIN_TOKEN: token }
  const installed = { command: [join(folder, "node_modules/.bin/svod")], cwd: folder }
  const pidFile = join(env.SVOD_DATA_DIR, "postgres/postmaster.pid")

  await using service = await spawnService(env, installed)
  await runMainJob(tokenClient(service.url, token))
  await checkConsole(service.url)
  await service.stop("SIGTERM")
  assert.ok(!existsSync(pidFile), "the launcher did not pass the signal on")

  await using restarted = await spawnService(env, installed)
  const summary = await ok(
    tokenClient(restarted.url, token).get(`/financial-report/summary?${new URLSearchParams(WEEKS).toString()}`)
  )
  assert.equal(summary.sales, "3703.68")
  await Promise.race([restarted.stop("SIGKILL"), setTimeout(60_000, undefined, { ref: false })])
  assert.ok(!existsSync(pidFile), "the service outlived its killed launcher")
}

const folder = await tempFolder()
try {
  const tarball = npm(checkout, "pack", "--pack-destination", folder).trim().split("\n").at(-1)!
  await checkInstalled(join(folder, "from-tarball"), join(folder, tarball))
  console.log("Installed from a tarball: the main job and the console work.")

  const commit = execFileSync("git", ["rev-parse", "HEAD"], { cwd: checkout, encoding: "utf8" }).trim()
  await checkInstalled(join(folder, "from-git"), `git+${pathToFileURL(checkout).href}#${commit}`)
  console.log("Installed from git: the main job and the console work.")
} finally {
  await removeFolder(folder)
}
