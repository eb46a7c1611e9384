import { Anchor, SegmentedControl, Table, Text } from "@mantine/core"
import { IconPlus } from "@tabler/icons-react"
import type { ReactNode } from "react"
import { Link } from "react-router"
import { lineCodes, type LineCode } from "../../../src/domain/consolidation/statements/lines.ts"
import type { AccountRules } from "../../../src/domain/consolidation/statements/own-rules.ts"
import { compareCodes } from "../../../src/domain/ledger/chart.ts"
import { useUser } from "../../access/session/session.ts"
import { api } from "../../api/client.ts"
import { useEntityName, useLegalEntities } from "../../api/legal-entities.ts"
import { commonTexts } from "../../language/common-texts.ts"
import { useTexts } from "../../language/texts.ts"
import { ledgerTexts } from "../../ledger/texts.ts"
import { useQueryString } from "../../ui/address.ts"
import { DataTable } from "../../ui/data-table.tsx"
import { DialogButton } from "../../ui/dialog.tsx"
import { Notice } from "../../ui/notice.tsx"
import { Section } from "../../ui/page.tsx"
import { ActionsCell, ActionsHeading, Removal, RowAction } from "../../ui/row-actions.tsx"
import { Loaded } from "../../ui/states.tsx"
import { useReadiness } from "../readiness/queries.ts"
import { useShownFigures } from "../seen-figures.ts"
import { useLineName } from "../statements/names.ts"
import { statementTexts } from "../statements/texts.ts"
import { useAccountRules, useChartName, useCharts, useUnmappedAccounts } from "./queries.ts"
import { ChooseLine, RuleDialog } from "./rules-dialog.tsx"
import { keyOf, sides, useAccountRulesSubject, useRuleName, type Rule } from "./rules.ts"
import { ruleTexts } from "./texts.ts"

const RuleActions = ({ stored, rule }: { stored: AccountRules; rule: Rule }): ReactNode => {
  const t = useTexts(ruleTexts)
  const common = useTexts(commonTexts)
  const isOther = (other: Rule): boolean => keyOf(other) !== keyOf(rule)
  return (
    <ActionsCell>
      <RowAction dialog={(close) => <RuleDialog stored={stored} rule={rule} onClose={close} />}>
        {common("edit")}
      </RowAction>
      <Removal
        title={t("removeTitle")}
        warning={useRuleName()(rule)}
        subject={useAccountRulesSubject()}
        seen={stored}
        isSaved={(current) => current.rules.every(isOther)}
        request={(headers, { known = stored }) =>
          api.accountRules.set({
            headers,
            params: { chart: stored.chart },
            payload: { rules: known.rules.filter(isOther) }
          })
        }
      />
    </ActionsCell>
  )
}

const OwnRules = ({ stored, canEdit }: { stored: AccountRules; canEdit: boolean }): ReactNode => {
  const t = useTexts(ruleTexts)
  const ledger = useTexts(ledgerTexts)
  const entityName = useEntityName()
  const lineName = useLineName()
  if (stored.rules.length === 0) return <Text size="sm">{t("noOwn")}</Text>
  return (
    <DataTable label={t("own")} stacked>
      <Table.Thead>
        <Table.Tr>
          <Table.Th>{ledger("account")}</Table.Th>
          <Table.Th>{t("company")}</Table.Th>
          <Table.Th>{t("debit_line")}</Table.Th>
          <Table.Th>{t("credit_line")}</Table.Th>
          {canEdit && <ActionsHeading />}
        </Table.Tr>
      </Table.Thead>
      <Table.Tbody>
        {stored.rules
          .toSorted((a, b) => compareCodes(a.account_code, b.account_code))
          .map((rule) => (
            <Table.Tr key={keyOf(rule)}>
              <Table.Th scope="row">{[rule.account_code, rule.item].filter(Boolean).join(" · ")}</Table.Th>
              <Table.Td>
                {rule.legal_entity_id === null ? t("allCompanies") : entityName(rule.legal_entity_id)}
              </Table.Td>
              {sides.map((side) => (
                <Table.Td key={side} data-label={t(side)}>
                  {lineName(rule[side])}
                </Table.Td>
              ))}
              {canEdit && <RuleActions stored={stored} rule={rule} />}
            </Table.Tr>
          ))}
      </Table.Tbody>
    </DataTable>
  )
}

