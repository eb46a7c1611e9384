import { NativeSelect, SegmentedControl, Text } from "@mantine/core"
import { IconTable } from "@tabler/icons-react"
import type { ReactNode } from "react"
import { rowName } from "../../../src/domain/consolidation/row-name.ts"
import type { Columns, TrialBalance, TrialBalanceRow } from "../../../src/domain/consolidation/trial-balance.ts"
import { zeroAmounts, type Amounts } from "../../../src/domain/ledger/amounts.ts"
import { useTexts, useWording } from "../../language/texts.ts"
import { useFormats } from "../../language/use-formats.ts"
import { AmountTree } from "../../ledger/amount-tree.tsx"
import type { TreeRow } from "../../ledger/tree.ts"
import { useQueryString } from "../../ui/address.ts"
import { Notice } from "../../ui/notice.tsx"
import { Section } from "../../ui/page.tsx"
import { Empty, Loaded } from "../../ui/states.tsx"
import { useChartName } from "../account-rules/queries.ts"
import { useShownFigures } from "../seen-figures.ts"
import { LackOfDetail } from "../statements/notices.tsx"
import { Bridge } from "./bridge.tsx"
import { useTrialBalances } from "./queries.ts"
import { SourcesDialog } from "./sources-dialog.tsx"
import { trialBalanceTexts } from "./texts.ts"

const groupViews = ["consolidated", "sum", "eliminations", "adjustments"] as const

const TrialBalanceView = ({ chart, currency, perimeter, rows, totals, off_balance_rows }: TrialBalance): ReactNode => {
  const t = useTexts(trialBalanceTexts)
  const wording = useWording()
  const { list } = useFormats()
  const [params, setParams] = useQueryString()
  const present = perimeter.filter(({ document_id }) => document_id !== null)
  const absent = perimeter.filter(({ document_id }) => document_id === null)
  const entity = present.find(({ id }) => id === params.get("view"))
  const view = groupViews.find((each) => each === params.get("view")) ?? "consolidated"
  const account = params.get("account")
  const openedRow = [...rows, ...off_balance_rows].find(({ account_code }) => account_code === account)
  const opened = account === "total" ? totals : openedRow

  const amountsOf = (columns: Columns): Amounts =>
    entity ? (columns.entities[entity.id] ?? zeroAmounts) : columns[view]
  const treeRow = (row: TrialBalanceRow): TreeRow => ({
    key: row.account_code,
    parent: row.parent_code,
    code: row.is_no_subaccount ? "" : row.account_code,
    name: rowName(wording, row),
    amounts: amountsOf(row)
  })
  const open = ({ key }: TreeRow): void => setParams({ account: key })
  const viewSelect = (
    <NativeSelect
      aria-label={t("show")}
      w={{ base: "100%", sm: 280 }}
      data={[
        ...groupViews.map((value) => ({ value, label: t(value) })),
        ...present.map(({ id, name }) => ({ value: id, label: name }))
      ]}
      value={entity?.id ?? view}
      onChange={({ target }) => setParams({ view: target.value })}
    />
  )

  return (
    <>
      {absent.length > 0 && (
        <Notice tone="warning">{t("incomplete", { names: list(absent.map(({ name }) => name)) })}</Notice>
      )}
      <LackOfDetail />
      <Text size="sm" c="dimmed">
        {t("workingPaper")}
      </Text>
      <AmountTree
        label={t("title")}
        rows={rows.map(treeRow)}
        totals={amountsOf(totals)}
        tools={viewSelect}
        hint={t("hint", { currency })}
        onOpenTotals={() => setParams({ account: "total" })}
        onOpen={open}
      />
      {off_balance_rows.length > 0 && (
        <Section title={t("offBalance")}>
          <AmountTree label={t("offBalance")} rows={off_balance_rows.map(treeRow)} onOpen={open} />
        </Section>
      )}
      <Section title={t("totals")} hint={t("totalsHint")}>
        <Bridge label={t("totals")} columns={totals} perimeter={perimeter} withPrinted />
      </Section>
      {opened && (
        <SourcesDialog
          row={opened}
          name={openedRow ? rowName(wording, openedRow) : ""}
          part={{ chart, currency }}
          perimeter={perimeter}
          onClose={() => setParams({ account: null })}
        />
      )}
    </>
  )
}

const keyOf = ({ chart, currency }: TrialBalance): string => `${chart}-${currency}`

const Parts = ({ parts }: { parts: ReadonlyArray<TrialBalance> }): ReactNode => {
  const t = useTexts(trialBalanceTexts)
  const chartName = useChartName()
  const [params, setParams] = useQueryString()
  const balance = parts.find((part) => keyOf(part) === params.get("part")) ?? parts[0]
  if (balance === undefined) return null
  return (
    <>
      {parts.length > 1 && (
        <>
          <SegmentedControl
            aria-label={t("books")}
            mr="auto"
            data={parts.map((part) => ({ value: keyOf(part), label: `${chartName(part.chart)}, ${part.currency}` }))}
            value={keyOf(balance)}
            onChange={(part) => setParams({ part, view: null })}
          />
          <Notice tone="neutral">{t("partsHint")}</Notice>
        </>
      )}
      {balance.rows.length + balance.off_balance_rows.length > 0 ? (
        <TrialBalanceView key={keyOf(balance)} {...balance} />
      ) : (
        <Empty icon={IconTable} title={t("empty")} hint={t("emptyHint")} />
      )}
    </>
  )
}

export const TrialBalanceTab = (): ReactNode => {
  const balances = useTrialBalances()
  useShownFigures(balances)
  return <Loaded query={balances}>{({ parts }) => <Parts parts={parts} />}</Loaded>
}
