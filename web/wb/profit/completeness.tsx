import type { ReactNode } from "react"
import type { Coverage } from "../../../src/domain/wb/reports/coverage.ts"
import { faultyGaps } from "../../../src/domain/wb/reports/gap.ts"
import { useTexts } from "../../language/texts.ts"
import { Status } from "../../ui/status.tsx"
import { profitTexts } from "./texts.ts"

/** Marks figures that are not complete. Days that only wait for their weekly report are no cause for alarm. */
export const Completeness = ({ gaps }: Pick<Coverage, "gaps">): ReactNode => {
  const t = useTexts(profitTexts)
  if (gaps.length === 0) return null
  return faultyGaps(gaps).length > 0 ? (
    <Status tone="bad">{t("incomplete")}</Status>
  ) : (
    <Status tone="neutral">{t("provisional")}</Status>
  )
}
