import { Schema } from "effect"
import { useSyncExternalStore } from "react"
import { Language } from "../../src/domain/language/language.ts"

export const languages: Record<Language, string> = { ru: "Русский", en: "English" }

const STORAGE_KEY = "svod.language"

const preferred = (): Language =>
  [localStorage.getItem(STORAGE_KEY) ?? "", ...navigator.languages]
    .map((tag) => tag.slice(0, 2))
    .find(Schema.is(Language)) ?? "en"

let chosen = preferred()
document.documentElement.lang = chosen

const listeners = new Set<() => void>()

export const chooseLanguage = (language: Language): void => {
  localStorage.setItem(STORAGE_KEY, language)
  chosen = language
  document.documentElement.lang = language
  for (const notify of listeners) notify()
}

const onLanguageChange = (notify: () => void): (() => void) => {
  listeners.add(notify)
  return () => listeners.delete(notify)
}

export const useLanguage = (): Language => useSyncExternalStore(onLanguageChange, () => chosen)
