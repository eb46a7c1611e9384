import { formatsFor } from "../../src/domain/language/formats.ts"
import type { Language } from "../../src/domain/language/language.ts"
import type { Text } from "../../src/domain/language/text.ts"
import { wordingFor, type Translate, type Wording } from "../../src/domain/language/wording.ts"
import { useLanguage } from "./language.ts"

/** The browser's own variety of the language, such as en-GB, decides how dates look. */
const inBrowser = (language: Language): Wording =>
  wordingFor(language, formatsFor(navigator.languages.find((tag) => tag.startsWith(`${language}-`)) ?? language))

const wordings = { en: inBrowser("en"), ru: inBrowser("ru") }

export const useWording = (): Wording => wordings[useLanguage()]

export const useTexts = <Key extends string>(texts: Readonly<Record<Key, Text>>): Translate<Key> =>
  useWording().translate(texts)
