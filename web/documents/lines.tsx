import { Group, Text } from "@mantine/core"
import { IconAlertTriangle } from "@tabler/icons-react"
import { useMemo, type ReactNode } from "react"
import { useSearchParams } from "react-router"
import type { Document, DocumentLine } from "../../src/domain/documents/document.ts"
import { allPages, api } from "../api/client.ts"
import { useRead } from "../api/queries.ts"
import { useTexts } from "../language/texts.ts"
import { useFormats } from "../language/use-formats.ts"
import { AmountTree } from "../ledger/amount-tree.tsx"
import type { TreeRow } from "../ledger/tree.ts"
import { Section } from "../ui/page.tsx"
import { Loaded } from "../ui/states.tsx"
import { Status } from "../ui/status.tsx"
import { documentTexts } from "./texts.ts"

const treeRow = (line: DocumentLine): TreeRow => ({
  key: String(line.line_index),
  parent: line.parent_index === null ? null : String(line.parent_index),
  code: line.kind === "ACCOUNT" ? (line.account_code ?? "") : "",
  name: line.name,
  amounts: line
})

const isAt = (line: DocumentLine, sheet: string | null, row: number | null): boolean =>
  line.row === row && (!sheet || line.sheet === sheet)

const LineTree = ({ document, lines }: { document: Document; lines: ReadonlyArray<DocumentLine> }): ReactNode => {
  const t = useTexts(documentTexts)
  const [params] = useSearchParams()
  const rows = useMemo(() => lines.map(treeRow), [lines])
  const marked = lines.find((line) => isAt(line, params.get("sheet"), Number(params.get("row"))))

  const note = ({ key }: TreeRow): ReactNode => {
    const line = lines[Number(key)]
    return (
      line && (
        <Group gap={6} wrap="nowrap">
          {line.is_off_balance && <Status tone="neutral">{t("offBalance")}</Status>}
          {document.issues.some(({ sheet, row }) => isAt(line, sheet, row)) && (
            <IconAlertTriangle size={16} color="var(--mantine-color-yellow-text)" role="img" aria-label={t("issues")} />
          )}
          <Text size="xs" c="dimmed" className="figure" title={t("sourceRow", { sheet: line.sheet, row: line.row })}>
            {line.row}
          </Text>
        </Group>
      )
    )
  }
  return (
    <AmountTree
      label={t("lines")}
      rows={rows}
      totals={document.totals}
      marked={marked && String(marked.line_index)}
      note={note}
    />
  )
}

export const Lines = ({ document }: { document: Document }): ReactNode => {
  const t = useTexts(documentTexts)
  const { number } = useFormats()
  const { id, line_count: count, totals_printed } = document
  // Lines never change, so no change elsewhere fetches them again.
  const lines = useRead(
    ["lines", id],
    allPages((query) => api.documents.lines({ params: { id }, query })),
    { staleTime: "static" }
  )
  const hint = [
    t("lineCount", { count, number: number(count) }),
    t("rowNumbers"),
    totals_printed ? "" : t("totalsComputed")
  ]
  return (
    <Section title={t("lines")} hint={hint.join(" ")}>
      <Loaded query={lines}>{(items) => <LineTree document={document} lines={items} />}</Loaded>
    </Section>
  )
}
