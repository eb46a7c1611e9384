import { Text, Tooltip } from "@mantine/core"
import type { ReactNode } from "react"
import type { FigureName } from "../../../src/domain/wb/figures.ts"
import type { Summary } from "../../../src/domain/wb/profit/summary.ts"
import { figuresLacking, type Unshared } from "../../../src/domain/wb/profit/unshared.ts"
import { warningsOn } from "../../../src/domain/wb/profit/warnings.ts"
import { useTexts } from "../../language/texts.ts"
import { useUnsharedSentence } from "../articles/unshared.tsx"
import { warningTexts } from "../texts.ts"

/** What tells whether figures can be trusted. `unshared` concerns only those of articles. */
export interface Doubts {
  summary: Summary
  unshared?: ReadonlyArray<Unshared> | undefined
}

/** An asterisk beside a figure that is built on missing data. It repeats the warnings that stand above the figures. */
export const FigureMark = ({ summary, unshared = [], figure }: Doubts & { figure: FigureName }): ReactNode => {
  const warning = useTexts(warningTexts)
  const sentenceOf = useUnsharedSentence()
  const reasons = [
    ...warningsOn(summary, figure).map((name) => warning(name)),
    ...unshared.filter((cost) => figuresLacking(cost.figure).includes(figure)).map(sentenceOf)
  ]
  if (reasons.length === 0) return null
  return (
    <Tooltip label={reasons.join(" ")} multiline maw={420}>
      <Text span inherit c="orange.8" pl={4} aria-hidden>
        *
      </Text>
    </Tooltip>
  )
}
