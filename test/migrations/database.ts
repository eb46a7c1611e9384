import { readdirSync } from "node:fs"
import { Layer, ManagedRuntime } from "effect"
import { processLayer } from "../../src/cli/assembly.ts"
import { DatabaseAddress } from "../../src/layers/database/address.ts"
import { Database } from "../../src/layers/database/database.ts"
import { migrationStatus, undoLastStep } from "../../src/layers/database/migrations.ts"
import { testSettings } from "../harness/service.ts"
import { describeSchema } from "./describe-schema.ts"

export const FOLDER = new URL("../../migrations/", import.meta.url)

export const steps = readdirSync(FOLDER)
  .filter((file) => file.endsWith(".up.sql"))
  .map((file) => file.replace(".up.sql", ""))
  .toSorted()

/** A connection to a schema that nothing has migrated, unless `env` names one. */
export const openDatabase = (env: Record<string, string> = testSettings()) => {
  const runtime = ManagedRuntime.make(
    Database.layer.pipe(Layer.provide(DatabaseAddress.layer), Layer.provideMerge(processLayer(env)))
  )
  const sql = (text: string, ...values: Array<unknown>) =>
    runtime.runPromise(Database.use((client) => client.unsafe<Record<string, unknown>>(text, values)))
  const undoThrough = async (name: string) => {
    const { applied } = await runtime.runPromise(migrationStatus)
    for (const _ of applied.slice(applied.findIndex((step) => step.endsWith(name))))
      await runtime.runPromise(undoLastStep)
  }
  return {
    env,
    /** Undoes the later steps and then the one whose name ends so. */
    undoThrough,
    run: runtime.runPromise,
    sql,
    describe: () => describeSchema(sql, env["DB_SCHEMA"]!),
    [Symbol.asyncDispose]: () => runtime.dispose()
  }
}
