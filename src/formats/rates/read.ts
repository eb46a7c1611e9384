// Reads a table of daily exchange rates: the Bank of Russia's download, or one that a person has put together.
import { Effect, Result, Schema } from "effect"
import { type DailyRate, InvalidRateTable, type WantedRates } from "../../domain/consolidation/rates/daily-rates.ts"
import { Rate, rateText, Units, usualUnits } from "../../domain/consolidation/rates/rates.ts"
import { type Message, message } from "../../domain/language/message.ts"
import { inEnglish } from "../../domain/language/wording.ts"
import { Decimal } from "../../domain/money.ts"
import { explained } from "../../domain/problem.ts"
import { type ReadFailure, withAdvice } from "../../domain/read-failure.ts"
import { decimalMarkOf, parseAmount } from "../spreadsheet/amount.ts"
import { badTableCell, heldIn } from "../spreadsheet/cell-fault.ts"
import { dayOrderOf, parseDay } from "../spreadsheet/day.ts"
import { type Cell, cellText, foldedText, type Row, rowText, type Sheet } from "../spreadsheet/sheet.ts"
import { readWorkbook } from "../spreadsheet/workbook.ts"

const HEADERS = {
  day: /^(?:дата|день|период|data|date|day)(?!\p{L})/u,
  units: /^(?:номинал|единиц|кол-во|количество|кратность|nominal|units?|quantity)(?!\p{L})/u,
  rate: /(?<!\p{L})(?:курс|curs|rate|value|значение)(?!\p{L})/u,
  currency: /^(?:валюта|наименование|название|букв|код валюты|cdx|currency|charcode)/u
}

const CURRENCY_NAMES: Readonly<Record<string, RegExp>> = {
  KZT: /тенге|tenge/u,
  BYN: /белорус|belarus/u,
  USD: /доллар\p{L}* сша|us dollar/u,
  EUR: /(?<!\p{L})(?:евро|euro)(?!\p{L})/u,
  CNY: /юан[ьяе]|yuan/u,
  KGS: /киргиз|кыргыз|kyrgyz/u,
  UZS: /узбек|uzbek/u,
  AMD: /армян|armenia/u,
  RUB: /российск\p{L}+ рубл|russian ro?uble/u
}

/** The currencies that a text names, of the wanted one and those that a group is likely to have. */
const currenciesIn = (text: string, wanted: string): ReadonlyArray<string> => {
  const words = new Set(text.toUpperCase().split(/[^A-Z]+/u))
  return [...new Set([wanted, ...Object.keys(CURRENCY_NAMES)])].filter(
    (code) => words.has(code) || CURRENCY_NAMES[code]?.test(text)
  )
}

interface Table {
  readonly title: string
  readonly header: Row
  readonly rows: ReadonlyArray<Row>
  /** -1 for a column that it lacks. */
  readonly columns: Readonly<Record<keyof typeof HEADERS, number>>
}

const columnsOf = ({ cells }: Row, currency: string): Table["columns"] => {
  const captions = Array.from(cells, (cell) => foldedText(cell).replaceAll("_", " "))
  const [day, units] = [HEADERS.day, HEADERS.units].map((header) => captions.findIndex((text) => header.test(text)))
  const among = (fits: (text: string) => boolean): number =>
    captions.findIndex((text, column) => column !== day && column !== units && fits(text))
  const ofCurrency = among((text) => currenciesIn(text, currency).includes(currency))
  return {
    day: day ?? -1,
    units: units ?? -1,
    rate: ofCurrency >= 0 ? ofCurrency : among((text) => HEADERS.rate.test(text)),
    currency: among((text) => HEADERS.currency.test(text) && !HEADERS.rate.test(text))
  }
}

const tableIn = ({ rows }: Sheet, currency: string): ReadonlyArray<Table> => {
  for (const [index, header] of rows.slice(0, 50).entries()) {
    const columns = columnsOf(header, currency)
    if (columns.day < 0 || columns.rate < 0) continue
    const title = foldedText(rows.slice(0, index).map(rowText).join(" "))
    return [{ title, header, columns, rows: rows.slice(index + 1) }]
  }
  return []
}

