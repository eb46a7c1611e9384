import { Text } from "@mantine/core"
import { Schema, Struct } from "effect"
import type { ReactNode } from "react"
import { InvalidCostList } from "../../../src/domain/wb/costs/costs.ts"
import type { RowPlace } from "../../../src/domain/wb/row-place.ts"
import { useTexts } from "../../language/texts.ts"
import { Detail } from "../../problems/problem-alert.tsx"
import { Notice } from "../../ui/notice.tsx"
import { costTexts } from "./texts.ts"

const Fault = Schema.Struct(Struct.pick(InvalidCostList.fields, ["code", "reason", "place", "detail", "sheets"]))

export const isListFault = Schema.is(Fault)

interface Props {
  fault: { readonly place?: RowPlace; readonly detail: string }
  children: string
}

/** Why a table was refused, and at which row. */
export const TableFault = ({ fault: { place, detail }, children }: Props): ReactNode => {
  const t = useTexts(costTexts)
  return (
    <Notice tone="bad" title={t("nothingSaved")}>
      <Text size="sm">
        {place && t(place.sheet === undefined ? "atRow" : "atSheetRow", { ...place })} {children}
      </Text>
      <Detail>{detail}</Detail>
    </Notice>
  )
}
