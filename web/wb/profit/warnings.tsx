import { Button, Group } from "@mantine/core"
import { Fragment, type ReactNode } from "react"
import { Link } from "react-router"
import { ImportKind } from "../../../src/domain/wb/imports/import.ts"
import type { Summary } from "../../../src/domain/wb/profit/summary.ts"
import { type WarningName, warningsOf } from "../../../src/domain/wb/profit/warnings.ts"
import { type AdvertisingGap, canBeEmpty } from "../../../src/domain/wb/reports/coverage.ts"
import { faultyGaps, type Gap, isProvisional } from "../../../src/domain/wb/reports/gap.ts"
import { useUser } from "../../access/session/session.ts"
import { useTexts } from "../../language/texts.ts"
import { useFormats } from "../../language/use-formats.ts"
import { Amount } from "../../ui/amount.tsx"
import { DialogButton } from "../../ui/dialog.tsx"
import { Notice } from "../../ui/notice.tsx"
import { importableKinds } from "../accounts/token.ts"
import { DayList } from "../day-list.tsx"
import { ImportDialog } from "../imports/import-dialog.tsx"
import { ConfirmEmptyDialog } from "../reports/empty-weeks.tsx"
import { reportTexts } from "../reports/texts.ts"
import { MarkUsedButton } from "../reports/used-advances.tsx"
import { useScope } from "../scope.ts"
import { warningTexts, wildberriesTexts } from "../texts.ts"
import { profitTexts } from "./texts.ts"

interface ImportGapsProps {
  kind: ImportKind
  gaps: ReadonlyArray<Gap | AdvertisingGap>
  children: string
}

export const ImportGaps = ({ kind, gaps, children }: ImportGapsProps): ReactNode => {
  const account = useScope().chosen.find(
    (each) => importableKinds(each).includes(kind) && gaps.some(({ account_id }) => account_id === each.id)
  )
  const own = gaps.filter(({ account_id }) => account_id === account?.id)
  const days = own.flatMap(({ date_from, date_to }) => [date_from, date_to]).toSorted()
  const [from, to] = [days.at(0), days.at(-1)]
  if (!account || !from || !to) return null
  return (
    <DialogButton
      variant="default"
      size="xs"
      dialog={(close) => (
        <ImportDialog
          account={account}
          period={{ from, to }}
          kinds={kind === "report" ? ImportKind.literals : [kind]}
          onClose={close}
        />
      )}
    >
      {children}
    </DialogButton>
  )
}

export const Go = ({ to, children }: { to: string; children: string }): ReactNode => (
  <Button component={Link} to={to} variant="default" size="xs">
    {children}
  </Button>
)

const GapActions = ({ gaps }: { gaps: ReadonlyArray<Gap> }): ReactNode => {
  const t = useTexts(profitTexts)
  const reports = useTexts(reportTexts)
  const { canEdit } = useUser()
  const { linkTo } = useScope()
  const absent = gaps.filter(canBeEmpty)
  const aboutReport = gaps.find((gap) => !canBeEmpty(gap))?.account_id
  return (
    <Group gap="xs">
      {canEdit && (
        <ImportGaps kind="report" gaps={gaps}>
          {t("importGaps")}
        </ImportGaps>
      )}
      {aboutReport && <Go to={linkTo("reports", { account: aboutReport })}>{t("toReports")}</Go>}
      {canEdit && absent.length > 0 && (
        <DialogButton
          variant="default"
          size="xs"
          dialog={(close) => <ConfirmEmptyDialog gaps={absent} onClose={close} />}
        >
          {reports("nothingSold")}
        </DialogButton>
      )}
    </Group>
  )
}

const AdvanceList = ({ advances }: { advances: Summary["open_advances"] }): ReactNode => {
  const { day } = useFormats()
  return (
    <Group gap="xs">
      {advances.map(({ date, amount }, index) => (
        <span key={`${date} ${index}`}>
          {day(date)}: <Amount value={amount} />
        </span>
      ))}
    </Group>
  )
}

