import { Anchor, Button, Group, Paper, Stack, Table, Text, TextInput } from "@mantine/core"
import { IconSearch } from "@tabler/icons-react"
import { useCallback, useDeferredValue, useEffect, useMemo, useState, type ReactNode } from "react"
import { amountFields, type Amounts } from "../../src/domain/ledger/amounts.ts"
import { commonTexts } from "../language/common-texts.ts"
import { useTexts } from "../language/texts.ts"
import { AmountsHead, AmountsRow, LONGEST_IN_FULL_SIZE } from "./amount-columns.tsx"
import { LinesInView } from "./lines-in-view.tsx"
import { ledgerTexts } from "./texts.ts"
import type { LineExtras } from "./tree-line.tsx"
import { searchRows, unfoldedRows, type TreeRow } from "./tree.ts"
import classes from "./amount-tree.module.css"

interface Props extends LineExtras {
  label: string
  rows: ReadonlyArray<TreeRow>
  totals?: Amounts
  /** The row to mark. Each new object brings it into view again. */
  marked?: { readonly key: string } | undefined
  tools?: ReactNode
  hint?: string
  onOpenTotals?: () => void
}

/** Only some rows exist at a time, so the columns are sized beforehand, for the longest amount with its separators. */
const columnSize = (rows: ReadonlyArray<Amounts>): { width: string; fontSize: "xs" | "sm" } => {
  const longest = rows.reduce((most, row) => Math.max(most, ...amountFields.map((field) => row[field].length)), 10)
  const separators = Math.ceil((longest - 3) / 3)
  return {
    width: `calc(${longest - 1 + separators / 2}ch + 20px)`,
    fontSize: longest > LONGEST_IN_FULL_SIZE ? "xs" : "sm"
  }
}

/** A trial balance as a tree. It draws only the rows in view, so its size does not matter. */
export const AmountTree = ({ label, rows, totals, marked, tools, hint, onOpenTotals, ...extras }: Props): ReactNode => {
  const t = useTexts(ledgerTexts)
  const common = useTexts(commonTexts)
  const [typed, setTyped] = useState("")
  const [folded, setFolded] = useState<ReadonlySet<string>>(new Set())
  const search = useDeferredValue(typed)
  const parents = useMemo(() => new Set(rows.flatMap(({ parent }) => parent ?? [])), [rows])
  const { width, fontSize } = useMemo(
    () => columnSize(rows.map(({ amounts }) => amounts).concat(totals ?? [])),
    [rows, totals]
  )
  const shown = useMemo(() => unfoldedRows(searchRows(rows, search), folded), [rows, search, folded])

  const [frame, setFrame] = useState<HTMLDivElement | null>(null)
  const toggle = useCallback((key: string) => setFolded((keys) => keys.symmetricDifference(new Set([key]))), [])
  const unfoldAll = (text: string): void => {
    setTyped(text)
    setFolded(new Set())
  }
  useEffect(() => unfoldAll(""), [marked])

  return (
    <Stack gap="xs">
      <Group gap="xs">
        {tools}
        <TextInput
          type="search"
          flex="1 1 12rem"
          maw="18rem"
          aria-label={t("search")}
          placeholder={t("search")}
          leftSection={<IconSearch size={16} aria-hidden />}
          value={typed}
          onChange={(event) => unfoldAll(event.target.value)}
        />
        {parents.size > 0 && (
          <Button variant="subtle" px="xs" onClick={() => setFolded(folded.size > 0 ? new Set() : parents)}>
            {t(folded.size > 0 ? "expandAll" : "collapseAll")}
          </Button>
        )}
        {hint && (
          <Text size="xs" c="dimmed" ml={{ md: "auto" }}>
            {hint}
          </Text>
        )}
      </Group>
      <Paper
        ref={setFrame}
        withBorder
        className={`table-frame amounts ${classes["frame"]}`}
        role="group"
        aria-label={label}
        tabIndex={0}
      >
        <Table layout="fixed" fz={fontSize} miw={`calc(var(--names-width) + 6 * ${width})`} aria-label={label}>
          <colgroup>
            <col />
            <col span={6} style={{ width }} />
          </colgroup>
          <AmountsHead first={t("account")} />
          <Table.Tbody>
            <LinesInView
              frame={frame}
              rows={shown}
              parents={parents}
              folded={folded}
              marked={marked}
              onToggle={toggle}
              {...extras}
            />
            {shown.length === 0 && search !== "" && (
              <Table.Tr>
                <Table.Td colSpan={7}>
                  <Text size="sm" c="dimmed" py="lg">
                    {t("nothingFound")}
                  </Text>
                </Table.Td>
              </Table.Tr>
            )}
          </Table.Tbody>
          {totals && (
            <Table.Tfoot>
              <AmountsRow
                label={
                  onOpenTotals ? (
                    <Anchor component="button" inherit onClick={onOpenTotals}>
                      {common("total")}
                    </Anchor>
                  ) : (
                    common("total")
                  )
                }
                amounts={totals}
              />
            </Table.Tfoot>
          )}
        </Table>
      </Paper>
    </Stack>
  )
}
