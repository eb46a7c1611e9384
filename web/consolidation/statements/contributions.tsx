import { Anchor, Box, Group, Paper, Text, Title } from "@mantine/core"
import type { ReactNode } from "react"
import { Link } from "react-router"
import { definitionOf, shownCode, type LineCode } from "../../../src/domain/consolidation/statements/lines.ts"
import {
  isFromBooks,
  type ColumnName,
  type Contribution
} from "../../../src/domain/consolidation/statements/statements.ts"
import { sum, toMoney } from "../../../src/domain/money.ts"
import { api } from "../../api/client.ts"
import { useEntityName } from "../../api/legal-entities.ts"
import { useRead } from "../../api/queries.ts"
import { commonTexts } from "../../language/common-texts.ts"
import { useTexts } from "../../language/texts.ts"
import { useFormats } from "../../language/use-formats.ts"
import { ledgerTexts } from "../../ledger/texts.ts"
import { Amount, isZero } from "../../ui/amount.tsx"
import { Disclosure } from "../../ui/disclosure.tsx"
import { LongList } from "../../ui/long-list.tsx"
import { Loaded } from "../../ui/states.tsx"
import { useAccountName, useChartOfEntity } from "../account-rules/queries.ts"
import { ChooseLine } from "../account-rules/rules-dialog.tsx"
import { useAdjustments } from "../adjustments/queries.ts"
import { useGroupEntries } from "../group-entries/queries.ts"
import { useEntryName, useEntryReason } from "../group-entries/wording.ts"
import { useVersion } from "../open-version.ts"
import { rateTexts } from "../rates/texts.ts"
import { SourceLines } from "../source-lines.tsx"
import { AccountRows } from "./account-rows.tsx"
import { sourceTexts, statementTexts, stepTexts } from "./texts.ts"

interface ItemProps {
  title: string
  amount: string
  why?: string | undefined
  action?: ReactNode
  /** The rows of the files. */
  children?: ReactNode
}

const Item = ({ title, amount, why, action, children }: ItemProps): ReactNode => {
  const ledger = useTexts(ledgerTexts)
  return (
    <Box role="group" aria-label={title} px="sm" py={8}>
      <Group justify="space-between" align="baseline" gap="2px 16px">
        <Text size="sm" fw={500} flex="1 1 14rem" miw={0}>
          {title}
        </Text>
        {action}
        <Text size="sm" ta="right" miw="8rem">
          <Amount value={amount} />
        </Text>
      </Group>
      {why && (
        <Text size="sm" c="dimmed" maw={900}>
          {why}
        </Text>
      )}
      {children && <Disclosure summary={ledger("sourceRows")}>{children}</Disclosure>}
    </Box>
  )
}

const TabLink = ({ to, children }: { to: string; children: string }): ReactNode => (
  <Anchor component={Link} to={`../${to}`} size="sm">
    {children}
  </Anchor>
)

const FromBooks = ({
  source,
  line,
  amount,
  legal_entity_id,
  account_code,
  item,
  original
}: Contribution): ReactNode => {
  const t = useTexts(sourceTexts)
  const stepName = useTexts(stepTexts)
  const entityName = useEntityName()
  const ofRates = useTexts(rateTexts)
  const { money, number } = useFormats()
  const chart = useChartOfEntity()(legal_entity_id)
  const accountName = useAccountName()
  const resultAccount = chart === "KZ" ? "5610" : "99"
  if (legal_entity_id === null) return null
  const reasons = [
    original && ofRates("original", { ...original, amount: money(original.amount), rate: number(original.rate) }),
    source === "profit" && t("profitWhy")
  ]
  const what = account_code === null ? stepName(source) : accountName(account_code, chart)
  return (
    <Item
      title={[entityName(legal_entity_id), what, item].filter(Boolean).join(" · ")}
      amount={amount}
      why={reasons.filter(Boolean).join(". ")}
      action={line === "UNMAPPED" && account_code !== null && <ChooseLine chart={chart} accounts={[account_code]} />}
    >
      <AccountRows entityId={legal_entity_id} accountCode={account_code ?? resultAccount} />
    </Item>
  )
}

const FromTranslation = ({ line, amount, legal_entity_id }: Contribution): ReactNode => {
  const t = useTexts(sourceTexts)
  const stepName = useTexts(stepTexts)
  const entityName = useEntityName()
  if (legal_entity_id === null) return null
  const title = `${entityName(legal_entity_id)} · ${stepName("translation")}`
  return <Item title={title} amount={amount} why={t(line === "FX" ? "differenceWhy" : "historicalWhy")} />
}

