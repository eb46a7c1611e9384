import { Text } from "@mantine/core"
import type { ReactNode } from "react"
import { Forbidden } from "../../src/domain/errors.ts"
import { useTexts } from "../language/texts.ts"
import { consolidationTexts } from "./texts.ts"

/** Says why an editor may be refused a new or a verified version, which the sentence about roles does not. */
export const NeedsWholeGroup = ({ error }: { error: unknown }): ReactNode => {
  const t = useTexts(consolidationTexts)
  return error instanceof Forbidden && <Text size="sm">{t("needsWholeGroup")}</Text>
}
