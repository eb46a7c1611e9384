import { Text } from "@mantine/core"
import type { ReactNode } from "react"
import { addDays, type DateRange } from "../../../src/domain/calendar.ts"
import type {
  ComparisonRow,
  LikelyCause,
  MissingData
} from "../../../src/domain/consolidation/wb-comparison/comparison.ts"
import { datesOfPeriod } from "../../../src/domain/ledger/period.ts"
import { useTexts } from "../../language/texts.ts"
import { useFormats } from "../../language/use-formats.ts"
import { useVersion } from "../open-version.ts"
import { causeTexts, comparisonTexts, missingTexts } from "./texts.ts"

/** Joins weeks that follow each other, so that a missing quarter reads as one range. */
const rangesOf = (mondays: ReadonlyArray<string>): Array<DateRange> =>
  mondays.toSorted().reduce<Array<DateRange>>((ranges, monday) => {
    const from = ranges.at(-1)?.to === addDays(monday, -1) ? ranges.pop()?.from : undefined
    return [...ranges, { from: from ?? monday, to: addDays(monday, 6) }]
  }, [])

const useRangesInWords = (): ((ranges: ReadonlyArray<DateRange>) => string) => {
  const { days, list } = useFormats()
  return (ranges) => list([...new Set(ranges.map(({ from, to }) => days(from, to)))])
}

/** Russian dates end in «г.», which also ends a sentence. */
const withOneStop = (sentence: string): string => sentence.replace(/\.\.$/u, ".")

export const useCauseSentences = (): ((causes: ReadonlyArray<LikelyCause>) => Array<string>) => {
  const t = useTexts(comparisonTexts)
  const causeName = useTexts(causeTexts)
  const inWords = useRangesInWords()
  const suspicion = ({ code, reports }: LikelyCause): string =>
    causeName(code, { dates: inWords(reports.map((report) => ({ from: report.date_from, to: report.date_to }))) })
  return (causes) =>
    [...Map.groupBy(causes, (cause) => cause.pair ?? cause).values()].map((together) => {
      const [first = "", second] = together.map(suspicion)
      return withOneStop(
        second === undefined ? t("explained", { cause: first }) : t("explainedByTwo", { first, second })
      )
    })
}

export const useMissingSentence = (): ((missing: MissingData) => string) => {
  const t = useTexts(missingTexts)
  const inWords = useRangesInWords()
  const { consolidation } = useVersion()
  return ({ code, account_codes, weeks }) =>
    t(code, {
      accounts: account_codes.join(", "),
      dates: inWords(weeks.length > 0 ? rangesOf(weeks) : [datesOfPeriod(consolidation)])
    })
}

/** What is missing from a row, or what probably caused its difference. */
export const Explanations = ({ row }: { row: ComparisonRow }): ReactNode => {
  const t = useTexts(comparisonTexts)
  const { money } = useFormats()
  const inWords = useRangesInWords()
  const missingSentence = useMissingSentence()
  const causeSentences = useCauseSentences()
  const withWb = row.by_counterparty

  const sentences = [
    ...row.missing.map(missingSentence),
    withWb &&
      t(row.status === "matched" ? "counterpartyMatches" : "counterpartyDiffers", {
        accounts: [...new Set(withWb.lines.map(({ account_code }) => account_code))].join(", "),
        books: money(withWb.books),
        difference: money(withWb.difference)
      }),
    ...causeSentences(row.likely_causes),
    row.status === "not_proven" && t("notProven"),
    row.status === "not_proven" && row.is_only_channel === false && t("proveByDetail"),
    row.unconfirmed_weeks.length > 0 && t("unconfirmed", { dates: inWords(rangesOf(row.unconfirmed_weeks)) })
  ].filter(Boolean)
  return sentences.map((sentence, index) => (
    <Text key={index} size="sm" mt={4} fw={400}>
      {sentence}
    </Text>
  ))
}
