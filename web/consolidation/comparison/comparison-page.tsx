import { Anchor, Group, Paper, Stack, Switch, Table, Text, UnstyledButton } from "@mantine/core"
import { IconArrowsDiff, IconFileSpreadsheet } from "@tabler/icons-react"
import { Schema } from "effect"
import type { ReactNode } from "react"
import { Link } from "react-router"
import { sameDates } from "../../../src/domain/calendar.ts"
import { cautionsInWords } from "../../../src/domain/consolidation/comparison/cautions.ts"
import type { ComparedFigure } from "../../../src/domain/consolidation/comparison/comparison.ts"
import { cashFlowCaptions } from "../../../src/domain/consolidation/statements/cash-flow.ts"
import { formCode } from "../../../src/domain/consolidation/statements/lines.ts"
import { VersionId } from "../../../src/domain/ids.ts"
import { useEntityName, VerifiedNames } from "../../api/legal-entities.ts"
import { useLanguage } from "../../language/language.ts"
import { useTexts, useWording } from "../../language/texts.ts"
import { useFormats } from "../../language/use-formats.ts"
import { useQueryString } from "../../ui/address.ts"
import { Amount, AmountHeading, isZero } from "../../ui/amount.tsx"
import { DownloadLink } from "../../ui/download-link.tsx"
import { Notice } from "../../ui/notice.tsx"
import { Section } from "../../ui/page.tsx"
import { Empty, Loaded } from "../../ui/states.tsx"
import { useVersion } from "../open-version.ts"
import { addressOf, codeOf, figureAt, noFigure, type Figure } from "../statements/figures.ts"
import { headlineNames } from "../statements/headline.tsx"
import { useLineCaption } from "../statements/names.ts"
import { statementTexts } from "../statements/texts.ts"
import { Change, ComparedCells, ComparedHeadings, useGrowth } from "./change.tsx"
import { ChangesDialog } from "./changes-dialog.tsx"
import { CompareSelect } from "./compare-select.tsx"
import { useCompared, type Compared } from "./queries.ts"
import { comparisonTexts } from "./texts.ts"
import classes from "../statements/statements.module.css"

const Cautions = ({ statements, comparison }: Compared): ReactNode => {
  const cautions = cautionsInWords(useWording(), statements, comparison, useEntityName())
  return (
    cautions.length > 0 && (
      <Notice tone="warning">
        {cautions.map((caution) => (
          <Text key={caution} size="sm">
            {caution}
          </Text>
        ))}
      </Notice>
    )
  )
}

const Headline = ({ comparison }: Compared): ReactNode => {
  const t = useTexts(comparisonTexts)
  const names = useTexts(statementTexts)
  const { money } = useFormats()
  return (
    <div className={classes["headline"]}>
      {headlineNames.map((name) => {
        const { amount, other, change } = comparison.headline[name]
        return (
          <Paper key={name} withBorder p="sm" role="group" aria-label={names(name)}>
            <Text size="sm" c="dimmed">
              {names(name)}
            </Text>
            <Text fz={16} fw={620} lh="26px">
              <Amount value={amount} />
            </Text>
            <Text size="xs" c="dimmed">
              {t("was", { amount: money(other) })} {comparison.currency_changed && comparison.currency}
            </Text>
            {change !== null && (
              <Text size="sm" fw={550}>
                <Change value={change} />
              </Text>
            )}
          </Paper>
        )
      })}
    </div>
  )
}

interface Line {
  readonly line: string
  readonly name: string
  readonly is_total: boolean
  readonly figure: ComparedFigure
  /** The cash flow has no sources of its own: it follows from the other two statements. */
  readonly opens?: Figure | undefined
}

const hasChanged = ({ figure }: Line): boolean => figure.change === null || !isZero(figure.change)

const ComparedTable = ({
  title,
  lines,
  compared
}: {
  title: string
  lines: ReadonlyArray<Line>
  compared: Compared
}): ReactNode => {
  const t = useTexts(statementTexts)
  const growth = useGrowth()
  const [, setAddress] = useQueryString()
  return (
    <Section title={title}>
      <Paper withBorder className="table-frame" role="group" aria-label={title} tabIndex={0}>
        <Table className={classes["statement"] ?? ""} aria-label={title}>
          <Table.Thead>
            <Table.Tr>
              <Table.Th>{t("line")}</Table.Th>
              <Table.Th>{t("code")}</Table.Th>
              <ComparedHeadings {...compared} />
              <AmountHeading w="8%">%</AmountHeading>
            </Table.Tr>
          </Table.Thead>
          <Table.Tbody>
            {lines.map((each, index) => {
              const { line, name, is_total, figure, opens } = each
              return (
                <Table.Tr key={index} data-kind={is_total ? "subtotal" : "line"}>
                  <Table.Th scope="row">{name}</Table.Th>
                  <Table.Td className={classes["code"] ?? ""}>{formCode(line)}</Table.Td>
                  <ComparedCells figure={figure}>
                    {opens && figure.change !== null ? (
                      <UnstyledButton
                        className={classes["figure"] ?? ""}
                        {...(hasChanged(each) && { c: "brand.8" })}
                        onClick={() => setAddress(addressOf(opens))}
                      >
                        <Change value={figure.change} />
                      </UnstyledButton>
                    ) : undefined}
                  </ComparedCells>
                  <Table.Td ta="right" className="figure" c="dimmed">
                    {growth(figure, is_total)}
                  </Table.Td>
                </Table.Tr>
              )
            })}
          </Table.Tbody>
        </Table>
      </Paper>
    </Section>
  )
}

