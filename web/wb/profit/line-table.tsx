import { Table, Text } from "@mantine/core"
import type { ReactNode } from "react"
import { NO_ARTICLE } from "../../../src/domain/wb/profit/articles.ts"
import type { LineChoice, ShownLine } from "../../../src/domain/wb/profit/lines.ts"
import { api } from "../../api/client.ts"
import { useReadPages } from "../../api/queries.ts"
import { useTexts } from "../../language/texts.ts"
import { useFormats } from "../../language/use-formats.ts"
import { AmountCell, AmountHeading } from "../../ui/amount.tsx"
import { DataTable } from "../../ui/data-table.tsx"
import { Loaded, ShowMore } from "../../ui/states.tsx"
import { ArticleLink } from "../articles/article-link.tsx"
import { CountCell } from "../count-cell.tsx"
import { useScope } from "../scope.ts"
import { wildberriesTexts } from "../texts.ts"
import { profitTexts, stepTexts } from "./texts.ts"

const Note = ({ parts }: { parts: ReadonlyArray<string | null | false> }): ReactNode => (
  <Text size="xs" c="dimmed" style={{ overflowWrap: "anywhere" }}>
    {parts.filter(Boolean).join(" · ")}
  </Text>
)

const LineRow = ({ line, showsUnits }: { line: ShownLine; showsUnits: boolean }): ReactNode => {
  const t = useTexts(stepTexts)
  const { day } = useFormats()
  const { chosen, nameOf } = useScope()
  return (
    <Table.Tr>
      <Table.Td>
        <span className="figure">{day(line.date)}</span>
        <Note
          parts={[
            chosen.length > 1 && nameOf(line.account_id),
            line.report_id && t("report", { number: line.report_id })
          ]}
        />
      </Table.Td>
      <Table.Td>{line.nm_id !== NO_ARTICLE && <ArticleLink article={line} />}</Table.Td>
      <Table.Td>
        {line.bonus_type_name || line.seller_oper_name}
        <Note parts={[line.bonus_type_name && line.seller_oper_name, line.office_name, line.srid]} />
      </Table.Td>
      {showsUnits ? <CountCell value={line.quantity} /> : <AmountCell value={line.amount} />}
    </Table.Tr>
  )
}

/** The report lines behind a figure, with the signs that the report gives them. */
export const LineTable = ({ choice }: { choice: LineChoice }): ReactNode => {
  const t = useTexts(stepTexts)
  const profit = useTexts(profitTexts)
  const shared = useTexts(wildberriesTexts)
  const lines = useReadPages(["wb-lines", choice], (page) => api.profit.lines({ query: { ...choice, ...page } }))
  const showsUnits = choice.figure === "cost_of_goods"
  return (
    <>
      <Loaded query={lines}>
        {(items) =>
          items.length === 0 ? (
            <Text size="sm">{t("noLines")}</Text>
          ) : (
            <DataTable label={t("reportLines")} stacked>
              <Table.Thead>
                <Table.Tr>
                  <Table.Th>{t("day")}</Table.Th>
                  <Table.Th>{shared("article")}</Table.Th>
                  <Table.Th>{t("operation")}</Table.Th>
                  <AmountHeading>{showsUnits ? t("quantity") : profit("amount")}</AmountHeading>
                </Table.Tr>
              </Table.Thead>
              <Table.Tbody>
                {items.map((line, index) => (
                  <LineRow key={`${line.date} ${index}`} line={line} showsUnits={showsUnits} />
                ))}
              </Table.Tbody>
            </DataTable>
          )
        }
      </Loaded>
      <ShowMore query={lines} />
    </>
  )
}
