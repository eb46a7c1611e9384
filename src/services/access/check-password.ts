import { Effect, Schema } from "effect"
import { Password } from "effect/crypto"
import { visitor, type Origin } from "../../domain/access/actor.ts"
import { hasOwnTries, mayTry, WINDOW_MINUTES } from "../../domain/access/lock-out.ts"
import { TooManyAttempts, WrongPassword, type SignInFailure } from "../../domain/access/sign-in.ts"
import type { Change } from "../../domain/audit/event.ts"
import { UserId } from "../../domain/ids.ts"
import { message } from "../../domain/language/message.ts"
import { explained } from "../../domain/problem.ts"
import { Database } from "../../layers/database/database.ts"
import { advisoryLock } from "../../layers/database/locks.ts"
import { oneRow, optionalRow } from "../../layers/database/rows.ts"
import { transaction } from "../../layers/database/transaction.ts"
import { recordChange } from "../audit/record.ts"
import { secretHash } from "./credentials.ts"
import { findKnownBrowser } from "./known-browsers.ts"
import { actingAs, userEvent } from "./user-rows.ts"

/** For one account and one cause. All addresses without an account count as one, so guessing cannot flood the log. */
const FAILURES_RECORDED_PER_HOUR = 10

export interface Attempt {
  readonly email: string
  readonly password: string
  readonly origin: Origin
  /** The secret that the browser keeps, or that the user is signed in already. */
  readonly proof: { readonly browserSecret: string } | "session"
}

const SigningInUser = Schema.Struct({
  id: UserId,
  disabled: Schema.Boolean,
  password_hash: Schema.NullOr(Schema.String),
  is_just_reset: Schema.Boolean,
  is_generated_password: Schema.Boolean
})
type SigningInUser = typeof SigningInUser.Type

const findAccount = Effect.fnUntraced(function* ({ email, password }: Attempt) {
  const sql = yield* Database
  return yield* optionalRow(
    SigningInUser,
    sql`
      SELECT id, disabled, password_hash, reset.user_id IS NOT NULL AS is_just_reset,
             generated_hash IS NOT DISTINCT FROM ${secretHash(password)} AS is_generated_password
      FROM users LEFT JOIN password_resets reset ON user_id = id AND expires_at > now()
      WHERE lower(email) = lower(${email})`
  )
})

const recognize = Effect.fnUntraced(function* ({ proof }: Attempt, account: SigningInUser | undefined) {
  if (account === undefined) return null
  return proof === "session" ? account.id : ((yield* findKnownBrowser(proof.browserSecret, account.id)) ?? null)
})

/** Counted and committed before the password is checked, so that parallel guesses cannot outrun the limit. */
const countAttempt = Effect.fnUntraced(function* (attempt: Attempt) {
  const sql = yield* Database
  const { email, origin } = attempt
  const account = yield* findAccount(attempt)
  const knownAs = yield* recognize(attempt, account)
  yield* advisoryLock("sign-in attempts")
  yield* sql`DELETE FROM sign_in_attempts WHERE at < now() - make_interval(mins => ${WINDOW_MINUTES})`
  const tries = yield* oneRow(
    Schema.Struct({
      by_email: Schema.Int,
      by_address: Schema.Int,
      by_this_browser: Schema.Int,
      by_known_browsers: Schema.Int
    }),
    sql`
      SELECT count(*) FILTER (WHERE known_as IS NULL AND email = lower(${email}))::int AS by_email,
             count(*) FILTER (WHERE known_as IS NULL AND ip = ${origin.ip})::int AS by_address,
             count(*) FILTER (WHERE known_as = ${knownAs}::uuid)::int AS by_this_browser,
             count(*) FILTER (WHERE known_as IS NOT NULL AND email = lower(${email}))::int AS by_known_browsers
      FROM sign_in_attempts`
  )
  const applicant = {
    isKnownBrowser: knownAs !== null,
    isJustReset: account?.is_just_reset ?? false,
    hasGeneratedPassword: account?.is_generated_password ?? false
  }
  const isAllowed = mayTry(applicant, tries)
  const countedAs = hasOwnTries(applicant, tries) ? knownAs : null
  if (isAllowed) {
    yield* sql`INSERT INTO sign_in_attempts (email, ip, known_as) VALUES (lower(${email}), ${origin.ip}, ${countedAs}::uuid)`
  }
  return { account, countedAs, isAllowed }
}, transaction)

