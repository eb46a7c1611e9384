import { Schema } from "effect"

/** Stops a command with one line that tells the operator what is wrong and what to do. */
export class CommandError extends Schema.TaggedError<CommandError>()("CommandError", { message: Schema.String }) {}

export const commandError =
  (context: string) =>
  (cause: unknown): CommandError =>
    new CommandError({ message: `${context}: ${cause instanceof Error ? cause.message : String(cause)}` })
