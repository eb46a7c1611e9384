import { Text } from "@mantine/core"
import type { ReactNode } from "react"
import { addDays, type DateRange } from "../../../src/domain/calendar.ts"
import type { ComparisonRow } from "../../../src/domain/consolidation/wb-comparison/comparison.ts"
import { datesOfPeriod } from "../../../src/domain/ledger/period.ts"
import { useTexts } from "../../language/texts.ts"
import { useFormats } from "../../language/use-formats.ts"
import { useVersion } from "../open-version.ts"
import { explanationTexts, comparisonTexts } from "./texts.ts"

/** Joins weeks that follow each other, so that a missing quarter reads as one range. */
const rangesOf = (mondays: ReadonlyArray<string>): Array<DateRange> =>
  mondays.toSorted().reduce<Array<DateRange>>((ranges, monday) => {
    const from = ranges.at(-1)?.to === addDays(monday, -1) ? ranges.pop()?.from : undefined
    return [...ranges, { from: from ?? monday, to: addDays(monday, 6) }]
  }, [])

/** What is missing from a row, or what probably caused its difference. */
export const Explanations = ({ row }: { row: ComparisonRow }): ReactNode => {
  const t = useTexts(comparisonTexts)
  const explain = useTexts(explanationTexts)
  const { days, list } = useFormats()
  const { consolidation } = useVersion()
  const inWords = (ranges: ReadonlyArray<DateRange>): string =>
    list([...new Set(ranges.map(({ from, to }) => days(from, to)))])

  const sentences = [
    ...row.missing.map(({ code, account_codes, weeks }) =>
      explain(code, {
        accounts: account_codes.join(", "),
        dates: inWords(weeks.length > 0 ? rangesOf(weeks) : [datesOfPeriod(consolidation)])
      })
    ),
    ...row.likely_causes.map(({ code, reports }) =>
      explain(code, { dates: inWords(reports.map((report) => ({ from: report.date_from, to: report.date_to }))) })
    ),
    ...(row.status === "not_proven" ? [t("notProven")] : []),
    ...(row.unconfirmed_weeks.length > 0 ? [t("unconfirmed", { dates: inWords(rangesOf(row.unconfirmed_weeks)) })] : [])
  ]
  return sentences.map((sentence, index) => (
    <Text key={index} size="sm" mt={4} fw={400}>
      {sentence}
    </Text>
  ))
}
