import { Button, Fieldset, Group, SimpleGrid } from "@mantine/core"
import { useForm, type UseFormReturnType } from "@mantine/form"
import type { ReactNode } from "react"
import { storedRule, WbRule, type WbRules } from "../../../src/domain/consolidation/wb-comparison/rule.ts"
import { WbField } from "../../../src/domain/wb/for-books.ts"
import { api } from "../../api/client.ts"
import { useEntityName } from "../../api/legal-entities.ts"
import { NativeSelect, TagsInput, TextInput } from "../../forms/fields.tsx"
import { commonTexts } from "../../language/common-texts.ts"
import { useTexts } from "../../language/texts.ts"
import { CodesInput } from "../../ledger/codes-input.tsx"
import { ledgerTexts } from "../../ledger/texts.ts"
import { isStored } from "../../revisions/merge.ts"
import { keepTyping, useRevisedChange } from "../../revisions/revised-change.ts"
import { AddRowButton } from "../../ui/add-row-button.tsx"
import { FormDialog } from "../../ui/dialog.tsx"
import { useRulesSubject } from "../subjects.ts"
import { useRuleName } from "./rule-name.ts"
import { fieldTexts, comparisonTexts } from "./texts.ts"

type Form = UseFormReturnType<{ rules: Array<WbRule> }>

const blankRule = storedRule({ name: "", field: "sales", accounts: [], side: "credit" })

const RuleFields = ({ form, index }: { form: Form; index: number }): ReactNode => {
  const t = useTexts(comparisonTexts)
  const ledger = useTexts(ledgerTexts)
  const common = useTexts(commonTexts)
  const fieldName = useTexts(fieldTexts)
  const input = (field: keyof WbRule) => form.getInputProps(`rules.${index}.${field}`)
  return (
    <Fieldset legend={t("ruleNumber", { number: index + 1 })} p="sm">
      <SimpleGrid cols={{ base: 1, sm: 2 }} spacing="sm" verticalSpacing="xs">
        <TextInput label={common("name")} required withAsterisk={false} maxLength={300} {...input("name")} />
        <NativeSelect
          label={t("field")}
          data={WbField.literals.map((value) => ({ value, label: fieldName(value) }))}
          {...input("field")}
        />
        <CodesInput label={t("accounts")} required {...input("accounts")} />
        <NativeSelect
          label={t("side")}
          data={WbRule.fields.side.literals.map((value) => ({ value, label: ledger(value) }))}
          {...input("side")}
        />
        <TagsInput label={t("counterparties")} splitChars={[";"]} {...input("counterparties")} />
        <NativeSelect
          label={t("countBy")}
          data={[
            { value: "report", label: t("byReport") },
            { value: "day", label: t("byDay") }
          ]}
          {...input("count_by")}
        />
        <NativeSelect
          label={t("buyoutReports")}
          data={WbRule.fields.buyouts.literals.map((value) => ({ value, label: t(value) }))}
          {...input("buyouts")}
        />
        <NativeSelect
          label={t("comparison")}
          data={WbRule.fields.comparison.literals.map((value) => ({ value, label: t(value) }))}
          {...input("comparison")}
        />
        <Button
          variant="subtle"
          color="red"
          c="red"
          size="xs"
          px={6}
          mt="auto"
          ml="auto"
          style={{ gridColumn: "1 / -1" }}
          onClick={() => form.removeListItem("rules", index)}
        >
          {t("removeRule")}
        </Button>
      </SimpleGrid>
    </Fieldset>
  )
}

export const RulesDialog = ({ stored, onClose }: { stored: WbRules; onClose: () => void }): ReactNode => {
  const t = useTexts(comparisonTexts)
  const ledger = useTexts(ledgerTexts)
  const ruleName = useRuleName()
  const entityName = useEntityName()
  const params = { id: stored.legal_entity_id }
  const draftOf = ({ rules }: WbRules): Form["values"] => ({
    rules: rules.map((rule) => ({ ...rule, name: ruleName(rule.name) }))
  })
  const form: Form = useForm({ initialValues: draftOf(stored) })
  const change = useRevisedChange(
    {
      subject: useRulesSubject(),
      seen: stored,
      onStale: keepTyping(form, draftOf),
      isSaved: (current, { input }: { input: "save" | "restore" }) =>
        input === "save" ? isStored({ rules: form.values.rules.map(storedRule) }, current) : current.is_default
    },
    (headers, { input }: { input: "save" | "restore" }) =>
      input === "save"
        ? api.groupRules.setWbRules({ headers, params, payload: form.values })
        : api.groupRules.resetWbRules({ headers, params }),
    onClose
  )
  return (
    <FormDialog
      title={t("rulesOf", { entity: entityName(params.id) })}
      size="xl"
      change={change}
      onSubmit={() => change.mutate("save")}
      onClose={onClose}
    >
      {form.values.rules.map((_, index) => (
        <RuleFields key={index} form={form} index={index} />
      ))}
      <Group justify="space-between" gap="xs">
        <AddRowButton onClick={() => form.insertListItem("rules", blankRule)}> {t("addRule")}</AddRowButton>
        {!stored.is_default && (
          <Button
            variant="subtle"
            size="xs"
            px={6}
            disabled={change.isPending}
            onClick={() => change.mutate("restore")}
          >
            {ledger("restore")}
          </Button>
        )}
      </Group>
    </FormDialog>
  )
}
