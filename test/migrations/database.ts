import { readdirSync } from "node:fs"
import { Layer, ManagedRuntime } from "effect"
import { processLayer } from "../../src/cli/assembly.ts"
import { Format1 } from "../../src/domain/consolidation/frozen/format-1.ts"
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
    /** Leaves of each verified version the results of the first format, so that the steps since then can be undone. */
    dropStatements: () =>
      sql(`DO $$ BEGIN
        SET LOCAL session_replication_role = replica;
        DELETE FROM frozen_parts WHERE result <> ALL('{${Object.keys(Format1.fields).join()}}');
        UPDATE frozen_parts SET content = substr(content, 2) WHERE result = 'trial_balance' AND position = 0 AND format > 1;
        UPDATE frozen_parts last SET content = substr(content, 1, length(content) - 1)
        WHERE result = 'trial_balance' AND format > 1 AND position = (
          SELECT max(position) FROM frozen_parts WHERE version_id = last.version_id AND result = last.result);
        UPDATE frozen_parts SET format = 1;
        DELETE FROM entry_decisions;
        DELETE FROM audit_events WHERE action = 'GROUP_ENTRY_UPDATE';
      END $$`),
    run: runtime.runPromise,
    sql,
    describe: () => describeSchema(sql, env["DB_SCHEMA"]!),
    [Symbol.asyncDispose]: () => runtime.dispose()
  }
}
