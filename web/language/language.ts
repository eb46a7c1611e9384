import { createInstance } from "i18next"
import { useSyncExternalStore } from "react"

export const languages = { ru: "Русский", en: "English" } as const
export type Language = keyof typeof languages

const STORAGE_KEY = "svod.language"

const isLanguage = (code: string): code is Language => Object.hasOwn(languages, code)

const preferred = (): Language =>
  [localStorage.getItem(STORAGE_KEY) ?? "", ...navigator.languages].map((tag) => tag.slice(0, 2)).find(isLanguage) ??
  "en"

export const i18n = createInstance()
i18n.on("languageChanged", (language) => (document.documentElement.lang = language))
void i18n.init({
  lng: preferred(),
  resources: {},
  initAsync: false,
  keySeparator: false,
  nsSeparator: false,
  // React escapes what it shows.
  interpolation: { escapeValue: false }
})

export const chooseLanguage = (language: Language): void => {
  localStorage.setItem(STORAGE_KEY, language)
  void i18n.changeLanguage(language)
}

const onLanguageChange = (notify: () => void): (() => void) => {
  i18n.on("languageChanged", notify)
  return () => i18n.off("languageChanged", notify)
}

export const useLanguage = (): Language =>
  useSyncExternalStore(onLanguageChange, () => (isLanguage(i18n.language) ? i18n.language : "en"))
