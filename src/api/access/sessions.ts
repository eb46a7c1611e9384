import { Schema } from "effect"
import { HttpApiEndpoint, HttpApiGroup, OpenApi } from "effect/http-api"
import { Identity } from "../../domain/access/actor.ts"
import {
  FirstAdministrator,
  Invitation,
  InvitationAcceptance,
  LinkExpired,
  LinkSignIn,
  PasswordSignIn,
  TooManyAttempts,
  WrongPassword
} from "../../domain/access/sign-in.ts"
import { EmailTaken } from "../../domain/access/user.ts"
import { Forbidden, InternalError, ServiceUnavailable } from "../../domain/errors.ts"
import { bodyErrors } from "../conventions.ts"

const serverErrors = [InternalError, ServiceUnavailable] as const
const formErrors = [...bodyErrors, ...serverErrors, Forbidden] as const

/** The routes that give a browser its cookie, and so cannot ask for one. */
export const sessionsApi = HttpApiGroup.make("sessions")
  .add(
    HttpApiEndpoint.get("current", "/session", {
      success: Schema.Struct({ needs_setup: Schema.Boolean, user: Schema.NullOr(Identity) }),
      error: serverErrors
    }).annotate(OpenApi.Summary, "Ask who is signed in, and whether Svod has been set up"),
    HttpApiEndpoint.post("setUp", "/setup", {
      payload: FirstAdministrator,
      success: Identity,
      error: [...formErrors, LinkExpired, EmailTaken]
    }).annotate(OpenApi.Summary, "Create the first administrator with the token of the set-up link"),
    HttpApiEndpoint.post("readInvitation", "/invitation/check", {
      payload: LinkSignIn,
      success: Invitation,
      error: [...bodyErrors, ...serverErrors, LinkExpired]
    }).annotate(OpenApi.Summary, "Ask whom an invitation link is for, without using it up"),
    HttpApiEndpoint.post("acceptInvitation", "/invitation", {
      payload: InvitationAcceptance,
      success: Identity,
      error: [...formErrors, LinkExpired]
    }).annotate(OpenApi.Summary, "Set a password with the token of an invitation link"),
    HttpApiEndpoint.post("signIn", "/sign-in", {
      payload: PasswordSignIn,
      success: Identity,
      error: [...formErrors, WrongPassword, TooManyAttempts]
    }).annotate(OpenApi.Summary, "Sign in with a password"),
    HttpApiEndpoint.post("signInByLink", "/sign-in-link", {
      payload: LinkSignIn,
      success: Identity,
      error: [...formErrors, LinkExpired]
    }).annotate(OpenApi.Summary, "Sign in with the token of the link that the demo prints"),
    HttpApiEndpoint.post("signOut", "/sign-out", { error: [...serverErrors, Forbidden] }).annotate(
      OpenApi.Summary,
      "End the session"
    )
  )
  .prefix("/auth")
  .annotate(OpenApi.Title, "Signing in")
