import { RateName, type Rates, RevisedRates } from "../../../src/domain/consolidation/rates/rates.ts"
import { useTexts } from "../../language/texts.ts"
import { useFormats } from "../../language/use-formats.ts"
import type { Fact, Subject } from "../../revisions/revised-change.ts"
import { rateTexts } from "./texts.ts"

/** "RUB for 100 KZT". */
export const useQuote = (): ((rates: Pick<Rates, "currency" | "quoted_in" | "units">) => string) => {
  const t = useTexts(rateTexts)
  return ({ currency, quoted_in, units }) => t("quote", { currency, quoted_in, units })
}

export const useRateText = (): ((rate: string | null) => string) => {
  const t = useTexts(rateTexts)
  const { number } = useFormats()
  return (rate) => (rate === null ? t("missing") : number(rate))
}

export const useRatesSubject = (): Subject<RevisedRates> => {
  const t = useTexts(rateTexts)
  const quote = useQuote()
  const rateText = useRateText()
  return {
    schema: RevisedRates,
    factsOf: (rates) => [
      [t("currency"), quote(rates)],
      ...RateName.literals.map((name): Fact => [t(name), rateText(rates[name])])
    ]
  }
}
