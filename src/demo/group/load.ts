import { randomBytes } from "node:crypto"
import { Effect, Record } from "effect"
import { Identity } from "../../domain/access/actor.ts"
import { InvitedUser, IssuedApiToken } from "../../domain/access/user.ts"
import { Version } from "../../domain/consolidation/version.ts"
import { LegalEntity } from "../../domain/legal-entity.ts"
import type { Seller } from "../wb/seller.ts"
import type { DemoCalendar } from "./calendar.ts"
import { clientOf } from "./client.ts"
import { companyNames, journalOf } from "./companies.ts"
import { loadBooks, reviewEntries } from "./load-books.ts"
import { loadWildberries } from "./load-wildberries.ts"
import { earlierUploads, latestUploads } from "./uploads.ts"

const addAdministrator = Effect.fnUntraced(function* (url: string, adminToken: string) {
  const send = clientOf(url, adminToken)
  const details = { name: "Финансовый директор", email: "admin@example.com", role: "admin" }
  const { id, email, invite_url } = yield* send("POST /api/v1/users", InvitedUser, details)
  const password = randomBytes(9).toString("base64url")
  const invitation = new URLSearchParams(new URL(invite_url).hash.slice(1)).get("token")
  yield* send("POST /auth/invitation", Identity, { token: invitation, password })
  const { token } = yield* send(`POST /api/v1/users/${id}/tokens`, IssuedApiToken, { name: "Загрузка примера" })
  return { id, email, password, token }
})

/** Fills an empty service through its public API, and gives the administrator who did it. */
export const loadGroup = Effect.fnUntraced(function* (
  service: { readonly url: string; readonly adminToken: string },
  calendar: DemoCalendar,
  seller: Seller
) {
  const administrator = yield* addAdministrator(service.url, service.adminToken)
  const send = clientOf(`${service.url}/api/v1`, administrator.token)
  const entityIds = yield* Effect.all(
    Record.map(companyNames, (name) => Effect.map(send("POST /legal-entities", LegalEntity, { name }), ({ id }) => id))
  )
  for (const [name, role, legal_entity_ids] of [
    ["Главный бухгалтер", "accountant", Object.values(entityIds)],
    ["Менеджер магазина", "viewer", [entityIds.shop]]
  ] as const) {
    yield* send("POST /users", InvitedUser, { name, email: `${role}@example.com`, role, legal_entity_ids })
  }
  const { earlier, quarter, trading } = calendar
  const journals = Record.map(companyNames, (_, company) => journalOf(company, seller, calendar))
  const [closed] = yield* Effect.all(
    [
      loadBooks(send, entityIds, earlier.period, earlierUploads(journals, earlier)),
      loadWildberries(send, entityIds.shop, trading)
    ],
    { concurrency: "unbounded" }
  )
  yield* reviewEntries(send, entityIds, closed, "earlier")
  yield* send(`PATCH ${closed}`, Version, { status: "VERIFIED" })
  const open = yield* loadBooks(send, entityIds, quarter.period, latestUploads(journals, quarter))
  yield* reviewEntries(send, entityIds, open, "latest")
  return administrator
})
