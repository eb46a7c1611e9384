import { Console, Effect, Layer } from "effect"
import { Command } from "effect/cli"
import { DatabaseAddress } from "../layers/database/address.ts"
import { Database } from "../layers/database/database.ts"
import { migrateUp, migrationStatus, undoLastStep } from "../layers/database/migrations.ts"
import { processLayer } from "./assembly.ts"

const database = Database.layer.pipe(
  Layer.provide(DatabaseAddress.layer),
  Layer.provideMerge(processLayer(process.env))
)

const sharedDatabase = Database.layer.pipe(
  Layer.provide(DatabaseAddress.layerShared),
  Layer.provide(processLayer(process.env))
)

const up = Command.make("up", {}, () =>
  Effect.flatMap(migrateUp, (steps) =>
    Console.log(steps.length === 0 ? "The database is up to date." : steps.map((step) => `Applied ${step}`).join("\n"))
  ).pipe(Effect.provide(database))
).pipe(Command.withDescription("Apply every pending step"))

const down = Command.make("down", {}, () =>
  Effect.flatMap(undoLastStep, (step) =>
    Console.log(step === undefined ? "There is no step to undo." : `Undid ${step}`)
  ).pipe(Effect.provide(database))
).pipe(Command.withDescription("Undo the last step, unless that would destroy data"))

const status = Command.make("status", {}, () =>
  Effect.flatMap(migrationStatus, ({ applied, pending }) =>
    Console.log([...applied.map((step) => `applied  ${step}`), ...pending.map((step) => `pending  ${step}`)].join("\n"))
  ).pipe(Effect.provide(sharedDatabase))
).pipe(Command.withDescription("List the steps, applied and pending"))

export const migrate = Command.make("migrate").pipe(
  Command.withDescription("Change or show the database's schema"),
  Command.withSubcommands([up, down, status])
)
