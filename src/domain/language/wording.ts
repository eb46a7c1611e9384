import { Schema } from "effect"
import { createInstance } from "i18next"
import { formatsFor, type Formats } from "./formats.ts"
import type { Language } from "./language.ts"
import { Message, type FieldValue } from "./message.ts"
import { canBeSaid } from "./placeholders.ts"
import { sentences } from "./sentences.ts"
import type { Text, Texts } from "./text.ts"

export type Translate<Key extends string> = (key: Key, values?: Readonly<Record<string, FieldValue>>) => string

/** One language's words, for the console and the exports alike. */
export interface Wording {
  readonly language: Language
  readonly formats: Formats
  readonly translate: <Key extends string>(texts: Readonly<Record<Key, Text>>) => Translate<Key>
  /** What cannot be said, such as another recognizer's code, gets the sentence for an unexpected failure. */
  readonly say: (message: Message) => string
}

const resourcesOf = (key: string, forms: Text[number]): Array<[string, unknown]> =>
  typeof forms === "string" ? [[key, forms]] : Object.entries(forms).map(([form, text]) => [`${key}_${form}`, text])

const isMessage = Schema.is(Message)
const areMessages = Schema.is(Schema.Array(Message))
const isList = Schema.is(Schema.Array(Schema.String))

/** Stands in for a brace of a user's text, which i18next could otherwise take for the start of a placeholder. */
const HIDDEN_BRACE = "\uFDD0"

/** Stands in for the quote that ends a name such as ООО «Кедр». In Russian it also closes quotes around the name. */
const LAST_QUOTE = "\uFDD1"
const ENDS_IN_QUOTES = /»$(?<=.«[^«»]*»)/u

/** A Russian date ends in «г.», whose point also ends the sentence. */
const DOUBLED_STOP = /(?<=\d\sг\.)\./gu

const marked = (language: Language, value: string): string =>
  (language === "ru" ? value.replace(ENDS_IN_QUOTES, LAST_QUOTE) : value).replaceAll("{", HIDDEN_BRACE)

const finished = (text: string): string =>
  text
    .replaceAll(HIDDEN_BRACE, "{")
    .replaceAll(`${LAST_QUOTE}»`, "»")
    .replaceAll(LAST_QUOTE, "»")
    .replaceAll(DOUBLED_STOP, "")

export const wordingFor = (language: Language, formats: Formats = formatsFor(language)): Wording => {
  const i18n = createInstance()
  void i18n.init({
    lng: language,
    resources: {},
    initAsync: false,
    keySeparator: false,
    nsSeparator: false,
    // Nothing else is escaped: React escapes what it shows, and a cell of a workbook is plain text.
    interpolation: { escape: (value) => marked(language, value) }
  })

  // A feature's texts are handed to i18next when they are first used, so they load with the feature's own code.
  const namespaces = new Map<Texts, string>()
  const namespaceOf = (texts: Texts): string => {
    const known = namespaces.get(texts)
    if (known !== undefined) return known
    const namespace = `texts-${namespaces.size}`
    const resources = Object.entries(texts).flatMap(([key, [en, ru]]) => resourcesOf(key, language === "en" ? en : ru))
    i18n.addResourceBundle(language, namespace, Object.fromEntries(resources))
    namespaces.set(texts, namespace)
    return namespace
  }

  const translate: Wording["translate"] = (texts) => (key, values) => {
    // A large group's findings and sheets ask for the same plain phrases many thousands of times.
    const plain = values === undefined && texts[key]?.[language === "en" ? 0 : 1]
    if (typeof plain === "string") return plain
    const name: string = key
    const count = values?.["count"]
    const options = { ns: namespaceOf(texts), replace: values ?? {}, ...(typeof count === "number" && { count }) }
    return finished(i18n.t(name, options))
  }

  const say: Wording["say"] = (message) =>
    translate(sentences)(canBeSaid(message) ? message.code : "UNEXPECTED", message.fields)

  const addFormat = (name: string, format: (value: unknown) => string): void =>
    i18n.services.formatter?.add(name, format)
  for (const name of ["money", "number", "day", "time"] as const)
    addFormat(name, (value) => formats[name](String(value)))
  addFormat("list", (value) => (isList(value) ? formats.list(value) : String(value)))
  addFormat("days", (value) => (isList(value) ? formats.list(value.map(formats.day)) : String(value)))
  addFormat("messages", (value) => (areMessages(value) ? value.map(say).join("; ") : String(value)))
  addFormat("message", (value) => (isMessage(value) ? say(value) : String(value)))

  return { language, formats, translate, say }
}

let forPrograms: Wording | undefined

/** The English of the API, the log and the commands, where dates and amounts look as they do in JSON. */
export const apiWording = (): Wording =>
  (forPrograms ??= wordingFor("en", {
    ...formatsFor("en"),
    money: String,
    day: String,
    days: (from, to) => `${from} to ${to}`,
    time: String
  }))

export const inEnglish = (message: Message): string => apiWording().say(message)
