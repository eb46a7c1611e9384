import { Schema } from "effect"
import { message } from "../language/message.ts"
import { Problem } from "../problem.ts"
import { Name, text } from "../text.ts"
import { Email } from "./user.ts"

export const SESSION_DAYS = 14

export const KNOWN_BROWSER_DAYS = 365

export type SignInMethod = "password" | "invitation" | "setup" | "link"

export type SignInFailure =
  | "wrong_password"
  | "wrong_current_password"
  | "unknown_email"
  | "user_disabled"
  | "too_many_attempts"

const NewPassword = text(200).check(
  Schema.isMinLength(10, {
    expected: "at least 10 characters",
    explanation: message("PASSWORD_TOO_SHORT", { minimum: 10 })
  })
)

const LinkToken = text(200)

export const PasswordSignIn = Schema.Struct({ email: Email, password: text(200) })
export type PasswordSignIn = typeof PasswordSignIn.Type

export const LinkSignIn = Schema.Struct({ token: LinkToken })

export const Invitation = Schema.Struct({ name: Schema.String, email: Schema.String })

export const InvitationAcceptance = Schema.Struct({ token: LinkToken, password: NewPassword })
export type InvitationAcceptance = typeof InvitationAcceptance.Type

export const FirstAdministrator = Schema.Struct({ token: LinkToken, name: Name, email: Email, password: NewPassword })
export type FirstAdministrator = typeof FirstAdministrator.Type

export const PasswordChange = Schema.Struct({ current_password: text(200), new_password: NewPassword })
export type PasswordChange = typeof PasswordChange.Type

/** The token follows "#", which browsers keep to themselves, so no proxy logs it. */
export const oneTimeLink = (origin: string, page: "setup" | "invite" | "sign-in", token: string): string =>
  `${origin}/${page}#token=${token}`

export class WrongPassword extends Problem<WrongPassword>()(
  "WrongPassword",
  { code: "WRONG_PASSWORD", status: 401, title: "Wrong email or password" },
  {}
) {}

export class LinkExpired extends Problem<LinkExpired>()(
  "LinkExpired",
  { code: "LINK_EXPIRED", status: 410, title: "Link no longer valid" },
  {}
) {}

export class TooManyAttempts extends Problem<TooManyAttempts>()(
  "TooManyAttempts",
  { code: "TOO_MANY_ATTEMPTS", status: 429, title: "Too many attempts" },
  {}
) {}
