import { Text, Tooltip } from "@mantine/core"
import type { ReactNode } from "react"
import type { FigureName } from "../../../src/domain/wb/figures.ts"
import type { Summary } from "../../../src/domain/wb/profit/summary.ts"
import { warningsOn } from "../../../src/domain/wb/profit/warnings.ts"
import { useTexts } from "../../language/texts.ts"
import { warningTexts } from "../texts.ts"

/** An asterisk beside a figure that is built on missing data. It repeats the warnings that stand above the figures. */
export const FigureMark = ({ summary, figure }: { summary: Summary; figure: FigureName }): ReactNode => {
  const warning = useTexts(warningTexts)
  const reasons = warningsOn(summary, figure).map((name) => warning(name))
  if (reasons.length === 0) return null
  return (
    <Tooltip label={reasons.join(" ")} multiline maw={420}>
      <Text span inherit c="orange.8" px={4} aria-hidden>
        *
      </Text>
    </Tooltip>
  )
}
