import { join } from "node:path"
import { Effect } from "effect"
import { CommandError } from "../../domain/command-error.ts"
import { SECRET_KEY, storedSecret } from "../../layers/data-folder.ts"
import { Database } from "../../layers/database/database.ts"
import { settleSqlErrors } from "../../layers/database/transaction.ts"
import { Settings } from "../../layers/settings/settings.ts"

/** A new key in place of a lost one would turn every stored token into noise, with nothing to say why. */
export const refuseLostSecretKey = Effect.gen(function* () {
  const sql = yield* Database
  const { dataDir, secretKey, databaseUrl } = yield* Settings
  if (secretKey !== undefined || databaseUrl !== undefined) return
  if ((yield* storedSecret(dataDir, SECRET_KEY)) !== undefined) return
  if ((yield* sql`SELECT WHERE to_regclass('wb_accounts') IS NOT NULL`).length === 0) return

  const path = join(dataDir, SECRET_KEY)
  if ((yield* sql`SELECT FROM wb_accounts WHERE token_encrypted IS NOT NULL LIMIT 1`).length === 0) {
    return yield* Effect.logWarning(`${path} is missing or damaged. No token needs it, so the service makes a new one.`)
  }
  return yield* new CommandError({
    message:
      `${path} is missing or damaged, and the Wildberries tokens cannot be read without it. Take it from a backup ` +
      `(tar -xzf BACKUP ${SECRET_KEY}), or set SVOD_SECRET_KEY if they were stored with that. If it is gone for good, ` +
      "write any 64 hex digits into the file and enter the tokens again."
  })
}).pipe(settleSqlErrors)