/** The summary's warnings, each with its dates and the way to settle it. They stand above the figures. */
export const Warnings = ({ summary, except }: { summary: Summary; except?: WarningName }): ReactNode => {
  const t = useTexts(profitTexts)
  const shared = useTexts(wildberriesTexts)
  const warning = useTexts(warningTexts)
  const { day } = useFormats()
  const { canEdit } = useUser()
  const { linkTo } = useScope()
  const gaps = faultyGaps(summary.gaps)
  const { advertising_gaps, articles_without_cost, unconfirmed_weeks, unreported_from } = summary
  const toCosts = canEdit ? (
    <Go to={linkTo("costs")}>{t("enterCosts")}</Go>
  ) : (
    <Go to={linkTo("articles", { without_cost: "yes" })}>{t("showArticles")}</Go>
  )
  const toAdvertising = canEdit && (
    <ImportGaps kind="adverts" gaps={advertising_gaps}>
      {t("importAdvertising")}
    </ImportGaps>
  )
  const notices: Record<WarningName, ReactNode> = {
    gaps: (
      <Notice tone="bad" title={warning("gaps")} action={<GapActions gaps={gaps} />}>
        <DayList weeks={gaps} />
      </Notice>
    ),
    withoutCost: (
      <Notice tone="warning" title={t("withoutCost", { count: articles_without_cost })} action={toCosts}>
        {warning("withoutCost")}
      </Notice>
    ),
    taxAfterGap: (
      <Notice tone="warning" action={<GapActions gaps={summary.tax_gaps} />}>
        {warning("taxAfterGap")}
        <DayList weeks={summary.tax_gaps} />
      </Notice>
    ),
    taxAfterMissingCost: (
      <Notice tone="warning" action={<Go to={linkTo("costs")}>{t(canEdit ? "enterCosts" : "showArticles")}</Go>}>
        {warning("taxAfterMissingCost")}
      </Notice>
    ),
    openAdvances: (
      <Notice tone="warning" action={canEdit && <MarkUsedButton advances={summary.open_advances} />}>
        {warning("openAdvances")}
        <AdvanceList advances={summary.open_advances} />
      </Notice>
    ),
    unmatchedRefunds: (
      <Notice tone="warning">
        {warning("unmatchedRefunds")}
        <AdvanceList advances={summary.unmatched_refunds} />
      </Notice>
    ),
    undeductedAdvertising: (
      <Notice tone="warning">
        {warning("undeductedAdvertising")} <Amount value={summary.undeducted_advertising} />
      </Notice>
    ),
    unknownProvisionalAdvertising: <Notice tone="warning">{warning("unknownProvisionalAdvertising")}</Notice>,
    uncountedExpenses: (
      <Notice tone="warning" action={<Go to={linkTo("expenses")}>{shared("expenses")}</Go>}>
        {warning("uncountedExpenses")}
      </Notice>
    ),
    withoutDetails: (
      <Notice tone="neutral">
        {warning("withoutDetails")}
        <DayList weeks={summary.detail_gaps} />
      </Notice>
    ),
    partOfEntity: <Notice tone="neutral">{warning("partOfEntity")}</Notice>,
    withoutAdvertising: (
      <Notice tone="neutral" action={toAdvertising}>
        {warning("withoutAdvertising")}
        <DayList weeks={advertising_gaps} />
      </Notice>
    ),
    unconfirmed: (
      <Notice tone="neutral">
        {warning("unconfirmed")}
        <DayList weeks={unconfirmed_weeks} />
      </Notice>
    ),
    provisional: (
      <Notice tone="neutral">
        {warning("provisional")}
        <DayList weeks={summary.gaps.filter(isProvisional)} />
      </Notice>
    ),
    unreported: (
      <Notice tone="neutral" action={<Go to={linkTo("week")}>{t("toWeek")}</Go>}>
        {warning("unreported")} {unreported_from && t("unreported", { day: day(unreported_from) })}
      </Notice>
    )
  }
  return warningsOf(summary)
    .filter((name) => name !== except)
    .map((name) => <Fragment key={name}>{notices[name]}</Fragment>)
}
