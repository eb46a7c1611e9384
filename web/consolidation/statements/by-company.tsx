import { NativeSelect } from "@mantine/core"
import { Array as Arrays } from "effect"
import type { ReactNode } from "react"
import type { ColumnName, Statements } from "../../../src/domain/consolidation/statements/statements.ts"
import { useTexts } from "../../language/texts.ts"
import { useQueryString } from "../../ui/address.ts"
import { Section } from "../../ui/page.tsx"
import { useColumnName } from "./names.ts"
import { StatementTable, type TableColumn } from "./statement-table.tsx"
import { statementTexts } from "./texts.ts"

/** With their sum or the other companies, the entries and the group, these make the six amounts that fit a screen. */
const COMPANIES_AT_ONCE = 3

export const ByCompany = ({ statements }: { statements: Statements }): ReactNode => {
  const t = useTexts(statementTexts)
  const columnName = useColumnName()
  const [address, setAddress] = useQueryString()
  const pages = Arrays.chunksOf(statements.entities, COMPANIES_AT_ONCE)
  const shown: Statements["entities"] = pages.find(([first]) => first.id === address.get("from")) ?? pages[0] ?? []
  const others = statements.entities.filter((entity) => !shown.includes(entity)).map(({ id }) => id)
  const date = address.get("date") === "opening" ? "opening" : "closing"

  const columns = (column: ColumnName): ReadonlyArray<TableColumn> => [
    ...shown.map(({ id, name }) => ({ heading: name, column, part: id })),
    others.length > 0
      ? { heading: t("otherCompanies"), column, part: "sum", adds: others }
      : { heading: t("sum"), column, part: "sum" },
    { heading: t("entries"), column, part: "entries" },
    { heading: t("consolidated"), column, part: "consolidated" }
  ]
  const choices = (
    <>
      {pages.length > 1 && (
        <NativeSelect
          aria-label={t("companiesShown")}
          size="xs"
          maw={360}
          data={pages.map((page) => ({ value: page[0].id, label: page.map(({ name }) => name).join(", ") }))}
          value={shown[0]?.id}
          onChange={({ target }) => setAddress({ from: target.value })}
        />
      )}
      <NativeSelect
        aria-label={t("balanceDate")}
        size="xs"
        data={(["closing", "opening"] as const).map((value) => ({ value, label: columnName(value) }))}
        value={date}
        onChange={({ target }) => setAddress({ date: target.value })}
      />
    </>
  )
  return (
    <>
      <Section title={t("balanceSheet")} actions={choices}>
        <StatementTable label={t("balanceSheet")} statements={statements} columns={columns(date)} />
      </Section>
      <Section title={t("incomeStatement")} hint={columnName("period")}>
        <StatementTable label={t("incomeStatement")} statements={statements} columns={columns("period")} />
      </Section>
    </>
  )
}
