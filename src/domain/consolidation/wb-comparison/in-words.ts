import { addDays, type DateRange, type Day } from "../../calendar.ts"
import { hasText } from "../../language/text.ts"
import type { Unworded } from "../../language/unworded.ts"
import type { Wording } from "../../language/wording.ts"
import type { ComparisonRow, LikelyCause, MissingData } from "./comparison.ts"
import { causeTexts, defaultRuleTexts, explanationTexts, missingTexts } from "./texts.ts"

/** A user's own name for a rule stays as it is. */
export const ruleInWords = ({ translate }: Wording, name: string): string =>
  hasText(defaultRuleTexts, name) ? translate(defaultRuleTexts)(name) : name

/** Joins weeks that follow each other, so that a missing quarter reads as one range. */
const rangesOf = (mondays: ReadonlyArray<Day>): Array<DateRange> =>
  mondays.toSorted().reduce<Array<DateRange>>((ranges, monday) => {
    const from = ranges.at(-1)?.to === addDays(monday, -1) ? ranges.pop()?.from : undefined
    return [...ranges, { from: from ?? monday, to: addDays(monday, 6) }]
  }, [])

const rangesInWords = ({ formats }: Wording, ranges: ReadonlyArray<DateRange>): string =>
  formats.list([...new Set(ranges.map(({ from, to }) => formats.days(from, to)))])

/** One sentence for each cause, or for two that explain the difference only together. */
export const causesInWords = (wording: Wording, causes: ReadonlyArray<Unworded<LikelyCause>>): Array<string> => {
  const t = wording.translate(explanationTexts)
  const suspicion = ({ code, reports }: Unworded<LikelyCause>): string => {
    const ranges = reports.map(({ date_from, date_to }) => ({ from: date_from, to: date_to }))
    return wording.translate(causeTexts)(code, { dates: rangesInWords(wording, ranges) })
  }
  return [...Map.groupBy(causes, (cause) => cause.pair ?? cause).values()].map((together) => {
    const [first = "", second] = together.map(suspicion)
    return second === undefined ? t("explained", { cause: first }) : t("explainedByTwo", { first, second })
  })
}

/** With no weeks named, the whole period is meant. */
export const missingInWords = (
  wording: Wording,
  { code, account_codes, weeks }: Unworded<MissingData>,
  period: DateRange
): string => {
  const dates = rangesInWords(wording, weeks.length > 0 ? rangesOf(weeks) : [period])
  return wording.translate(missingTexts)(code, { accounts: account_codes.join(", "), dates })
}

/** What is missing from a row, or what probably caused its difference. */
export const explainRow = (wording: Wording, row: ComparisonRow, period: DateRange): Array<string> => {
  const t = wording.translate(explanationTexts)
  const { money } = wording.formats
  const { status, by_counterparty: withWb, unconfirmed_weeks } = row
  return [
    ...new Set(row.missing.map((missing) => missingInWords(wording, missing, period))),
    withWb !== null &&
      t(status === "matched" ? "counterpartyMatches" : "counterpartyDiffers", {
        accounts: [...new Set(withWb.lines.map(({ account_code }) => account_code))].join(", "),
        books: money(withWb.books),
        difference: money(withWb.difference)
      }),
    ...causesInWords(wording, row.likely_causes),
    status === "not_proven" && t("notProven"),
    status === "not_proven" && row.is_only_channel === false && t("proveByDetail"),
    unconfirmed_weeks.length > 0 && t("unconfirmed", { dates: rangesInWords(wording, rangesOf(unconfirmed_weeks)) })
  ].filter((sentence) => sentence !== false)
}
