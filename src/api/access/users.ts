import { Schema } from "effect"
import { HttpApiEndpoint, HttpApiGroup, HttpApiSchema, OpenApi } from "effect/http-api"
import { Identity } from "../../domain/access/actor.ts"
import { PasswordChange, TooManyAttempts, WrongPassword } from "../../domain/access/sign-in.ts"
import {
  ApiToken,
  EmailTaken,
  InvitedUser,
  IssuedApiToken,
  LastAdministrator,
  NewUser,
  User,
  UserChanges
} from "../../domain/access/user.ts"
import { Forbidden, NotFound } from "../../domain/errors.ts"
import { TokenId, UserId } from "../../domain/ids.ts"
import { Page, pageQuery } from "../../domain/page.ts"
import { ChangedMeanwhile } from "../../domain/revision.ts"
import { Name } from "../../domain/text.ts"
import { bodyErrors, parameterErrors, ifMatchHeader } from "../conventions.ts"
import { Idempotency } from "../idempotency.ts"

const params = { id: UserId }
const lookupErrors = [...parameterErrors, Forbidden, NotFound] as const

export const usersApi = HttpApiGroup.make("users")
  .add(
    HttpApiEndpoint.get("me", "/me", { success: Identity }).annotate(
      OpenApi.Summary,
      "Read your own role and entities"
    ),
    HttpApiEndpoint.put("changePassword", "/me/password", {
      payload: PasswordChange,
      error: [...bodyErrors, NotFound, WrongPassword, TooManyAttempts]
    }).annotate(OpenApi.Summary, "Change your password and end your other sessions"),
    HttpApiEndpoint.get("list", "/users", {
      query: pageQuery,
      success: Page(User),
      error: [...parameterErrors, Forbidden]
    }).annotate(OpenApi.Summary, "List users"),
    HttpApiEndpoint.post("create", "/users", {
      payload: NewUser,
      success: InvitedUser.pipe(HttpApiSchema.status(201)),
      error: [...bodyErrors, Forbidden, EmailTaken]
    })
      .middleware(Idempotency)
      .annotate(OpenApi.Summary, "Add a user and get their one-time invitation link"),
    HttpApiEndpoint.get("get", "/users/:id", { params, success: User, error: lookupErrors }).annotate(
      OpenApi.Summary,
      "Read a user"
    ),
    HttpApiEndpoint.patch("update", "/users/:id", {
      params,
      payload: UserChanges,
      success: User,
      headers: ifMatchHeader,
      error: [...bodyErrors, Forbidden, NotFound, EmailTaken, LastAdministrator, ChangedMeanwhile]
    }).annotate(OpenApi.Summary, "Change, disable or enable a user"),
    HttpApiEndpoint.delete("remove", "/users/:id", {
      params,
      headers: ifMatchHeader,
      error: [...lookupErrors, LastAdministrator, ChangedMeanwhile]
    }).annotate(OpenApi.Summary, "Disable a user and revoke their tokens; their history stays"),
    HttpApiEndpoint.post("invite", "/users/:id/invitation", {
      params,
      success: InvitedUser.pipe(HttpApiSchema.status(201)),
      error: lookupErrors
    })
      .middleware(Idempotency)
      .annotate(OpenApi.Summary, "Get a new link with which the user sets a password"),
    HttpApiEndpoint.get("listTokens", "/users/:id/tokens", {
      params,
      query: pageQuery,
      success: Page(ApiToken),
      error: lookupErrors
    }).annotate(OpenApi.Summary, "List a user's API tokens"),
    HttpApiEndpoint.post("createToken", "/users/:id/tokens", {
      params,
      payload: Schema.Struct({ name: Name }),
      success: IssuedApiToken.pipe(HttpApiSchema.status(201)),
      error: [...bodyErrors, Forbidden, NotFound]
    })
      .middleware(Idempotency)
      .annotate(OpenApi.Summary, "Make an API token, which is shown only once"),
    HttpApiEndpoint.delete("revokeToken", "/users/:id/tokens/:token_id", {
      params: { ...params, token_id: TokenId },
      headers: ifMatchHeader,
      error: [...lookupErrors, ChangedMeanwhile]
    }).annotate(OpenApi.Summary, "Revoke an API token")
  )
  .annotate(OpenApi.Title, "Users and tokens")
