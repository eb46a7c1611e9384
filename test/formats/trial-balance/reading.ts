import { Effect } from "effect"
import { saveAs } from "../../../src/demo/trial-balance/containers.ts"
import type { RecognizedDocument } from "../../../src/domain/ledger/recognized-document.ts"
import { Decimal } from "../../../src/domain/money.ts"
import { readTrialBalances } from "../../../src/formats/trial-balance/read.ts"

export const readAll = (bytes: Uint8Array) => Effect.runPromise(readTrialBalances(bytes))

export const read = async (bytes: Uint8Array) => {
  const documents = await readAll(bytes)
  if (documents.length !== 1) throw new Error(`Expected one document, found ${documents.length}`)
  return documents[0]!
}

export const failureOf = (bytes: Uint8Array) => Effect.runPromise(Effect.flip(readTrialBalances(bytes)))

/** Rows drawn as text: `|` between cells, a leading `>` for each outline level, and `#` before a numeric cell. */
export const rowsOf = (drawing: string) =>
  drawing
    .trim()
    .split("\n")
    .map((line) => {
      const [, levels = "", rest = ""] = /^\s*(>*)(.*)/u.exec(line)!
      const cells = rest.split("|").map((cell) => cell.trim())
      return {
        level: levels.length,
        cells: cells.map((cell) => (/^#-?\d/u.test(cell) ? new Decimal(cell.slice(1)) : cell))
      }
    })

export const xlsx = (...drawings: Array<string>) => saveAs(drawings.map(rowsOf), "xlsx")

/** Has no levels. */
export const csv = (drawing: string) => saveAs([rowsOf(drawing)], "csv")

/** The header of 1C 8.3, with these captions down its first column. */
export const header = (first = "Счет", second = "", ...more: Array<string>) =>
  [
    `${first} | Сальдо на начало периода | | Обороты за период | | Сальдо на конец периода |`,
    `${second} | Дебет | Кредит | Дебет | Кредит | Дебет | Кредит`,
    ...more
  ].join("\n")

export const title = (account?: string) =>
  `ООО "Лютик"\nОборотно-сальдовая ведомость ${account === undefined ? "" : `по счету ${account}`} за 2025 г.`

/** Each line as its code or, for a detail, its name, with a `>` for each level. */
export const treeOf = ({ lines }: RecognizedDocument) =>
  lines.map((line) => ">".repeat(line.depth) + (line.kind === "ACCOUNT" ? line.account_code : line.name))

export const leavesOf = ({ lines }: RecognizedDocument) =>
  lines.filter((line) => line.is_leaf).map((line) => [line.account_code, line.counterparty, line.contract])

export const issuesOf = ({ issues }: RecognizedDocument) => issues.map(({ code }) => code)

/** Rows of `label amount`, each with that debit turnover and closing balance. */
export const turnovers = (rows: string) =>
  rows
    .split(/\s*[;\n]\s*/u)
    .map((row) => row.replace(/ (-?\d+)$/u, " | | | #$1 | | #$1 |"))
    .join("\n")

export const labelsOf = (rows: string) => rows.split(/\s*[;\n]\s*/u).map((row) => row.replace(/ -?\d+$/u, ""))
