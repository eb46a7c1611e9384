import { Group, Text } from "@mantine/core"
import { IconAlertTriangle } from "@tabler/icons-react"
import { useMemo, type ReactNode } from "react"
import { useLocation } from "react-router"
import type { Document, DocumentLine } from "../../src/domain/documents/document.ts"
import { isIssueSettled } from "../../src/domain/documents/settled.ts"
import { isWorthNaming } from "../../src/domain/ledger/sheet-name.ts"
import { useTexts } from "../language/texts.ts"
import { useFormats } from "../language/use-formats.ts"
import { AmountTree } from "../ledger/amount-tree.tsx"
import type { TreeRow } from "../ledger/tree.ts"
import { Section } from "../ui/page.tsx"
import { Loaded } from "../ui/states.tsx"
import { Status } from "../ui/status.tsx"
import { isAt, useLines } from "./queries.ts"
import { documentTexts } from "./texts.ts"

const treeRow = (line: DocumentLine): TreeRow => ({
  key: String(line.line_index),
  parent: line.parent_index === null ? null : String(line.parent_index),
  code: line.kind === "ACCOUNT" ? (line.account_code ?? "") : "",
  name: line.name,
  amounts: line
})

const LineTree = ({ document, lines }: { document: Document; lines: ReadonlyArray<DocumentLine> }): ReactNode => {
  const t = useTexts(documentTexts)
  const location = useLocation()
  const rows = useMemo(() => lines.map(treeRow), [lines])
  const marked = useMemo(() => {
    const params = new URLSearchParams(location.search)
    const line = lines.find((each) => isAt(each, params.get("sheet"), Number(params.get("row"))))
    return line && treeRow(line)
  }, [lines, location])

  const openIssues = document.issues.filter(({ code }) => !isIssueSettled(code, document))
  const note = ({ key }: TreeRow): ReactNode => {
    const line = lines[Number(key)]
    return (
      line && (
        <Group gap={6} wrap="nowrap">
          {line.is_off_balance && <Status tone="neutral">{t("offBalance")}</Status>}
          {openIssues.some(({ sheet, row }) => isAt(line, sheet, row)) && (
            <IconAlertTriangle size={16} color="var(--mantine-color-yellow-text)" role="img" aria-label={t("issues")} />
          )}
          <Text
            size="xs"
            c="dimmed"
            className="figure"
            title={t(isWorthNaming(line.sheet) ? "sourceRow" : "row", { sheet: line.sheet, row: line.row })}
          >
            {line.row}
          </Text>
        </Group>
      )
    )
  }
  return <AmountTree label={t("lines")} rows={rows} totals={document.totals} marked={marked} note={note} />
}

export const Lines = ({ document }: { document: Document }): ReactNode => {
  const t = useTexts(documentTexts)
  const { number } = useFormats()
  const { id, line_count: count, totals_printed } = document
  const lines = useLines(id)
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
