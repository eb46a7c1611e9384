import type { Caption } from "./language.ts"

interface EnglishForms {
  readonly one: string
  readonly other: string
}

interface RussianForms {
  readonly one: string
  readonly few: string
  readonly many: string
}

/** One phrase in both languages, so that neither can be forgotten. Plural forms are chosen by the value `count`. */
export type Text = readonly [en: string, ru: string] | readonly [en: EnglishForms, ru: RussianForms]

export type Texts = Readonly<Record<string, Text>>

/** For words that the console shares with the exports. */
export const asText = ({ en, ru }: Caption): Text => [en, ru]

/** For codes that arrive as plain strings, and may be newer than the console. */
export const hasText = <Key extends string>(texts: Readonly<Record<Key, Text>>, key: string): key is Key =>
  Object.hasOwn(texts, key)
