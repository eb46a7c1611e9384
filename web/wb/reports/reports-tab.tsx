import { Anchor, Button, Group, Table, Text } from "@mantine/core"
import { Schema } from "effect"
import type { ReactNode } from "react"
import { datesOfWeek, Day } from "../../../src/domain/calendar.ts"
import type { WbAccountId } from "../../../src/domain/ids.ts"
import { BUYOUT_REPORT, type KeptFile, type Report } from "../../../src/domain/wb/reports/report.ts"
import { useUser } from "../../access/session/session.ts"
import { api } from "../../api/client.ts"
import { useReadPages } from "../../api/queries.ts"
import { useTexts } from "../../language/texts.ts"
import { useFormats } from "../../language/use-formats.ts"
import { useQueryString } from "../../ui/address.ts"
import { AmountCell, AmountHeading } from "../../ui/amount.tsx"
import { DataTable } from "../../ui/data-table.tsx"
import { useDownload } from "../../ui/download-link.tsx"
import { Notice } from "../../ui/notice.tsx"
import { Section } from "../../ui/page.tsx"
import { ActionsCell, ActionsHeading, Removal, RowAction } from "../../ui/row-actions.tsx"
import { Loaded, ShowMore } from "../../ui/states.tsx"
import { Status } from "../../ui/status.tsx"
import { CountCell } from "../count-cell.tsx"
import { AccountFilter } from "../filters.tsx"
import { NothingImported } from "../imports/nothing-imported.tsx"
import { useScope } from "../scope.ts"
import { useReportSubject } from "../subjects.ts"
import { figureTexts } from "../texts.ts"
import { ColumnDialog } from "./column-dialog.tsx"
import { EmptyWeeks } from "./empty-weeks.tsx"
import { columnTexts, reportTexts } from "./texts.ts"
import { UsedAdvances } from "./used-advances.tsx"

const tones = { matched: "good", mismatched: "bad", unavailable: "neutral" } as const

interface RowProps {
  report: Report
  accountId: WbAccountId
}

const Note = ({ children }: { children: ReactNode }): ReactNode => (
  <Text component="div" size="xs" mt={4} maw={340}>
    {children}
  </Text>
)

const UnknownColumns = ({ report, accountId }: RowProps): ReactNode => {
  const t = useTexts(reportTexts)
  const meaningName = useTexts(columnTexts)
  const { money } = useFormats()
  const { canEdit } = useUser()
  if (report.has_unread_amounts && report.unknown_columns.length === 0) return <Note>{t("uploadAgain")}</Note>
  const shown = report.unknown_columns.filter(({ meaning }) => meaning !== null || report.has_unread_amounts)
  return shown.map((column) => (
    <Note key={column.header}>
      {column.meaning === null
        ? t("unknownColumn", { header: column.header, total: money(column.total) })
        : t("knownColumn", { header: column.header, meaning: meaningName(column.meaning) })}{" "}
      {canEdit && (
        <RowAction dialog={(onClose) => <ColumnDialog {...{ accountId, report, column, onClose }} />}>
          {t(column.meaning === null ? "nameColumn" : "changeColumn")}
        </RowAction>
      )}
    </Note>
  ))
}

const FileLink = ({ file, accountId }: { file: KeptFile; accountId: WbAccountId }): ReactNode => {
  const t = useTexts(reportTexts)
  const { isPending, mutate } = useDownload(`/wb/accounts/${accountId}/report-files/${file.id}/content`)
  const label = t("download", { name: file.name })
  return (
    <Anchor
      component="button"
      size="xs"
      display="block"
      maw={300}
      truncate
      title={label}
      aria-label={label}
      disabled={isPending}
      onClick={() => mutate()}
    >
      {file.name}
    </Anchor>
  )
}

