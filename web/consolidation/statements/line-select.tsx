import type { ReactNode } from "react"
import { definitionOf, PostableLine } from "../../../src/domain/consolidation/statements/lines.ts"
import { NativeSelect, type NativeSelectProps } from "../../forms/fields.tsx"
import { useTexts } from "../../language/texts.ts"
import { useLineName } from "./names.ts"
import { statementTexts } from "./texts.ts"

const parts = { assets: "assets", liabilities: "liabilities", income: "incomeStatement" } as const

/** Chooses a line of the statements. `none` names the empty choice. */
export const LineSelect = ({ none, ...props }: NativeSelectProps & { none: string }): ReactNode => {
  const t = useTexts(statementTexts)
  const lineName = useLineName()
  const groups = Object.entries(parts).map(([part, name]) => ({
    group: t(name),
    items: PostableLine.literals
      .filter((line) => definitionOf(line).part === part)
      .map((value) => ({ value, label: lineName(value) }))
  }))
  return <NativeSelect withAsterisk={false} data={[{ value: "", label: none }, ...groups]} {...props} />
}
