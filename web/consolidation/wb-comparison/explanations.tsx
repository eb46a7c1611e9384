import { Text } from "@mantine/core"
import type { ReactNode } from "react"
import type { ComparisonRow } from "../../../src/domain/consolidation/wb-comparison/comparison.ts"
import { explainRow } from "../../../src/domain/consolidation/wb-comparison/in-words.ts"
import { datesOfPeriod } from "../../../src/domain/ledger/period.ts"
import { useWording } from "../../language/texts.ts"
import { useVersion } from "../open-version.ts"

export const Explanations = ({ row }: { row: ComparisonRow }): ReactNode => {
  const wording = useWording()
  const period = datesOfPeriod(useVersion().consolidation)
  return explainRow(wording, row, period).map((sentence, index) => (
    <Text key={index} size="sm" mt={4} fw={400}>
      {sentence}
    </Text>
  ))
}
