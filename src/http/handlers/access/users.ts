import { Effect } from "effect"
import type { HttpServerRequest } from "effect/http"
import { HttpApiBuilder } from "effect/http-api"
import { Api } from "../../../api/api.ts"
import { Actor, requireAdmin } from "../../../domain/access/actor.ts"
import { oneTimeLink } from "../../../domain/access/sign-in.ts"
import { InvitedUser, IssuedApiToken, type User } from "../../../domain/access/user.ts"
import {
  createApiToken,
  listApiTokens,
  requireSelfOrAdmin,
  revokeApiToken
} from "../../../services/access/api-tokens.ts"
import { changeOwnPassword } from "../../../services/access/passwords.ts"
import { createUser, getUser, inviteUser, listUsers, updateUser } from "../../../services/access/users.ts"
import { once } from "../../../services/operations/idempotency/once.ts"
import { setSessionCookie } from "../../authentication.ts"
import { baseUrlOf } from "../../request-origin.ts"

const withInviteUrl =
  (request: HttpServerRequest.HttpServerRequest) =>
  ({ user, token }: { readonly user: User; readonly token: string }): typeof InvitedUser.Type => ({
    ...user,
    invite_url: oneTimeLink(baseUrlOf(request), "invite", token)
  })

export const usersHandlers = HttpApiBuilder.group(Api, "users", (handlers) =>
  handlers.handleAll({
    me: () => Actor,
    changePassword: ({ payload }) => Effect.flatMap(changeOwnPassword(payload), setSessionCookie),
    list: ({ query }) => listUsers(query),
    create: ({ payload, request }) =>
      once(Effect.map(createUser(payload), withInviteUrl(request)), InvitedUser, () => requireAdmin),
    get: ({ params }) => getUser(params.id),
    update: ({ params, payload }) => updateUser(params.id, payload),
    remove: ({ params }) =>
      updateUser(params.id, { disabled: true }).pipe(Effect.catchTag("EmailTaken", Effect.die), Effect.asVoid),
    invite: ({ params, request }) =>
      once(Effect.map(inviteUser(params.id), withInviteUrl(request)), InvitedUser, () => requireAdmin),
    listTokens: ({ params, query }) => listApiTokens(params.id, query),
    createToken: ({ params, payload }) =>
      once(createApiToken(params.id, payload.name), IssuedApiToken, () => requireSelfOrAdmin(params.id)),
    revokeToken: ({ params }) => revokeApiToken(params.id, params.token_id)
  })
)
