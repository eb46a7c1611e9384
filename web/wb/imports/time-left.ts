import type { ImportWork } from "../../../src/domain/wb/imports/import.ts"
import { useTexts } from "../../language/texts.ts"
import { importTexts } from "./texts.ts"

type Estimate = Pick<ImportWork, "seconds_left" | "may_take_longer">

/** Words an estimate no more exactly than it deserves. "At least a few seconds" would say nothing, so it is left out. */
export const useTimeLeft = (): ((estimate: Estimate) => string | undefined) => {
  const t = useTexts(importTexts)
  const span = (minutes: number): string => {
    if (minutes < 90) return t("minutes", { minutes })
    const hours = Math.round(minutes / 60)
    return hours < 48 ? t("hours", { hours }) : t("days", { days: Math.round(hours / 24) })
  }
  return ({ may_take_longer, seconds_left }) => {
    if (seconds_left === null) return undefined
    if (seconds_left < 60) return may_take_longer ? undefined : t("underMinuteLeft")
    return t(may_take_longer ? "atLeastLeft" : "aboutLeft", { span: span(Math.round(seconds_left / 60)) })
  }
}
