import { randomBytes } from "node:crypto"
import { Console, DateTime, Effect, FileSystem, Layer } from "effect"
import { Command } from "effect/cli"
import { demoCalendar } from "../demo/group/calendar.ts"
import { demoSeller } from "../demo/group/load-wildberries.ts"
import { loadGroup } from "../demo/group/load.ts"
import { startSimulator } from "../demo/wb/simulator.ts"
import { oneTimeLink } from "../domain/access/sign-in.ts"
import { moscowDay } from "../domain/calendar.ts"
import { commandError } from "../domain/command-error.ts"
import { transaction } from "../layers/database/transaction.ts"
import { issueCredential } from "../services/access/credentials.ts"
import { processLayer } from "./assembly.ts"
import { localUrl, serviceLayer } from "./serve.ts"
import { untilStopped } from "./until-stopped.ts"

const runDemo = Effect.gen(function* () {
  yield* Console.log("Loading an invented group…")
  const calendar = demoCalendar(moscowDay(yield* DateTime.now))
  const seller = demoSeller(calendar)
  const simulator = yield* startSimulator({ anySeller: seller })
  const folder = yield* FileSystem.FileSystem.use((fs) => fs.makeTempDirectoryScoped({ prefix: "svod-demo-" })).pipe(
    Effect.mapError(commandError("Cannot make a temporary folder"))
  )
  const adminToken = randomBytes(32).toString("hex")
  // Only the address comes from the environment, so that the demo can never reach a real installation.
  const settings = processLayer({
    SVOD_HOST: process.env["SVOD_HOST"],
    SVOD_PORT: process.env["SVOD_PORT"] ?? "0",
    SVOD_DATA_DIR: folder,
    SVOD_ADMIN_TOKEN: adminToken,
    SVOD_LOG_LEVEL: "Error",
    SVOD_BACKUPS_KEPT: "0",
    WB_BASE_URL: simulator.url,
    WB_RATE_SCALE: "0",
    WB_SYNC_CRON: "off"
  })

  return yield* Effect.gen(function* () {
    const url = yield* localUrl
    const { id, email, password } = yield* loadGroup({ url, adminToken }, calendar, seller)
    const { token } = yield* transaction(issueCredential("sign_in", id))
    yield* Console.log(`The demo is ready. Sign in at ${oneTimeLink(url, "sign-in", token)}`)
    yield* Console.log(`The link works once; after that, use ${email} with the password ${password}`)
    yield* Console.log("Press Ctrl+C to stop the demo and delete its data.")
    return yield* untilStopped
  }).pipe(Effect.provide(Layer.provideMerge(serviceLayer, settings)))
})

export const demo = Command.make("demo", {}, () => Effect.scoped(runDemo)).pipe(
  Command.withDescription("Try Svod on an invented group and a simulated Wildberries, in a throwaway data folder")
)
