import { List, Text } from "@mantine/core"
import type { ReactNode } from "react"
import type { Loss } from "../../src/domain/documents/confirmation.ts"
import type { Texts } from "../language/text.ts"
import { useTexts } from "../language/texts.ts"
import { useFormats } from "../language/use-formats.ts"

const lossTexts = {
  losers: ["These will lose a document:", "Документ выйдет отсюда:"],
  version: ["version {{number}}", "версия {{number}}"],
  getsNew: ["{{file}} gives way to this document.", "Вместо {{file}} будет учтён этот документ."],
  getsNothing: [
    "{{file}} goes and nothing takes its place, as this document was uploaded to another consolidation.",
    "{{file}} выйдет без замены: этот документ загружен в другую консолидацию."
  ]
} satisfies Texts

/** Names every consolidation and working version that a replacement takes a document from. */
export const Losses = ({ losses }: { losses: ReadonlyArray<Loss> }): ReactNode => {
  const t = useTexts(lossTexts)
  const { list } = useFormats()
  if (losses.length === 0) return null
  return (
    <>
      <Text size="sm">{t("losers")}</Text>
      <List size="sm" spacing={4}>
        {losses.map(({ document_id, file_name, consolidation_id, consolidation_name, versions, gets_replacement }) => (
          <List.Item key={document_id + consolidation_id}>
            <Text span inherit fw={600}>
              {consolidation_name}
            </Text>
            {versions.length > 0 && `, ${list(versions.map(({ number }) => t("version", { number })))}`}
            <Text inherit {...(!gets_replacement && { c: "red" })}>
              {t(gets_replacement ? "getsNew" : "getsNothing", { file: file_name })}
            </Text>
          </List.Item>
        ))}
      </List>
    </>
  )
}
