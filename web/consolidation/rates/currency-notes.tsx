import { Text } from "@mantine/core"
import type { ReactNode } from "react"
import { useTexts } from "../../language/texts.ts"
import { useRates } from "./queries.ts"
import { rateTexts } from "./texts.ts"
import { useQuote, useRateText } from "./wording.ts"

/** Under rows of files: the rates of those that are in another currency than the statements. */
export const PrintedIn = ({ entityIds }: { entityIds: ReadonlySet<string> }): ReactNode => {
  const t = useTexts(rateTexts)
  const quote = useQuote()
  const rateText = useRateText()
  return (useRates().data ?? [])
    .filter(({ legal_entity_ids }) => legal_entity_ids.some((id) => entityIds.has(id)))
    .map((rates) => (
      <Text key={rates.currency} size="xs" c="dimmed">
        {t("printedIn", {
          currency: rates.currency,
          quote: quote(rates),
          opening: rateText(rates.opening),
          average: rateText(rates.average),
          closing: rateText(rates.closing)
        })}
      </Text>
    ))
}

/** Says which currency the group's own amounts are in, where the books have several. */
export const AmountsIn = (): ReactNode => {
  const t = useTexts(rateTexts)
  const [rates] = useRates().data ?? []
  return (
    rates && (
      <Text size="sm" c="dimmed">
        {t("amountsIn", { currency: rates.quoted_in })}
      </Text>
    )
  )
}
