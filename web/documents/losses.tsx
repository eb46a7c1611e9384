import { List, Text } from "@mantine/core"
import type { ReactNode } from "react"
import type { Loss } from "../../src/domain/documents/confirmation.ts"
import { useTexts } from "../language/texts.ts"
import { useFormats } from "../language/use-formats.ts"
import { documentTexts } from "./texts.ts"

/** Names every consolidation and working version that a replacement takes a document from. */
export const Losses = ({ losses }: { losses: ReadonlyArray<Loss> }): ReactNode => {
  const t = useTexts(documentTexts)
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
            {versions.length > 0 && `, ${list(versions.map(({ number }) => t("losingVersion", { number })))}`}
            <Text inherit {...(!gets_replacement && { c: "red" })}>
              {t(gets_replacement ? "getsNew" : "getsNothing", { file: file_name })}
            </Text>
          </List.Item>
        ))}
      </List>
    </>
  )
}
