import { Anchor, Button, Group, Stack, Switch, Text } from "@mantine/core"
import { IconReportAnalytics } from "@tabler/icons-react"
import type { ReactNode } from "react"
import { Link } from "react-router"
import type { ColumnName, Statements } from "../../../src/domain/consolidation/statements/statements.ts"
import { isWorking } from "../../../src/domain/consolidation/version.ts"
import { useTexts } from "../../language/texts.ts"
import { useQueryString } from "../../ui/address.ts"
import { isZero } from "../../ui/amount.tsx"
import { Section } from "../../ui/page.tsx"
import { Empty, Loaded } from "../../ui/states.tsx"
import { CompareSelect } from "../comparison/compare-select.tsx"
import { HistoryChart } from "../comparison/history-chart.tsx"
import { NextStep } from "../next-step.tsx"
import { useVersion } from "../open-version.ts"
import { RatesSection } from "../rates/rates-section.tsx"
import { useShownFigures } from "../seen-figures.ts"
import { ByCompany } from "./by-company.tsx"
import { CashFlow } from "./cash-flow.tsx"
import { FigureDialog } from "./figure-dialog.tsx"
import { figureAt, noFigure } from "./figures.ts"
import { Headline } from "./headline.tsx"
import { useColumnName } from "./names.ts"
import { Notices } from "./notices.tsx"
import { ProfitChart } from "./profit-chart.tsx"
import { useStatements } from "./queries.ts"
import { StatementTable } from "./statement-table.tsx"
import { statementTexts } from "./texts.ts"
import { VerifiedWithout } from "./verified-without.tsx"
import classes from "./statements.module.css"

interface Props {
  statements: Statements
}

const Chart = ({ statements }: Props): ReactNode => {
  const t = useTexts(statementTexts)
  return (
    statements.profit_bridge.length > 1 && (
      <Section title={t("profitChart")}>
        <ProfitChart statements={statements} />
      </Section>
    )
  )
}

const OfGroup = ({ statements }: Props): ReactNode => {
  const t = useTexts(statementTexts)
  const columnName = useColumnName()
  const statement = (title: string, ...columns: ReadonlyArray<ColumnName>): ReactNode => (
    <Section title={title}>
      <StatementTable
        label={title}
        statements={statements}
        columns={columns.map((column) => ({ heading: columnName(column), column, part: "consolidated" }))}
      />
    </Section>
  )
  return (
    <div className={classes["sideBySide"]}>
      {statement(t("balanceSheet"), "closing", "opening")}
      <Stack>
        {statement(t("incomeStatement"), "period")}
        <Chart statements={statements} />
      </Stack>
      <CashFlow statements={statements} />
      <HistoryChart statements={statements} />
    </div>
  )
}

const StatementsView = ({ statements }: Props): ReactNode => {
  const t = useTexts(statementTexts)
  const { version } = useVersion()
  const [address, setAddress] = useQueryString()
  const isByCompany = address.has("companies")
  const lacksRates = statements.rates_needed.length > 0
  const figure = figureAt(address)
  return (
    <>
      <NextStep />
      {lacksRates && <RatesSection />}
      <Headline statements={statements} />
      <Notices statements={statements} />
      <Group justify="space-between" gap="4px 24px" mb={-8}>
        <Text size="sm" c="dimmed" flex="1 1 18rem">
          {t("hint", { currency: statements.currency })}
        </Text>
        {isWorking(version.status) && (
          <Anchor component={Link} to="accounts" size="sm">
            {t("toRules")}
          </Anchor>
        )}
        <CompareSelect />
        <Switch
          label={t("byCompany")}
          checked={isByCompany}
          onChange={({ target }) => setAddress({ companies: target.checked ? "1" : null })}
        />
      </Group>
      {isByCompany ? (
        <>
          <ByCompany statements={statements} />
          <Chart statements={statements} />
          <HistoryChart statements={statements} />
        </>
      ) : (
        <OfGroup statements={statements} />
      )}
      {!lacksRates && <RatesSection />}
      {figure && <FigureDialog statements={statements} figure={figure} onClose={() => setAddress(noFigure)} />}
    </>
  )
}

const hasFigures = ({ balance_sheet, income_statement }: Statements): boolean =>
  [
    ...balance_sheet.flatMap(({ opening, closing }) => [opening, closing]),
    ...income_statement.map(({ period }) => period)
  ]
    .flatMap(({ entities, consolidated }) => [consolidated, ...Object.values(entities)])
    .some((amount) => !isZero(amount))

export const StatementsTab = (): ReactNode => {
  const t = useTexts(statementTexts)
  const query = useStatements()
  useShownFigures(query)
  const toFiles = (
    <Button component={Link} to="../files" variant="default">
      {t("toFiles")}
    </Button>
  )
  return (
    <Loaded query={query}>
      {(statements) => {
        if (statements === null) return <VerifiedWithout />
        if (hasFigures(statements)) return <StatementsView statements={statements} />
        if (statements.rates_needed.length > 0) return <RatesSection />
        return <Empty icon={IconReportAnalytics} title={t("empty")} hint={t("emptyHint")} action={toFiles} />
      }}
    </Loaded>
  )
}
