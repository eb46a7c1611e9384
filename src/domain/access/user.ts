import { Schema, Struct } from "effect"
import { Timestamp } from "../calendar.ts"
import { LegalEntityId, TokenId, UserId } from "../ids.ts"
import { message } from "../language/message.ts"
import { Problem } from "../problem.ts"
import { Revision } from "../revision.ts"
import { Name, text } from "../text.ts"
import { Role } from "./actor.ts"

export const Email = text(254).check(
  Schema.isPattern(/^[^\s@]+@[^\s@]+$/u, { expected: "an email address", explanation: message("NOT_AN_EMAIL") })
)

const Details = Schema.Struct({
  name: Name,
  email: Email,
  role: Role,
  legal_entity_ids: Schema.Array(LegalEntityId).check(Schema.isMaxLength(1000))
})

export const User = Schema.Struct({
  id: UserId,
  ...Details.fields,
  status: Schema.Literals(["invited", "active", "disabled"]),
  created_at: Timestamp,
  revision: Revision
}).annotate({ identifier: "User" })
export type User = typeof User.Type

export const InvitedUser = Schema.Struct({ ...User.fields, invite_url: Schema.String })

export const NewUser = Schema.Struct({
  ...Details.fields,
  legal_entity_ids: Schema.optionalKey(Details.fields.legal_entity_ids)
})
export type NewUser = typeof NewUser.Type

export const UserChanges = Schema.Struct({ ...Details.fields, disabled: Schema.Boolean }).mapFields(
  Struct.map(Schema.optionalKey)
)
export type UserChanges = typeof UserChanges.Type

export const ApiToken = Schema.Struct({
  id: TokenId,
  name: Schema.String,
  created_at: Timestamp,
  revision: Revision
}).annotate({ identifier: "ApiToken" })

export const IssuedApiToken = Schema.Struct({ ...ApiToken.fields, token: Schema.String })

export class EmailTaken extends Problem<EmailTaken>()(
  "EmailTaken",
  { code: "EMAIL_TAKEN", status: 409, title: "Email address taken" },
  {}
) {}

export class LastAdministrator extends Problem<LastAdministrator>()(
  "LastAdministrator",
  { code: "LAST_ADMINISTRATOR", status: 409, title: "Last administrator" },
  {}
) {}
