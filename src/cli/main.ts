import { NodeRuntime, NodeServices } from "@effect/platform-node"
import { Console, Effect } from "effect"
import { Command } from "effect/cli"
import { release } from "../layers/release.ts"
import { migrate } from "./migrate.ts"
import { serve } from "./serve.ts"

const svod = Command.make("svod").pipe(
  Command.withDescription("Trial balances from 1C and Wildberries reports, kept exact and checked against each other"),
  Command.withSubcommands([serve, migrate])
)

// A closed terminal must stop the embedded database too.
process.on("SIGHUP", () => process.emit("SIGTERM", "SIGTERM"))

Command.run(svod, { version: release }).pipe(
  Effect.catchTag(["CommandError", "DataFolderInUse", "ServiceUnavailable"], ({ message }) => {
    process.exitCode = 1
    return Console.error(message)
  }),
  Effect.provide(NodeServices.layer),
  NodeRuntime.runMain
)
