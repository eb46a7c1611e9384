import { addDays } from "../../../src/domain/calendar.ts"
import { formCode, lineCaptions, shownCode } from "../../../src/domain/consolidation/statements/lines.ts"
import type { ColumnName } from "../../../src/domain/consolidation/statements/statements.ts"
import { datesOfPeriod } from "../../../src/domain/ledger/period.ts"
import { useLanguage } from "../../language/language.ts"
import { useTexts } from "../../language/texts.ts"
import { useFormats } from "../../language/use-formats.ts"
import { useVersion } from "../open-version.ts"
import { codeOf } from "./figures.ts"
import { statementTexts } from "./texts.ts"

export const useLineCaption = (): ((line: string) => string) => {
  const language = useLanguage()
  return (line) => {
    const code = codeOf(line)
    return (code && lineCaptions[shownCode(code)]?.[language]) ?? line
  }
}

/** With its code, since the forms give one caption to several lines. */
export const useLineName = (): ((line: string) => string) => {
  const t = useTexts(statementTexts)
  const caption = useLineCaption()
  // The statement's own caption for it reads only under the net profit.
  return (line) => (line === "2400_NCI" ? t("outsideProfit") : `${formCode(line)} ${caption(line)}`.trim())
}

export const useColumnName = (): ((column: ColumnName) => string) => {
  const t = useTexts(statementTexts)
  const { day, days } = useFormats()
  const { from, to } = datesOfPeriod(useVersion().consolidation)
  return (column) =>
    column === "period" ? days(from, to) : t("atDay", { day: day(column === "opening" ? addDays(from, -1) : to) })
}