/** People type passwords into the wrong field, so an unknown address is kept only if its domain is some user's. */
const emailToRecord = Effect.fnUntraced(function* ({ email, password }: Attempt) {
  const sql = yield* Database
  const colleagues = yield* sql`
    SELECT FROM users WHERE split_part(lower(email), '@', 2) = split_part(lower(${email}), '@', 2) LIMIT 1`
  return colleagues.length > 0 && email !== password ? { email } : {}
})

const unknownUserEvent: Change = { ...userEvent("SIGN_IN_FAIL", visitor.id), object_type: "unknown_user" }

const recordFailure = Effect.fnUntraced(function* (
  attempt: Attempt,
  account: SigningInUser | undefined,
  cause: SignInFailure
) {
  const sql = yield* Database
  const event = account === undefined ? unknownUserEvent : userEvent("SIGN_IN_FAIL", account.id)
  yield* advisoryLock(`failed sign-ins of ${event.object_id}`)
  const recorded = yield* sql`
    SELECT FROM audit_events
    WHERE section = 'ACCESS' AND object_id = ${event.object_id} AND at > now() - interval '1 hour'
      AND action = 'SIGN_IN_FAIL' AND after_value ->> 'cause' = ${cause}`
  if (recorded.length >= FAILURES_RECORDED_PER_HOUR) return
  const after_value = {
    cause,
    ...(account === undefined && (yield* emailToRecord(attempt))),
    ...(recorded.length + 1 === FAILURES_RECORDED_PER_HOUR && { log_limit_reached: true })
  }
  yield* recordChange({ ...event, after_value }).pipe(actingAs(visitor, attempt.origin))
}, transaction)

const causeOfFailure = (attempt: Attempt, account: SigningInUser | undefined): SignInFailure => {
  if (account === undefined) return "unknown_email"
  if (account.disabled) return "user_disabled"
  return attempt.proof === "session" ? "wrong_current_password" : "wrong_password"
}

/** Only the applicant's own tries: a known browser's sign-in must not give strangers ten more guesses. */
const forgetOwnTries = Effect.fnUntraced(function* (email: string, countedAs: string | null) {
  const sql = yield* Database
  yield* sql`DELETE FROM sign_in_attempts WHERE email = lower(${email}) AND known_as IS NOT DISTINCT FROM ${countedAs}::uuid`
}, transaction)

/** Gives the id of the user whose password this is. */
export const checkPassword = Effect.fnUntraced(function* (attempt: Attempt) {
  const { account, countedAs, isAllowed } = yield* countAttempt(attempt)
  const isSignedIn = attempt.proof === "session"
  if (!isAllowed) {
    yield* recordFailure(attempt, account, "too_many_attempts")
    const pause = isSignedIn ? "PASSWORD_CHANGE_PAUSED" : "SIGN_IN_PAUSED"
    return yield* new TooManyAttempts(explained(message(pause, { minutes: WINDOW_MINUTES })))
  }
  const hasher = yield* Password.Password
  const hash = account?.password_hash ?? undefined
  // An unknown address costs a hash too, so that timing does not tell who has an account.
  const matches = yield* Effect.orDie(
    hash === undefined ? Effect.as(hasher.hash(attempt.password), false) : hasher.verify(attempt.password, hash)
  )
  if (matches && account?.disabled === false)
    return yield* Effect.as(forgetOwnTries(attempt.email, countedAs), account.id)
  yield* recordFailure(attempt, account, causeOfFailure(attempt, account))
  return yield* new WrongPassword(explained(message(isSignedIn ? "WRONG_CURRENT_PASSWORD" : "WRONG_PASSWORD")))
})
