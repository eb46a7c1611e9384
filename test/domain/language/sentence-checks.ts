import { globSync, readFileSync } from "node:fs"
import { placeholdersIn } from "../../../src/domain/language/placeholders.ts"
import type { Text, Texts } from "../../../src/domain/language/text.ts"

// Each check gives the codes at fault, so that it can also be shown a faulty table.

const formsOf = (text: Text[number]) => (typeof text === "string" ? [text] : Object.values(text))

const failing = (texts: Texts, isFaulty: (text: Text, code: string) => boolean) =>
  Object.keys(texts).filter((code) => isFaulty(texts[code]!, code))

/** The product's code, without the sentences themselves. */
export const readSources = (pattern = "{src,web}/**/*.{ts,tsx}") =>
  globSync(pattern, { exclude: ["src/domain/language/sentences/**", "src/demo/**"] })
    .map((path) => readFileSync(path, "utf8"))
    .join("\n")

const STRING_OR_COMMENT = /("(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*')|\/\*[^]*?\*\/|\/\/.*/gu
const withoutComments = (source: string) => source.replaceAll(STRING_OR_COMMENT, "$1")

/** Asking whether a failure has a code does not make one. */
const COMPARED = /(?:[=!]==|case|\.includes\(|\.has\() ?"\w+"/gu

/** The codes that stand alone in quotes, in TypeScript or in SQL. */
export const codesMadeIn = (source: string) =>
  [
    ...withoutComments(source)
      .replaceAll(COMPARED, "")
      .matchAll(/["']([A-Z][A-Z\d_]+)["']/gu)
  ].map((match) => match[1]!)

/** Jobs, imports and backups keep their codes as plain text, so these are found where they are written. */
export const codesStoredIn = (source: string) =>
  [...withoutComments(source).matchAll(/(?:code(?::| =| \?\?) |jobFailure\(message\()["']([A-Z]+_[A-Z_]+)["']/gu)].map(
    (match) => match[1]!
  )

export const withoutSentence = (texts: Texts, codes: ReadonlyArray<string>) =>
  [...new Set(codes)].filter((code) => !(code in texts))

export const unreachable = (texts: Texts, reached: ReadonlyArray<string>) =>
  failing(texts, (_, code) => !reached.includes(code))

export const definedTwice = (tables: ReadonlyArray<Texts>) =>
  tables.flatMap((table) => Object.keys(table)).filter((code, index, all) => all.indexOf(code) < index)

export const needingFields = (texts: Texts, bareCodes: ReadonlyArray<string>) =>
  failing(texts, (text, code) => bareCodes.includes(code) && JSON.stringify(text).includes("{{"))

/** A plural form may spell its count out, and either language may format it. */
const fieldsIn = (form: string) => {
  const fields = placeholdersIn(form).flatMap(({ name, format }) => (name === "count" ? [] : `${name} ${format}`))
  return [...new Set(fields)].toSorted().join()
}

export const withDifferentPlaceholders = (texts: Texts) =>
  failing(texts, ([en, ru]) => {
    const forms = [...formsOf(en), ...formsOf(ru)]
    const isMalformed = forms.some((form) => form.split("{{").length - 1 !== placeholdersIn(form).length)
    const countsInOne = JSON.stringify(en).includes("{{count") !== JSON.stringify(ru).includes("{{count")
    return isMalformed || countsInOne || new Set(forms.map(fieldsIn)).size > 1
  })

const NAMES =
  /\b(?:Svod|Wildberries|WB|API|Excel|Word|PowerPoint|xlsx?|xlsb|ods|csv|txt|html|xml|mxl|pdf|zip|rar|7z|RUB|KZT)\b|\{\{.*?\}\}/giu

export const withLatinInRussian = (texts: Texts) =>
  failing(texts, ([, ru]) => formsOf(ru).some((form) => /[a-z]/iu.test(form.replaceAll(NAMES, ""))))

/** Nothing is folded under a sentence that has its own particulars. */
export const pointingToDetails = (texts: Texts) =>
  failing(texts, (text) => /(?:in|show|give|what) the details|подробност/u.test(JSON.stringify(text)))

export const withoutAdvice = (texts: Texts, codes: ReadonlyArray<string>) =>
  failing(texts, (text, code) => {
    const hasTwoSentences = text.flatMap(formsOf).every((form) => /^.+\. \p{Lu}.+\.$/u.test(form))
    return codes.includes(code) && !hasTwoSentences
  })
