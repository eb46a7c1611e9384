import type { Message } from "./message.ts"
import { sentences, type Code } from "./sentences.ts"
import { hasText } from "./text.ts"

/** The name and the format of each placeholder, such as `{{amount, money}}`. */
export const placeholdersIn = (sentence: string): Array<{ name: string; format: string | undefined }> =>
  [...sentence.matchAll(/\{\{(\w+)(?:, (\w+))?\}\}/gu)].map(([, name = "", format]) => ({ name, format }))

/** False for a code from another program or release that has no sentence here, or lacks a field of it. */
export const canBeSaid = (message: Message): message is Message & { readonly code: Code } => {
  if (!hasText(sentences, message.code)) return false
  const [english] = sentences[message.code]
  const needed = placeholdersIn(typeof english === "string" ? english : english.other)
  return needed.every(({ name }) => name in message.fields)
}