/** By line, as an accountant knows them from filling in the forms. */
const StandardRules = ({ rules }: { rules: ReadonlyArray<Rule> }): ReactNode => {
  const t = useTexts(ruleTexts)
  const shared = useTexts(statementTexts)
  const lineName = useLineName()
  const accountsOf = (line: LineCode): string => {
    const listed = (debit: boolean, credit: boolean): string =>
      rules
        .filter((rule) => (rule.debit_line === line) === debit && (rule.credit_line === line) === credit)
        .map(({ account_code, item }) => (item === null ? account_code : `${account_code} «${item}»`))
        .toSorted(compareCodes)
        .join(", ")
    const [both, debits, credits] = [listed(true, true), listed(true, false), listed(false, true)]
    // An account of income or expenses names 1370 only as the place of its unclosed balance.
    if (line === "1370") return both
    return [both, debits && t("debitOf", { accounts: debits }), credits && t("creditOf", { accounts: credits })]
      .filter(Boolean)
      .join("; ")
  }
  if (rules.length === 0) return <Text size="sm">{t("noStandard")}</Text>
  return (
    <DataTable label={t("standard")} stacked>
      <Table.Thead>
        <Table.Tr>
          <Table.Th w="42%">{shared("line")}</Table.Th>
          <Table.Th>{t("accounts")}</Table.Th>
        </Table.Tr>
      </Table.Thead>
      <Table.Tbody>
        {lineCodes
          .filter((line) => accountsOf(line) !== "")
          .map((line) => (
            <Table.Tr key={line}>
              <Table.Th scope="row">{lineName(line)}</Table.Th>
              <Table.Td>{accountsOf(line)}</Table.Td>
            </Table.Tr>
          ))}
      </Table.Tbody>
    </DataTable>
  )
}

const RulesOfCharts = (): ReactNode => {
  const t = useTexts(ruleTexts)
  const user = useUser()
  const charts = useCharts()
  const chartName = useChartName()
  const [address, setAddress] = useQueryString()
  const chart = charts.find((each) => each === address.get("chart")) ?? charts[0]
  const unmapped = useUnmappedAccounts().find((each) => each.chart === chart)
  useShownFigures(useReadiness())
  return (
    <>
      <Anchor component={Link} to="../statements" size="sm" mr="auto">
        ← {t("back")}
      </Anchor>
      {chart && charts.length > 1 && (
        <SegmentedControl
          aria-label={t("chart")}
          mr="auto"
          data={charts.map((value) => ({ value, label: chartName(value) }))}
          value={chart}
          onChange={(chosen) => setAddress({ chart: chosen })}
        />
      )}
      {unmapped && (
        <Notice tone="warning" title={t("unmapped")} action={<ChooseLine {...unmapped} />}>
          {unmapped.accounts.join(", ")}
        </Notice>
      )}
      <Loaded query={useAccountRules(chart)}>
        {(stored) => {
          const canEdit = user.canEdit && stored.can_edit
          const add = (
            <DialogButton
              variant="default"
              leftSection={<IconPlus size={16} aria-hidden />}
              dialog={(close) => <RuleDialog stored={stored} onClose={close} />}
            >
              {t("add")}
            </DialogButton>
          )
          return (
            <>
              {user.canEdit && !canEdit && <Notice tone="neutral">{t("needsWholeChart")}</Notice>}
              <Section title={t("own")} hint={t("ownHint")} actions={canEdit && add}>
                <OwnRules stored={stored} canEdit={canEdit} />
              </Section>
              <Section title={t("standard")} {...(stored.chart === "RU" && { hint: t("standardTax") })}>
                <StandardRules rules={stored.default_rules} />
              </Section>
            </>
          )
        }}
      </Loaded>
    </>
  )
}

/** Only the entities tell which charts the version has, so a failure to read them is this page's failure. */
export const AccountRulesPage = (): ReactNode => <Loaded query={useLegalEntities()}>{() => <RulesOfCharts />}</Loaded>
