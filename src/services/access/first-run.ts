import { Effect, Schema } from "effect"
import { LinkExpired, type FirstAdministrator } from "../../domain/access/sign-in.ts"
import { UserId } from "../../domain/ids.ts"
import { message } from "../../domain/language/message.ts"
import { explained } from "../../domain/problem.ts"
import { Database } from "../../layers/database/database.ts"
import { advisoryLock } from "../../layers/database/locks.ts"
import { oneRow } from "../../layers/database/rows.ts"
import { snapshot, transaction } from "../../layers/database/transaction.ts"
import { recordChange } from "../audit/record.ts"
import { issueCredential, secretHash } from "./credentials.ts"
import { setPassword } from "./passwords.ts"
import { startSession, type Browser } from "./sessions.ts"
import { actingAs, knownUser, refusingTakenEmail, userEvent } from "./user-rows.ts"

const lacksAdministrator = Database.use((sql) =>
  Effect.map(sql`SELECT FROM users WHERE role = 'admin' AND password_hash IS NOT NULL`, (rows) => rows.length === 0)
)

export const needsSetup = snapshot(lacksAdministrator)

/** The token of a set-up link, for as long as nobody can sign in as an administrator. */
export const issueSetupToken = Effect.gen(function* () {
  const sql = yield* Database
  yield* sql`DELETE FROM credentials WHERE kind = 'setup' AND expires_at < now()`
  return (yield* lacksAdministrator) ? (yield* issueCredential("setup", null)).token : undefined
}).pipe(transaction)

export const createFirstAdministrator = Effect.fn("FirstRun.createAdministrator")(function* (
  { token, name, email, password }: FirstAdministrator,
  browser: Browser
) {
  const sql = yield* Database
  yield* advisoryLock("users")
  const links = yield* sql`
    SELECT FROM credentials WHERE kind = 'setup' AND secret_hash = ${secretHash(token)} AND expires_at > now()`
  if (!(yield* lacksAdministrator)) return yield* new LinkExpired(explained(message("ALREADY_SET_UP")))
  if (links.length === 0) return yield* new LinkExpired(explained(message("SETUP_LINK_WRONG")))
  yield* sql`DELETE FROM credentials WHERE kind = 'setup'`
  const { id } = yield* refusingTakenEmail(
    oneRow(
      Schema.Struct({ id: UserId }),
      sql`INSERT INTO users ${sql.insert({ name, email, role: "admin" })} RETURNING id`
    )
  )
  const user = yield* knownUser(id)
  yield* recordChange({ ...userEvent("USER_CREATE", id), after_value: user }).pipe(
    Effect.andThen(setPassword(id, password)),
    actingAs(user, browser.origin)
  )
  return yield* startSession(id, "setup", browser)
}, transaction)
