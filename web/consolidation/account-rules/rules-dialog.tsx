import { SimpleGrid, Text } from "@mantine/core"
import { useForm } from "@mantine/form"
import { Equal } from "effect"
import { useState, type ReactNode } from "react"
import type { AccountRules } from "../../../src/domain/consolidation/statements/own-rules.ts"
import { message } from "../../../src/domain/language/message.ts"
import { isTypedAccountCode } from "../../../src/domain/ledger/account-code.ts"
import { isWithin, storedCode } from "../../../src/domain/ledger/chart.ts"
import { api } from "../../api/client.ts"
import { useLegalEntities } from "../../api/legal-entities.ts"
import { NativeSelect, TextInput } from "../../forms/fields.tsx"
import { useTexts, useWording } from "../../language/texts.ts"
import { ledgerTexts } from "../../ledger/texts.ts"
import { useRevisedChange, type RevisedChange } from "../../revisions/revised-change.ts"
import { DialogButton, FormDialog } from "../../ui/dialog.tsx"
import { Notice } from "../../ui/notice.tsx"
import { useVersion } from "../open-version.ts"
import { postableLine } from "../statements/figures.ts"
import { LineSelect } from "../statements/line-select.tsx"
import { useAccountName, useAccountRules, type UnmappedAccounts } from "./queries.ts"
import { keyOf, otherSideOf, sides, useAccountRulesSubject, type Rule, type Side } from "./rules.ts"
import { ruleTexts } from "./texts.ts"

type Lines = Record<Side, string>

const noLines: Lines = { debit_line: "", credit_line: "" }

/** Nothing until both sides are chosen. */
const withLines = (about: Omit<Rule, Side>, lines: Lines): ReadonlyArray<Rule> => {
  const [debit_line, credit_line] = [postableLine(lines.debit_line), postableLine(lines.credit_line)]
  return debit_line && credit_line ? [{ ...about, debit_line, credit_line }] : []
}

interface Props {
  stored: AccountRules
  onClose: () => void
}

type RulesChange = RevisedChange<AccountRules, void> & {
  /** Where the added rule of this index stands in the request. */
  readonly pathOf: (index: number) => string
}

/** Puts these rules among the stored ones, so a colleague's other rules are kept. */
const useSaveRules = (
  { stored, onClose }: Props,
  added: ReadonlyArray<Rule>,
  replaced: ReadonlyArray<Rule> = []
): RulesChange => {
  const gone = new Set([...added, ...replaced].map(keyOf))
  const merged = ({ rules }: AccountRules): ReadonlyArray<Rule> => [
    ...rules.filter((rule) => !gone.has(keyOf(rule))),
    ...added
  ]
  const change = useRevisedChange(
    {
      subject: useAccountRulesSubject(),
      seen: stored,
      isSaved: (current) => Equal.equals(current.rules, merged(current))
    },
    (headers, { known = stored }) =>
      api.accountRules.set({ headers, params: { chart: stored.chart }, payload: { rules: merged(known) } }),
    onClose
  )
  const kept = merged(change.known ?? stored).length - added.length
  return { ...change, pathOf: (index) => (index < 0 ? "" : `rules.${kept + index}`) }
}

interface SidesProps {
  lines: Lines
  required: boolean
  /** The rule's place in the request. */
  path: string
  /** Where there are several pairs, each is named after its account. */
  account?: string
  onChange: (lines: Lines) => void
}

/** The other side follows the first choice, until it is chosen itself. */
const SideFields = ({ lines, required, path, account, onChange }: SidesProps): ReactNode => {
  const t = useTexts(ruleTexts)
  const [chosen, setChosen] = useState<ReadonlyArray<Side>>(sides.filter((side) => lines[side] !== ""))
  return sides.map((side) => {
    const other = side === "debit_line" ? "credit_line" : "debit_line"
    return (
      <LineSelect
        key={side}
        path={`${path}.${side}`}
        none={t("notChosen")}
        required={required}
        {...(account === undefined
          ? { label: t(side) }
          : { "aria-label": t("ofAccount", { field: t(side), account }) })}
        value={lines[side]}
        onChange={({ target: { value } }) => {
          setChosen([...chosen, side])
          onChange({ ...lines, [side]: value, ...(!chosen.includes(other) && { [other]: otherSideOf(value) }) })
        }}
      />
    )
  })
}

