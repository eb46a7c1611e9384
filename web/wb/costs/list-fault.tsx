import { Schema, Struct } from "effect"
import type { ReactNode } from "react"
import { InvalidCostList } from "../../../src/domain/wb/costs/costs.ts"
import { useTexts } from "../../language/texts.ts"
import { ProblemText } from "../../problems/problem-alert.tsx"
import type { Problem } from "../../problems/problem.ts"
import { Notice } from "../../ui/notice.tsx"
import { costTexts } from "./texts.ts"

const Fault = Schema.Struct(Struct.pick(InvalidCostList.fields, ["code", "reason", "detail", "explanation", "sheets"]))

export const isListFault = Schema.is(Fault)

/** Why a table was refused. */
export const TableFault = ({ fault }: { fault: Problem }): ReactNode => {
  const t = useTexts(costTexts)
  return (
    <Notice tone="bad" title={t("nothingSaved")}>
      <ProblemText {...fault} />
    </Notice>
  )
}
