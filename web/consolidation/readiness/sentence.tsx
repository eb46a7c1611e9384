import { Text } from "@mantine/core"
import type { ReactNode } from "react"
import type { Finding } from "../../../src/domain/consolidation/readiness/finding.ts"
import { findingInWords } from "../../../src/domain/consolidation/readiness/in-words.ts"
import { datesOfPeriod } from "../../../src/domain/ledger/period.ts"
import { useEntityName } from "../../api/legal-entities.ts"
import { useWording } from "../../language/texts.ts"
import { useVersion } from "../open-version.ts"

export const FindingSentence = ({ finding, advises = true }: { finding: Finding; advises?: boolean }): ReactNode => {
  const context = { entityName: useEntityName(), period: datesOfPeriod(useVersion().consolidation) }
  const [found, ...next] = findingInWords(useWording(), finding, context)
  return (
    <>
      <Text size="sm">{found}</Text>
      {advises &&
        next.map((sentence, index) => (
          <Text key={index} size="sm" c="dimmed">
            {sentence}
          </Text>
        ))}
    </>
  )
}
