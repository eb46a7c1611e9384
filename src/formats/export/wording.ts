import type { Day } from "../../domain/calendar.ts"
import { formatsFor } from "../../domain/language/formats.ts"
import type { Language } from "../../domain/language/language.ts"
import { wordingFor, type Wording } from "../../domain/language/wording.ts"

/** A workbook prints dates in digits, as accounting papers do. */
const onPaper = (language: Language): Wording => {
  const day = (iso: Day): string => (language === "ru" ? iso.split("-").toReversed().join(".") : iso)
  return wordingFor(language, { ...formatsFor(language), day, days: (from, to) => `${day(from)} – ${day(to)}` })
}

export const exportWordings: Record<Language, Wording> = { en: onPaper("en"), ru: onPaper("ru") }
