import { Console, Effect } from "effect"
import { Command } from "effect/cli"
import { migrationStatus, undoLastStep } from "../layers/database/migrations.ts"
import { migrateAfterBackup } from "../services/operations/backup/automatic.ts"
import { ownDatabase, sharedDatabase } from "./command-layers.ts"

const up = Command.make("up", {}, () =>
  Effect.flatMap(migrateAfterBackup, (steps) =>
    Console.log(steps.length === 0 ? "The database is up to date." : steps.map((step) => `Applied ${step}`).join("\n"))
  ).pipe(Effect.provide(ownDatabase(process.env)))
).pipe(Command.withDescription("Apply every pending step"))

const down = Command.make("down", {}, () =>
  Effect.flatMap(undoLastStep, (step) =>
    Console.log(step === undefined ? "There is no step to undo." : `Undid ${step}`)
  ).pipe(Effect.provide(ownDatabase(process.env)))
).pipe(Command.withDescription("Undo the last step, unless that would destroy data"))

const status = Command.make("status", {}, () =>
  Effect.flatMap(migrationStatus, ({ applied, pending }) =>
    Console.log([...applied.map((step) => `applied  ${step}`), ...pending.map((step) => `pending  ${step}`)].join("\n"))
  ).pipe(Effect.provide(sharedDatabase(process.env)))
).pipe(Command.withDescription("List the steps, applied and pending"))

export const migrate = Command.make("migrate").pipe(
  Command.withDescription("Change or show the database's schema"),
  Command.withSubcommands([up, down, status])
)
