import { Schema } from "effect"

/** Stops a command with one line that tells the operator what is wrong and what to do. */
export class CommandError extends Schema.TaggedError<CommandError>()("CommandError", { message: Schema.String }) {}

/** In the words of Node, of SQLite or of PostgreSQL, or in our own. */
export const saysDiskIsFull = (cause: unknown): boolean =>
  /ENOSPC|EDQUOT|disk is full|No space left/u.test(String(cause)) ||
  (cause instanceof Error && cause.cause !== undefined && saysDiskIsFull(cause.cause))

export const commandError =
  (context: string) =>
  (cause: unknown): CommandError => {
    const words = cause instanceof Error ? cause.message : String(cause)
    const isUnsaid = saysDiskIsFull(cause) && !words.includes("disk is full")
    return new CommandError({ message: `${context}: ${isUnsaid ? `the disk is full (${words})` : words}` })
  }
