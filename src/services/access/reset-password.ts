import { randomBytes } from "node:crypto"
import { Effect, Schema } from "effect"
import { automation } from "../../domain/access/actor.ts"
import { CommandError } from "../../domain/command-error.ts"
import { UserId } from "../../domain/ids.ts"
import { Database } from "../../layers/database/database.ts"
import { allRows } from "../../layers/database/rows.ts"
import { transaction } from "../../layers/database/transaction.ts"
import { resetPassword } from "./passwords.ts"
import { actingAs } from "./user-rows.ts"

const Candidate = Schema.Struct({ id: UserId, email: Schema.String, is_wanted: Schema.Boolean })

/** Gives a locked-out user a generated password. Whoever can reach the database needs no other credentials. */
export const resetToGeneratedPassword = Effect.fn("Passwords.reset")(function* (email: string) {
  const sql = yield* Database
  const candidates = yield* allRows(
    Candidate,
    sql`
      SELECT id, email, lower(email) = lower(${email}) AS is_wanted FROM users
      WHERE NOT disabled AND (lower(email) = lower(${email}) OR role = 'admin') ORDER BY seq`
  )
  const user = candidates.find((candidate) => candidate.is_wanted)
  if (user === undefined) {
    const administrators = candidates.map((candidate) => candidate.email).join(", ") || "none yet"
    return yield* new CommandError({
      message: `No enabled user has the email ${email}. Administrators: ${administrators}.`
    })
  }
  const password = randomBytes(15).toString("base64url")
  yield* resetPassword(user.id, password, { isGenerated: true }).pipe(
    actingAs(automation, { ip: null, user_agent: "svod reset-password" })
  )
  return password
}, transaction)
