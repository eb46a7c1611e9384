import { Group, Table } from "@mantine/core"
import { Struct } from "effect"
import type { ReactNode } from "react"
import type { ChosenColumns, SheetPreview } from "../../../src/domain/wb/costs/costs.ts"
import { NativeSelect, TextInput } from "../../forms/fields.tsx"
import { useTexts } from "../../language/texts.ts"
import { DataTable } from "../../ui/data-table.tsx"
import { Notice } from "../../ui/notice.tsx"
import { costTexts } from "./texts.ts"

const MEANINGS = ["nm_id_column", "vendor_code_column", "barcode_column", "cost_column", "valid_from_column"] as const

/** Guesses that the costs start at the first row that has a number in it. */
export const firstChoice = ({ number, rows }: SheetPreview): ChosenColumns => {
  const firstRow = rows.find(({ cells }) => cells.some((cell) => /^\d[\d .,]*$/u.test(cell)))
  return { sheet: String(number), first_row: String(firstRow?.number ?? 2) }
}

interface Props {
  sheets: ReadonlyArray<SheetPreview>
  columns: ChosenColumns
  onChange: (columns: ChosenColumns) => void
}

/** The top of a list, with a choice of meaning above each column. */
export const ColumnChooser = ({ sheets, columns, onChange }: Props): ReactNode => {
  const t = useTexts(costTexts)
  const sheetNumbered = (number?: string): SheetPreview | undefined =>
    sheets.find((each) => String(each.number) === number)
  const { rows = [], columns: letters = [] } = sheetNumbered(columns.sheet) ?? {}
  const meaningOf = (column: string) => MEANINGS.find((meaning) => columns[meaning] === column)
  const choose = (column: string, meaning: string): void => {
    const former = meaningOf(column)
    onChange({ ...(former ? Struct.omit(columns, [former]) : columns), ...(meaning !== "" && { [meaning]: column }) })
  }
  const hasCode = (columns.nm_id_column ?? columns.vendor_code_column ?? columns.barcode_column) !== undefined
  const isEnough = hasCode && columns.cost_column !== undefined
  return (
    <>
      <Notice tone="neutral" title={t("chooseColumns")}>
        {t("chooseColumnsHint")}
      </Notice>
      <Group gap="xs" align="flex-start">
        {sheets.length > 1 && (
          <NativeSelect
            label={t("sheet")}
            path="sheet"
            data={sheets.map(({ number, name }) => ({ value: String(number), label: name }))}
            value={columns.sheet}
            onChange={({ target }) => {
              const sheet = sheetNumbered(target.value)
              if (sheet) onChange(firstChoice(sheet))
            }}
          />
        )}
        <TextInput
          type="number"
          label={t("firstRow")}
          path="first_row"
          min={1}
          max={9999}
          required
          value={columns.first_row}
          onChange={({ target }) => onChange({ ...columns, first_row: target.value })}
        />
      </Group>
      <DataTable label={t("chooseColumns")}>
        <Table.Thead>
          <Table.Tr>
            <Table.Th w={1}>{t("row")}</Table.Th>
            {letters.map((column, index) => (
              <Table.Th key={column} miw={160} style={{ verticalAlign: "top" }}>
                <NativeSelect
                  size="xs"
                  aria-label={t("column", { letters: column })}
                  path={meaningOf(column)}
                  complaint={index > 0 || isEnough ? undefined : t("chooseColumnsHint")}
                  data={[{ value: "", label: t("unused") }, ...MEANINGS.map((value) => ({ value, label: t(value) }))]}
                  value={meaningOf(column) ?? ""}
                  onChange={({ target }) => choose(column, target.value)}
                />
              </Table.Th>
            ))}
          </Table.Tr>
        </Table.Thead>
        <Table.Tbody>
          {rows.map(({ number, cells }) => (
            <Table.Tr key={number} {...(number < Number(columns.first_row) && { c: "dimmed" })}>
              <Table.Th scope="row" c="dimmed">
                {number}
              </Table.Th>
              {letters.map((column, index) => (
                <Table.Td key={column}>{cells[index]}</Table.Td>
              ))}
            </Table.Tr>
          ))}
        </Table.Tbody>
      </DataTable>
    </>
  )
}
