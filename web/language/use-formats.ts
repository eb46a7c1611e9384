import { formatsFor, type Formats } from "./formats.ts"
import { useLanguage, type Language } from "./language.ts"

/** The browser's own variety of the language, such as en-GB, decides how dates look. */
const localeOf = (language: Language): string =>
  navigator.languages.find((tag) => tag.startsWith(`${language}-`)) ?? language

const formats = { en: formatsFor(localeOf("en")), ru: formatsFor(localeOf("ru")) }

export const useFormats = (): Formats => formats[useLanguage()]