const FromDebts = ({ source, amount, legal_entity_id, counterparty_id, account_code }: Contribution): ReactNode => {
  const t = useTexts(sourceTexts)
  const entityName = useEntityName()
  if (legal_entity_id === null || counterparty_id === null) return null
  const names = { first: entityName(legal_entity_id), second: entityName(counterparty_id) }
  const kind = source === "debts" ? "debt" : "advanceVat"
  return (
    <Item
      title={account_code === null ? t("disagreement", names) : t(kind, { ...names, account: account_code })}
      amount={amount}
      why={t(account_code === null ? "disagreementWhy" : `${kind}Why`)}
      action={<TabLink to="intercompany">{t("toIntercompany")}</TabLink>}
    >
      {account_code !== null && (
        <AccountRows entityId={legal_entity_id} accountCode={account_code} counterpartyId={counterparty_id} />
      )}
    </Item>
  )
}

const FromEntry = ({ source, id, amount }: Contribution): ReactNode => {
  const t = useTexts(sourceTexts)
  const stepName = useTexts(stepTexts)
  const entryName = useEntryName()
  const reason = useEntryReason()
  const entry = useGroupEntries().data?.items.find((each) => each.id === id)
  return (
    <Item
      title={entry ? entryName(entry) : stepName(source)}
      amount={amount}
      why={entry && reason(entry)}
      action={<TabLink to={`group-entries?entry=${id}`}>{t("toEntry")}</TabLink>}
    >
      {entry !== undefined && entry.source_lines.length > 0 && <SourceLines lines={entry.source_lines} />}
    </Item>
  )
}

const FromAdjustment = ({ id, amount, account_code }: Contribution): ReactNode => {
  const t = useTexts(sourceTexts)
  const { own = [], carried = [] } = useAdjustments().data ?? {}
  const adjustment = [...own, ...carried].find((each) => each.id === id)
  const kind = t(carried.some((each) => each.id === id) ? "carried" : "adjustment")
  return (
    <Item
      title={[kind, account_code].filter(Boolean).join(" · ")}
      amount={amount}
      why={adjustment?.description}
      action={<TabLink to="adjustments">{t("toAdjustments")}</TabLink>}
    />
  )
}

const itemOf: Record<Contribution["source"], (contribution: Contribution) => ReactNode> = {
  account: FromBooks,
  profit: FromBooks,
  translation: FromTranslation,
  debts: FromDebts,
  advance_vat: FromDebts,
  sales: FromEntry,
  interest: FromEntry,
  dividends: FromEntry,
  investment: FromEntry,
  adjustment: FromAdjustment
}

/** One item for each origin, where it has posted to the line more than once. */
const byOrigin = (contributions: ReadonlyArray<Contribution>): ReadonlyArray<Contribution> =>
  [...Map.groupBy(contributions, (each) => JSON.stringify({ ...each, amount: null })).values()]
    .flatMap((same) => same.slice(0, 1).map((first) => ({ ...first, amount: totalOf(same) })))
    .filter(({ amount }) => !isZero(amount))

const totalOf = (contributions: ReadonlyArray<Contribution>) => toMoney(sum(contributions.map(({ amount }) => amount)))

const Heading = ({ title, of }: { title: string; of: ReadonlyArray<Contribution> }): ReactNode => (
  <Group justify="space-between" px="sm" py={8} bg="gray.0" fw={620} fz="sm">
    <Title order={3}>{title}</Title>
    <Amount value={totalOf(of)} />
  </Group>
)

const Part = ({ title, items }: { title: string; items: ReadonlyArray<Contribution> }): ReactNode =>
  items.length > 0 && (
    <>
      <Heading title={title} of={items} />
      <LongList items={items} atOnce={50}>
        {(item) => {
          const Shown = itemOf[item.source]
          return <Shown key={JSON.stringify(item)} {...item} />
        }}
      </LongList>
    </>
  )

/** All that adds up to one line: the companies' accounts, then what was removed or adjusted. */
export const Contributions = ({
  code,
  column,
  part
}: {
  code: LineCode
  column: ColumnName
  part: string
}): ReactNode => {
  const t = useTexts(sourceTexts)
  const shared = useTexts(statementTexts)
  const common = useTexts(commonTexts)
  const { params } = useVersion()
  const side = definitionOf(code).part
  const query = { line: shownCode(code), column, ...(side !== "income" && { side }) }
  const isShown = (each: Contribution): boolean =>
    part === "consolidated" ||
    (isFromBooks(each) ? part === "sum" || part === each.legal_entity_id : part === "entries")
  return (
    <Loaded query={useRead(["line-sources", params.id, query], api.statements.sources({ params, query }))}>
      {({ contributions }) => {
        const shown = byOrigin(contributions.filter(isShown))
        const [own, entries] = [shown.filter(isFromBooks), shown.filter((each) => !isFromBooks(each))]
        if (shown.length === 0) return <Text size="sm">{t("nothing")}</Text>
        return (
          <Paper withBorder className="divided" style={{ overflow: "hidden" }}>
            <Part title={t("booksHeading")} items={own} />
            <Part title={t("entriesHeading")} items={entries} />
            {own.length > 0 && entries.length > 0 && (
              <Heading title={`${common("total")}: ${shared("consolidated").toLowerCase()}`} of={shown} />
            )}
          </Paper>
        )
      }}
    </Loaded>
  )
}