/** The rows that are about the wanted currency, as far as the table says. */
const rowsAbout = ({ title, header, columns, rows }: Table, wanted: WantedRates): ReadonlyArray<Row> => {
  const isWanted = (text: string): boolean => {
    const named = currenciesIn(text, wanted.currency)
    return named.length === 0 || named.includes(wanted.currency)
  }
  const caption = foldedText(header.cells[columns.rate])
  // Only the Bank of Russia's download has this caption, and its rates are in roubles.
  if (caption === "curs" && wanted.quoted_in !== "RUB") return []
  const heading = currenciesIn(`${title} ${caption}`, wanted.currency).filter((code) => code !== wanted.quoted_in)
  const isInverse =
    currenciesIn(caption, wanted.currency).join() === wanted.quoted_in && !/(?<!\p{L})(?:в|in) |[,(]/u.test(caption)
  if (isInverse) return []
  if (heading.length > 0 && !heading.includes(wanted.currency)) return []
  const nameIn = (row: Row): string => foldedText(row.cells[columns.currency])
  const naming = rows.filter((row) => currenciesIn(nameIn(row), wanted.currency).includes(wanted.currency))
  const isOfOthers = naming.length === 0 && rows.some((row) => !isWanted(nameIn(row)))
  if (isOfOthers) return []
  return naming.length === 0 ? rows : rows.filter((row) => nameIn(row) === "" || naming.includes(row))
}

const unitsNamed = ({ title, header, columns }: Table): number | undefined => {
  const text = `${foldedText(header.cells[columns.rate])} ${title}`
  const [, digits] = /(?<!\p{L})(?:за|per|for) (1(?: ?0)*)(?![\d.,]| ?(?:кв|пол|мес|q))/u.exec(text) ?? []
  return digits === undefined ? undefined : Number(digits.replaceAll(" ", ""))
}

const isUnits = Schema.is(Units)
const isRate = Schema.is(Rate)

const isNote = (cell: Cell): boolean => typeof cell !== "number" && !/\d/u.test(cellText(cell))

const ratesIn = (table: Table, wanted: WantedRates): Result.Result<ReadonlyArray<DailyRate>, InvalidRateTable> =>
  Result.gen(function* () {
    const { columns, header } = table
    const isRepeatedHeader = (row: Row): boolean => rowText(row) === rowText(header)
    // A day with no rate is a day off, and words in place of a date are a total or a note.
    const rows = rowsAbout(table, wanted).filter(({ cells }) => !/^[-–—]?$/u.test(cellText(cells[columns.rate])))
    const dated = rows.filter((row) => !isRepeatedHeader(row) && !isNote(row.cells[columns.day]))
    const order = dayOrderOf(dated.map(({ cells }) => cells[columns.day]))
    const mark = decimalMarkOf(dated.map(({ cells }) => cells[columns.rate]))
    const unstated =
      unitsNamed(table) ?? wanted.units ?? (usualUnits(wanted.currency, wanted.quoted_in) === 1 ? 1 : undefined)
    if (dated.length > 0 && columns.units < 0 && unstated === undefined) {
      const explanation = message("RATES_NO_UNITS", { currency: wanted.currency })
      const detail = `${inEnglish(explanation)} Or send units.`
      return yield* Result.fail(new InvalidRateTable({ reason: "no_units", detail, explanation }))
    }
    const rates: Array<DailyRate> = []
    for (const row of dated) {
      const refusal = (reason: InvalidRateTable["reason"], column: number) => (fault: Message) => {
        const place = message("PLACE_ROW", { row: row.number })
        const explanation = badTableCell({ place, header, row, column }, fault)
        return new InvalidRateTable({ reason, row: row.number, ...explained(explanation) })
      }
      const day = yield* Result.mapError(parseDay(row.cells[columns.day], order), refusal("bad_date", columns.day))
      const [rateCell, unitsCell] = [row.cells[columns.rate], row.cells[columns.units]]
      const badRate = refusal("bad_rate", columns.rate)
      const notRate = () => badRate(message("CELL_NOT_RATE", heldIn(rateCell)))
      const notUnits = () => refusal("bad_units", columns.units)(message("CELL_NOT_UNITS", heldIn(unitsCell)))
      const amount = yield* Result.mapError(parseAmount(rateCell, mark), (fault) =>
        fault.code === "CELL_AMBIGUOUS_AMOUNT" ? badRate(message("CELL_AMBIGUOUS_RATE", heldIn(rateCell))) : notRate()
      )
      const rate = rateText(new Decimal(amount))
      if (!isRate(rate) || new Decimal(rate).isZero()) return yield* Result.fail(notRate())
      const units =
        columns.units < 0 ? unstated : Number(yield* Result.mapError(parseAmount(unitsCell, mark), notUnits))
      if (!isUnits(units)) return yield* Result.fail(notUnits())
      rates.push({ day, units, rate, row: row.number })
    }
    return rates
  })

export const readDailyRates = Effect.fnUntraced(function* (
  bytes: Uint8Array,
  wanted: WantedRates
): Effect.fn.Return<ReadonlyArray<DailyRate>, InvalidRateTable | ReadFailure> {
  const sheets = yield* Effect.mapError(readWorkbook(bytes), (failure) =>
    withAdvice(failure, message("ADVICE_SAVE_TABLE"))
  )
  const tables = sheets.flatMap((sheet) => tableIn(sheet, wanted.currency))
  if (tables.length === 0) {
    return yield* new InvalidRateTable({ reason: "no_columns", ...explained(message("RATES_NO_HEADER")) })
  }
  if (tables.every((table) => table.rows.length > 0 && rowsAbout(table, wanted).length === 0)) {
    const explanation = message("RATES_OF_OTHER_CURRENCY", { currency: wanted.currency, quoted_in: wanted.quoted_in })
    return yield* new InvalidRateTable({ reason: "other_currency", ...explained(explanation) })
  }
  return (yield* Effect.fromResult(Result.all(tables.map((table) => ratesIn(table, wanted))))).flat()
})
