import { globSync } from "node:fs"
import { resolve } from "node:path"
import { describe, expect, test } from "vitest"
import { BackupFailure } from "../../../src/domain/backup.ts"
import { sentences } from "../../../src/domain/language/sentences.ts"
import type { Texts } from "../../../src/domain/language/text.ts"
import { wordingFor } from "../../../src/domain/language/wording.ts"
import { ReadFailureCode } from "../../../src/domain/read-failure.ts"
import { routes } from "../../harness/routes.ts"
import * as check from "./sentence-checks.ts"

const apiCodes = routes.flatMap((route) => route.errors.map((error) => error.split(" ")[1]!))

const storedCodes = check
  .codesStoredIn(check.readSources("src/{domain/wb,domain/documents/recognition,layers,services,streams}/**/*.ts"))
  // These two steer an import and never end one.
  .filter((code) => code !== "WB_THROTTLED" && code !== "WB_PROJECTION_FAILED")

const sources: Array<[string, ReadonlyArray<string>, string]> = [
  ["the API", apiCodes, "NOT_FOUND"],
  ["reading files", ReadFailureCode.literals, "NOT_AN_OSV"],
  ["jobs", storedCodes, "RECOGNITION_TIMEOUT"],
  ["imports", storedCodes, "WB_BAD_REQUEST"],
  ["backups", BackupFailure.fields.code.literals, "BACKUP_FAILED"]
]

/** These may arrive with no explanation, and so with no fields. */
const bareCodes = sources.flatMap(([, codes]) => codes)

describe("the sentences", () => {
  test.each(sources)("cover every error code of %s", (_, codes, known) => {
    expect(codes).toContain(known)
    expect(check.withoutSentence(sentences, codes)).toEqual([])
  })

  test("can each be reached by some code", () => {
    expect(check.unreachable(sentences, [...apiCodes, ...check.codesMadeIn(check.readSources())])).toEqual([])
  })

  test("are each defined in one file, and every file is in use", async () => {
    const files = await Promise.all(globSync("src/domain/language/sentences/*.ts").map((path) => import(resolve(path))))
    const tables = files.flatMap((file) => Object.values<Texts>(file))

    expect(check.definedTwice(tables)).toEqual([])
    expect(tables.flatMap((table) => Object.keys(table)).toSorted()).toEqual(Object.keys(sentences).toSorted())
  })

  test("have the same placeholders in both languages", () => {
    expect(check.withDifferentPlaceholders(sentences)).toEqual([])
  })

  test("have no Latin word in Russian but the names of products and formats", () => {
    expect(check.withLatinInRussian(sentences)).toEqual([])
  })

  test("send nobody to the details", () => {
    expect(check.pointingToDetails(sentences)).toEqual([])
  })

  test("of error codes need no fields, and say both what happened and what to do", () => {
    expect(check.needingFields(sentences, bareCodes)).toEqual([])
    expect(check.withoutAdvice(sentences, bareCodes)).toEqual([])
  })

  test("are never shown with a placeholder unfilled", () => {
    const { say } = wordingFor("ru")
    const shown = Object.keys(sentences).map((code) => say({ code, fields: {} }))

    expect(shown.filter((sentence) => /\{\{|undefined/u.test(sentence))).toEqual([])
    expect(say({ code: "VERSION_LOCKED_BY", fields: { name: "Анна" } })).toBe(sentences.UNEXPECTED[1])
  })
})

describe("a check finds", () => {
  const SOUND = ["It is {{day, day}}. Wait.", "Svod ждёт {{day, day}} и файл xlsx. Подождите."] as const
  const plural = (many: string) =>
    [
      { one: "A row of {{file}}", other: "{{count}} rows of {{file}}" },
      { one: "{{count}} строка в {{file}}", few: "{{count}} строки в {{file}}", many }
    ] as const

  test("a code with no sentence", () => {
    const stored = check.codesStoredIn(`fail({ code: "IT_BROKE" }); sql\`SET error_code = 'IT_STOPPED'\``)

    expect(check.withoutSentence({ SOUND }, ["SOUND", ...stored])).toEqual(["IT_BROKE", "IT_STOPPED"])
  })

  test.each([
    ["no mention", ""],
    ["a line comment", '// message("LOST")'],
    ["a block comment", '/**\n * Gives "LOST".\n */'],
    ["a description", 'annotate({ description: "It may be LOST" })'],
    ["a comparison", 'if (code === "LOST") stop()'],
    ["a longer code", 'message("LOST_AGAIN")']
  ])("a sentence with %s", (_, mention) => {
    const made = check.codesMadeIn(`${mention}\nfetch("http://svod", message("SOUND"))`)

    expect(check.unreachable({ SOUND, LOST: SOUND }, made)).toEqual(["LOST"])
  })

  test("a code in two files", () => {
    expect(check.definedTwice([{ SOUND, TWICE: SOUND }, { TWICE: SOUND }])).toEqual(["TWICE"])
  })

  test("placeholders that differ", () => {
    const faulty = {
      LACKING: ["Row {{row}}", "Строка"],
      RENAMED: ["Row {{row}}", "Строка {{line}}"],
      UNFORMATTED: ["{{sum, money}}", "{{sum}}"],
      MALFORMED: ["{{sum,money}}", "{{sum,money}}"],
      UNCOUNTED: ["{{count}} rows", "Строки"],
      IN_ONE_FORM: plural("{{count}} строк")
    } as const
    const sound = { SOUND, PLURAL: plural("{{count}} строк в {{file}}") }

    expect(check.withDifferentPlaceholders({ ...sound, ...faulty })).toEqual(Object.keys(faulty))
  })

  test("Latin in Russian", () => {
    const faulty = { WORD: ["", "Нажмите Retry"], LETTER: ["", "Отчёт 1C"], IN_ONE_FORM: plural("много rows") } as const

    expect(check.withLatinInRussian({ SOUND, ...faulty })).toEqual(Object.keys(faulty))
  })

  test("a sentence that points to the details, needs fields, or gives no advice", () => {
    const texts = { SOUND, CURT: ["See the cell in the details.", "Ячейка указана."] } as const

    expect(check.pointingToDetails(texts)).toEqual(["CURT"])
    expect(check.needingFields(texts, ["SOUND", "CURT"])).toEqual(["SOUND"])
    expect(check.withoutAdvice(texts, ["SOUND", "CURT"])).toEqual(["CURT"])
  })
})
