import { Console, Effect, Layer } from "effect"
import { Argument, Command } from "effect/cli"
import { requireCurrentSchema } from "../layers/database/migrations.ts"
import { passwordsLayer } from "../layers/passwords.ts"
import { resetToGeneratedPassword } from "../services/access/reset-password.ts"
import { sharedDatabase } from "./command-layers.ts"

const email = Argument.String("email").pipe(Argument.withDescription("The user's email address"))

export const resetPassword = Command.make("reset-password", { email }, (args) =>
  Effect.gen(function* () {
    yield* requireCurrentSchema
    const password = yield* resetToGeneratedPassword(args.email)
    yield* Console.log(`The new password of ${args.email} is: ${password}`)
  }).pipe(Effect.provide(Layer.merge(sharedDatabase(process.env), passwordsLayer)))
).pipe(Command.withDescription("Give a locked-out user a new password and end their sessions"))
