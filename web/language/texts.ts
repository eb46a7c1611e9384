import { i18n, useLanguage } from "./language.ts"
import type { Text, Texts } from "./text.ts"

export type Translate<Key extends string> = (key: Key, values?: Record<string, string | number>) => string

const namespaces = new Map<Texts, string>()

const resourcesOf = (key: string, forms: Text[number]): Array<[string, unknown]> =>
  typeof forms === "string" ? [[key, forms]] : Object.entries(forms).map(([form, text]) => [`${key}_${form}`, text])

/** Hands a feature's texts to i18next when they are first used, so they load with the feature's own code. */
const namespaceOf = (texts: Texts): string => {
  const known = namespaces.get(texts)
  if (known !== undefined) return known
  const namespace = `texts-${namespaces.size}`
  for (const [language, column] of [
    ["en", 0],
    ["ru", 1]
  ] as const) {
    const resources = Object.entries(texts).flatMap(([key, text]) => resourcesOf(key, text[column]))
    i18n.addResourceBundle(language, namespace, Object.fromEntries(resources))
  }
  namespaces.set(texts, namespace)
  return namespace
}

export const useTexts = <Key extends string>(texts: Readonly<Record<Key, Text>>): Translate<Key> => {
  const lng = useLanguage()
  const ns = namespaceOf(texts)
  return (key, values = {}) => {
    const name: string = key
    const count = values["count"]
    return i18n.t(name, { lng, ns, replace: values, ...(typeof count === "number" && { count }) })
  }
}

/** For codes that arrive as plain strings, and may be newer than the console. */
export const hasText = <Key extends string>(texts: Readonly<Record<Key, Text>>, key: string): key is Key =>
  Object.hasOwn(texts, key)