const Verdict = ({ report, accountId }: RowProps): ReactNode => {
  const t = useTexts(reportTexts)
  const figureName = useTexts(figureTexts)
  const { money } = useFormats()
  const { reconciliation, differences, is_counted, has_unread_amounts } = report
  const isProvisional = report.is_daily && is_counted
  if (report.lines === 0) {
    const payout = differences.find(({ figure }) => figure === "payout")?.wildberries ?? "0.00"
    return (
      <>
        <Status tone={tones[reconciliation]}>{t("awaited")}</Status>
        <Note>{t("awaitedNote", { payout: money(payout) })}</Note>
      </>
    )
  }
  return (
    <>
      <Group gap={6}>
        <Status tone={has_unread_amounts ? "bad" : tones[reconciliation]}>
          {t(has_unread_amounts ? "unread" : reconciliation)}
        </Status>
        {isProvisional && <Status tone="neutral">{t("provisional")}</Status>}
      </Group>
      {isProvisional && <Note>{t("dailyNote")}</Note>}
      {differences.map(({ figure, lines, wildberries, difference }) => (
        <Note key={figure}>
          {t("difference", {
            figure: figureName(figure),
            lines: money(lines),
            wildberries: money(wildberries),
            difference: money(difference)
          })}
        </Note>
      ))}
      {!is_counted && <Note>{t("notCounted")}</Note>}
      {is_counted && report.lacks_fields && (
        <Note>{t(report.source === "file" ? "fileLacksFields" : "lacksFields")}</Note>
      )}
      <UnknownColumns report={report} accountId={accountId} />
    </>
  )
}

const ReportRow = ({ report, accountId }: RowProps): ReactNode => {
  const t = useTexts(reportTexts)
  const { canEdit } = useUser()
  const subject = useReportSubject()
  const days = useFormats().days(report.date_from, report.date_to)
  const isFile = report.source === "file"
  const hasLines = report.lines > 0
  const facts = [
    report.report_type !== null && t(report.report_type === BUYOUT_REPORT ? "buyouts" : "main"),
    report.is_daily && t("daily"),
    isFile && hasLines && t("file"),
    report.report_id ?? t("noNumber")
  ]
  const params = { id: accountId, report: report.id }
  return (
    <Table.Tr>
      <Table.Th scope="row">
        {days}
        <Text size="xs" c="dimmed">
          {facts.filter(Boolean).join(" · ")}
        </Text>
        {report.files.map((file) => (
          <FileLink key={file.id} file={file} accountId={accountId} />
        ))}
      </Table.Th>
      <Table.Td>
        <Verdict report={report} accountId={accountId} />
      </Table.Td>
      <CountCell value={report.lines} />
      <AmountCell value={hasLines ? report.sales : null} />
      <AmountCell value={hasLines ? report.payout : null} />
      {canEdit && isFile && (
        <ActionsCell>
          <Removal
            {...(hasLines
              ? { title: t("removeTitle", { days }), warning: t("removeWarning") }
              : { label: t("removeList"), title: t("removeListTitle"), warning: t("removeListWarning") })}
            subject={subject}
            seen={report}
            request={(headers) =>
              api.reportFiles.remove({ headers, params, query: hasLines ? {} : { whole_list: "true" } })
            }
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
  const { days } = useFormats()
  const [params, setParams] = useQueryString()
  const day = params.get("week")
  const week = Schema.is(Day)(day) ? datesOfWeek(day) : undefined
  const reports = useReadPages(["wb-reports", id, week], (page) =>
    api.wbAccounts.reports({ params: { id }, query: { ...page, ...week } })
  )
  const showAll = (
    <Button variant="default" size="xs" onClick={() => setParams({ week: null })}>
      {t("allWeeks")}
    </Button>
  )
  return (
    <>
      <Section title={t("title")} hint={t("hint")} actions={<AccountFilter />}>
        {week && (
          <Notice tone="neutral" action={showAll}>
            {t("oneWeek", { days: days(week.date_from, week.date_to) })}
          </Notice>
        )}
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
      <EmptyWeeks accountId={id} />
      <UsedAdvances accountId={id} />
    </>
  )
}