const useStatementLines = ({
  statements,
  comparison
}: Compared): ReadonlyArray<{ title: string; lines: ReadonlyArray<Line> }> => {
  const t = useTexts(comparisonTexts)
  const names = useTexts(statementTexts)
  const caption = useLineCaption()
  const language = useLanguage()
  const lineOf = (
    row: Omit<Line, "figure"> & { side?: string },
    column: Figure["column"],
    figure: ComparedFigure
  ): Line => {
    const code = codeOf(row.line, row.side)
    return { ...row, name: caption(row.line), figure, opens: code && { code, column, part: "consolidated" } }
  }
  const balances = (column: "opening" | "closing"): Array<Line> =>
    comparison.balance_sheet.map((row) => lineOf(row, column, row[column]))
  const flows = comparison.cash_flow.map((row) => ({
    ...row,
    name: cashFlowCaptions[row.line]?.[language] ?? row.name,
    figure: row.period
  }))
  // Two periods always open differently. Two versions of one period that do so have corrected the past.
  const opensDifferently = sameDates(statements, comparison) && balances("opening").some(hasChanged)
  return [
    {
      title: names("incomeStatement"),
      lines: comparison.income_statement.map((row) => lineOf(row, "period", row.period))
    },
    { title: t("closingBalance"), lines: balances("closing") },
    { title: t("openingBalance"), lines: opensDifferently ? balances("opening") : [] },
    { title: names("cashFlow"), lines: flows }
  ]
}

const ComparisonView = (compared: Compared): ReactNode => {
  const t = useTexts(comparisonTexts)
  const [address, setAddress] = useQueryString()
  const onlyChanged = address.has("changed")
  const figure = figureAt(address)
  const isShown = (line: Line): boolean =>
    (!isZero(line.figure.amount) || !isZero(line.figure.other)) && (!onlyChanged || hasChanged(line))
  const all = useStatementLines(compared)
  const { statements, comparison } = compared
  return (
    <VerifiedNames value={[...statements.entities, ...comparison.removed_entities]}>
      <Cautions {...compared} />
      <Headline {...compared} />
      {!all.some(({ lines }) => lines.some(hasChanged)) && <Notice tone="good">{t("noChanges")}</Notice>}
      {!comparison.currency_changed && (
        <Group justify="space-between" gap="4px 24px" mb={-8}>
          <Text size="sm" c="dimmed" flex="1 1 18rem">
            {t("hint", { currency: statements.currency })}
          </Text>
          <Switch
            label={t("onlyChanged")}
            checked={onlyChanged}
            onChange={({ target }) => setAddress({ changed: target.checked ? "1" : null })}
          />
        </Group>
      )}
      {all.map(
        ({ title, lines }) =>
          lines.some(isShown) && (
            <ComparedTable key={title} title={title} lines={lines.filter(isShown)} compared={compared} />
          )
      )}
      {figure && figure.code !== "net_debt" && (
        <ChangesDialog
          compared={compared}
          code={figure.code}
          column={figure.column}
          onClose={() => setAddress(noFigure)}
        />
      )}
    </VerifiedNames>
  )
}

const Comparison = ({ otherId }: { otherId: VersionId }): ReactNode => {
  const t = useTexts(comparisonTexts)
  return (
    <Loaded query={useCompared(otherId)}>
      {(compared) =>
        compared === null ? <Notice tone="neutral">{t("withoutStatements")}</Notice> : <ComparisonView {...compared} />
      }
    </Loaded>
  )
}

export const ComparisonPage = (): ReactNode => {
  const t = useTexts(comparisonTexts)
  const language = useLanguage()
  const { version } = useVersion()
  const otherId = useQueryString()[0].get("with")
  const isChosen = Schema.is(VersionId)(otherId)
  return (
    <Stack gap="md">
      <Group gap="xs">
        <Anchor component={Link} to="../statements" size="sm" mr="auto">
          ← {t("back")}
        </Anchor>
        <CompareSelect chosen={otherId ?? ""} />
        {isChosen && (
          <DownloadLink
            path={`/consolidations/versions/${version.id}/export?lang=${language}&compare_with=${otherId}`}
            icon={IconFileSpreadsheet}
          >
            {t("export")}
          </DownloadLink>
        )}
      </Group>
      {isChosen ? (
        <Comparison otherId={otherId} />
      ) : (
        <Empty icon={IconArrowsDiff} title={t("nothingChosen")} hint={t("nothingChosenHint")} />
      )}
    </Stack>
  )
}