export const RuleDialog = ({ rule, ...props }: Props & { rule?: Rule }): ReactNode => {
  const t = useTexts(ruleTexts)
  const ledger = useTexts(ledgerTexts)
  const { say } = useWording()
  const { chart, rules } = props.stored
  const entities = (useLegalEntities().data ?? []).filter((entity) => entity.chart === chart)
  const form = useForm({
    initialValues: { account: rule?.account_code ?? "", entity: rule?.legal_entity_id ?? "", item: rule?.item ?? "" }
  })
  const [lines, setLines] = useState<Lines>(rule ?? noLines)
  const account_code = storedCode(form.values.account)
  const hasItems = isWithin(chart, account_code, "91")
  const about = {
    account_code,
    legal_entity_id: entities.find(({ id }) => id === form.values.entity)?.id ?? null,
    item: (hasItems && form.values.item.trim()) || null
  }
  const save = useSaveRules(props, withLines(about, lines), rule && [rule])
  const path = save.pathOf(0)
  const isTaken = rules.some((other) => other !== rule && keyOf(other) === keyOf(about))
  return (
    <FormDialog title={t(rule ? "edit" : "add")} size="xl" change={save} onSubmit={save.mutate} onClose={props.onClose}>
      <SimpleGrid cols={{ base: 1, sm: 2 }} spacing="sm">
        <TextInput
          label={ledger("account")}
          data-autofocus
          path={`${path}.account_code`}
          complaint={isTypedAccountCode(form.values.account) ? undefined : say(message("INVALID_ACCOUNT_CODE"))}
          {...form.getInputProps("account")}
        />
        <NativeSelect
          label={t("company")}
          path={`${path}.legal_entity_id`}
          data={[
            { value: "", label: t("allCompanies") },
            ...entities.map(({ id, name }) => ({ value: id, label: name }))
          ]}
          {...form.getInputProps("entity")}
        />
        <SideFields path={path} lines={lines} required onChange={setLines} />
      </SimpleGrid>
      {hasItems && (
        <TextInput
          label={t("item")}
          path={`${path}.item`}
          description={t("itemHint")}
          maxLength={300}
          {...form.getInputProps("item")}
        />
      )}
      <Text size="sm" c="dimmed">
        {t("sidesHint")}
      </Text>
      {isTaken && <Notice tone="warning">{t("replaces")}</Notice>}
    </FormDialog>
  )
}

const UnmappedDialog = ({ accounts, ...props }: Props & { accounts: ReadonlyArray<string> }): ReactNode => {
  const t = useTexts(ruleTexts)
  const ledger = useTexts(ledgerTexts)
  const accountName = useAccountName()
  const [chosen, setChosen] = useState<Partial<Record<string, Lines>>>({})
  const added = accounts.flatMap((account_code) =>
    withLines({ account_code, legal_entity_id: null, item: null }, chosen[account_code] ?? noLines)
  )
  const save = useSaveRules(props, added)
  const columns = { cols: { base: 1, sm: 3 }, spacing: "xs", style: { alignItems: "center" } }
  return (
    <FormDialog title={t("unmapped")} size={1000} change={save} onSubmit={save.mutate} onClose={props.onClose}>
      <Text size="sm" c="dimmed">
        {t("unmappedHint")} {t("sidesHint")}
      </Text>
      <SimpleGrid {...columns} visibleFrom="sm" fz="sm" fw={550} aria-hidden>
        <span>{ledger("account")}</span>
        <span>{t("debit_line")}</span>
        <span>{t("credit_line")}</span>
      </SimpleGrid>
      {accounts.map((account) => {
        const lines = chosen[account] ?? noLines
        return (
          <SimpleGrid key={account} {...columns}>
            <Text size="sm">{accountName(account, props.stored.chart)}</Text>
            <SideFields
              account={account}
              path={save.pathOf(added.findIndex(({ account_code }) => account_code === account))}
              lines={lines}
              required={accounts.length === 1 || sides.some((side) => lines[side] !== "")}
              onChange={(next) => setChosen({ ...chosen, [account]: next })}
            />
          </SimpleGrid>
        )
      })}
    </FormDialog>
  )
}

/** Gives lines to accounts that have none. A verified version would not change, so it has no such button. */
export const ChooseLine = ({ chart, accounts }: UnmappedAccounts): ReactNode => {
  const t = useTexts(ruleTexts)
  const { canChange } = useVersion()
  const stored = useAccountRules(chart).data
  return (
    canChange &&
    stored?.can_edit && (
      <DialogButton
        variant="default"
        size="xs"
        dialog={(close) => <UnmappedDialog stored={stored} accounts={accounts} onClose={close} />}
      >
        {t(accounts.length === 1 ? "chooseLine" : "chooseLines")}
      </DialogButton>
    )
  )
}
