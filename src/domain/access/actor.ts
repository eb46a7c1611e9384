import { Context, Effect, Schema } from "effect"
import { Forbidden } from "../errors.ts"
import { LegalEntityId, UserId } from "../ids.ts"
import { type Message, message } from "../language/message.ts"
import { explained } from "../problem.ts"

export const Role = Schema.Literals(["admin", "accountant", "viewer"])
export type Role = typeof Role.Type

export const Identity = Schema.Struct({
  id: UserId,
  name: Schema.String,
  role: Role,
  legal_entity_ids: Schema.Array(LegalEntityId)
}).annotate({ identifier: "Identity" })
export type Identity = typeof Identity.Type

/** Where a request came from, as the audit log records it. */
export interface Origin {
  readonly ip: string | null
  readonly user_agent: string | null
}

/** Whoever is making the present request. */
export class Actor extends Context.Service<Actor, Identity & Origin>()("svod/Actor") {}

/** The holder of SVOD_ADMIN_TOKEN, or the operator at the command line. It has no row among the users. */
export const automation: Identity = {
  id: UserId.make("00000000-0000-4000-8000-000000000000"),
  name: "Automation",
  role: "admin",
  legal_entity_ids: []
}

/** Whoever failed to sign in, as the audit log calls them. */
export const visitor: Identity = {
  id: UserId.make("00000000-0000-4000-8000-000000000001"),
  name: "Visitor",
  role: "viewer",
  legal_entity_ids: []
}

export const canSee = (actor: Identity, entityId: LegalEntityId): boolean =>
  actor.role === "admin" || actor.legal_entity_ids.includes(entityId)

const requireRole = Effect.fnUntraced(function* (roles: ReadonlyArray<Role>, refusal: Message) {
  const { role } = yield* Actor
  if (!roles.includes(role)) return yield* new Forbidden(explained(refusal))
})

export const requireEditor = requireRole(["admin", "accountant"], message("VIEWER_ONLY_READS"))

export const requireAdmin = requireRole(["admin"], message("ADMINISTRATOR_ONLY"))
