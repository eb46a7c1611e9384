import { Text } from "@mantine/core"
import { Schema, Struct } from "effect"
import type { ReactNode } from "react"
import { InvalidCostList } from "../../../src/domain/wb/costs/costs.ts"
import { useTexts } from "../../language/texts.ts"
import { Detail } from "../../problems/problem-alert.tsx"
import { Notice } from "../../ui/notice.tsx"
import { costTexts, listFaultTexts } from "./texts.ts"

const Fault = Schema.Struct(Struct.pick(InvalidCostList.fields, ["reason", "place", "detail"]))

export const isListFault = Schema.is(Fault)

/** Why a cost list was refused, and at which row. */
export const ListFault = ({ fault: { reason, place, detail } }: { fault: typeof Fault.Type }): ReactNode => {
  const t = useTexts(costTexts)
  const sentence = useTexts(listFaultTexts)
  return (
    <Notice tone="bad" title={t("nothingSaved")}>
      <Text size="sm">
        {place && t(place.sheet === undefined ? "atRow" : "atSheetRow", { ...place })} {sentence(reason)}
      </Text>
      <Detail>{detail}</Detail>
    </Notice>
  )
}
