import { Table, Text } from "@mantine/core"
import type { ReactNode } from "react"
import type { WbAccountId } from "../../../src/domain/ids.ts"
import type { Report } from "../../../src/domain/wb/report.ts"
import { api } from "../../api/client.ts"
import { useReadPages } from "../../api/queries.ts"
import { useTexts } from "../../language/texts.ts"
import { useFormats } from "../../language/use-formats.ts"
import { useReportSubject } from "../../revisions/subjects/wildberries.ts"
import { useUser } from "../../session/session.ts"
import { AmountCell, AmountHeading } from "../../ui/amount.tsx"
import { DataTable } from "../../ui/data-table.tsx"
import { Section } from "../../ui/page.tsx"
import { ActionsCell, ActionsHeading, Removal } from "../../ui/row-actions.tsx"
import { Loaded, ShowMore } from "../../ui/states.tsx"
import { Status } from "../../ui/status.tsx"
import { CountCell } from "../count-cell.tsx"
import { AccountFilter } from "../filters.tsx"
import { NothingImported } from "../imports/nothing-imported.tsx"
import { useScope } from "../scope.ts"
import { figureTexts } from "../texts.ts"
import { reportTexts } from "./texts.ts"

const tones = { matched: "good", mismatched: "bad", unavailable: "neutral" } as const

const Verdict = ({ report: { reconciliation, differences, is_counted } }: { report: Report }): ReactNode => {
  const t = useTexts(reportTexts)
  const figureName = useTexts(figureTexts)
  const { money } = useFormats()
  const notes = differences.map(({ figure, lines, wildberries, difference }) =>
    t("difference", {
      figure: figureName(figure),
      lines: money(lines),
      wildberries: money(wildberries),
      difference: money(difference)
    })
  )
  return (
    <>
      <Status tone={tones[reconciliation]}>{t(reconciliation)}</Status>
      {[...notes, ...(is_counted ? [] : [t("notCounted")])].map((note) => (
        <Text key={note} size="xs" mt={4} maw={340}>
          {note}
        </Text>
      ))}
    </>
  )
}

const ReportRow = ({ report, accountId }: { report: Report; accountId: WbAccountId }): ReactNode => {
  const t = useTexts(reportTexts)
  const { canEdit } = useUser()
  const subject = useReportSubject()
  const days = useFormats().days(report.date_from, report.date_to)
  const isFile = report.source === "file"
  return (
    <Table.Tr>
      <Table.Th scope="row">
        {days}
        <Text size="xs" c="dimmed">
          {t(isFile ? "file" : report.report_type === 2 ? "buyouts" : "main")} · {report.report_id ?? t("noNumber")}
        </Text>
      </Table.Th>
      <Table.Td>
        <Verdict report={report} />
      </Table.Td>
      <CountCell value={report.lines} />
      <AmountCell value={report.sales} />
      <AmountCell value={report.payout} />
      {canEdit && isFile && (
        <ActionsCell>
          <Removal
            title={t("removeTitle", { days })}
            warning={t("removeWarning")}
            subject={subject}
            seen={report}
            request={(headers) => api.reportFiles.remove({ headers, params: { id: accountId, report: report.id } })}
          />
        </ActionsCell>
      )}
    </Table.Tr>
  )
}

export const ReportsTab = (): ReactNode => {
  const t = useTexts(reportTexts)
  const figureName = useTexts(figureTexts)
  const { canEdit } = useUser()
  const { id } = useScope().account
  const reports = useReadPages(["wb-reports", id], (query) => api.wbAccounts.reports({ params: { id }, query }))
  return (
    <Section title={t("title")} hint={t("hint")} actions={<AccountFilter />}>
      <Loaded query={reports}>
        {(items) =>
          items.length === 0 ? (
            <NothingImported title={t("empty")} />
          ) : (
            <DataTable label={t("title")} minWidth={640}>
              <Table.Thead>
                <Table.Tr>
                  <Table.Th>{t("report")}</Table.Th>
                  <Table.Th>{t("reconciliation")}</Table.Th>
                  <AmountHeading>{figureName("lines")}</AmountHeading>
                  <AmountHeading>{figureName("sales")}</AmountHeading>
                  <AmountHeading>{figureName("payout")}</AmountHeading>
                  {canEdit && items.some(({ source }) => source === "file") && <ActionsHeading />}
                </Table.Tr>
              </Table.Thead>
              <Table.Tbody>
                {items.map((report) => (
                  <ReportRow key={report.id} report={report} accountId={id} />
                ))}
              </Table.Tbody>
            </DataTable>
          )
        }
      </Loaded>
      <ShowMore query={reports} />
    </Section>
  )
}
