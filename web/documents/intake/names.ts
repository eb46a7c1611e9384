import { fieldsOfPeriod } from "../../../src/domain/ledger/period.ts"
import { useTexts } from "../../language/texts.ts"
import { usePeriodName } from "../../ledger/names.ts"
import type { FilePeriod } from "./destinations.ts"
import { intakeTexts } from "./texts.ts"

export const useFilePeriodName = (): ((period: FilePeriod) => string) => {
  const t = useTexts(intakeTexts)
  const periodName = usePeriodName()
  return (period) => (typeof period === "string" ? t(period) : periodName(fieldsOfPeriod(period)))
}
