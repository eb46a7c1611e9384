import { NodeRuntime, NodeServices } from "@effect/platform-node"
import { Console, Effect } from "effect"
import { Command } from "effect/cli"
import { release } from "../layers/release.ts"
import { backup, restore } from "./backup.ts"
import { demo } from "./demo.ts"
import { inspect } from "./inspect.ts"
import { migrate } from "./migrate.ts"
import { recognizerCommand } from "./recognizer.ts"
import { resetPassword } from "./reset-password.ts"
import { serve } from "./serve.ts"
import { teardown } from "./until-stopped.ts"

const svod = Command.make("svod").pipe(
  Command.withDescription("Trial balances from 1C and Wildberries reports, kept exact and checked against each other"),
  Command.withSubcommands([serve, demo, recognizerCommand, inspect, migrate, backup, restore, resetPassword])
)

// A closed terminal or a killed launcher must stop the service, and with it the embedded database.
for (const event of ["SIGHUP", "disconnect"]) process.on(event, () => process.emit("SIGTERM", "SIGTERM"))
process.channel?.unref()

Command.run(svod, { version: release }).pipe(
  Effect.catchTag(["CommandError", "DataFolderInUse", "ServiceUnavailable"], ({ message }) => {
    process.exitCode = 1
    return Console.error(message)
  }),
  Effect.provide(NodeServices.layer),
  NodeRuntime.runMain({ teardown })
)
