import { Button, Fieldset, Group, NativeSelect, SimpleGrid, TagsInput, TextInput } from "@mantine/core"
import { useForm, type UseFormReturnType } from "@mantine/form"
import type { ReactNode } from "react"
import { storedRule, WbField, WbRule, type WbRules } from "../../src/domain/group/wb/rule.ts"
import { api } from "../api/client.ts"
import { useEntityName } from "../api/legal-entities.ts"
import { useChange } from "../api/queries.ts"
import { commonTexts } from "../language/common-texts.ts"
import { useTexts } from "../language/texts.ts"
import { CodesInput } from "../ledger/codes-input.tsx"
import { ledgerTexts } from "../ledger/texts.ts"
import { ProblemAlert } from "../problems/problem-alert.tsx"
import { AddRowButton } from "../ui/add-row-button.tsx"
import { FormDialog } from "../ui/dialog.tsx"
import { useRuleName } from "./rule-name.ts"
import { fieldTexts, reconciliationTexts } from "./texts.ts"

type Form = UseFormReturnType<{ rules: Array<WbRule> }>

const blankRule = storedRule({ name: "", field: "sales", accounts: [], side: "credit" })

const RuleFields = ({ form, index }: { form: Form; index: number }): ReactNode => {
  const t = useTexts(reconciliationTexts)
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
          onClick={() => form.removeListItem("rules", index)}
        >
          {t("removeRule")}
        </Button>
      </SimpleGrid>
    </Fieldset>
  )
}

export const RulesDialog = ({ stored, onClose }: { stored: WbRules; onClose: () => void }): ReactNode => {
  const t = useTexts(reconciliationTexts)
  const ledger = useTexts(ledgerTexts)
  const ruleName = useRuleName()
  const entityName = useEntityName()
  const params = { id: stored.legal_entity_id }
  const form: Form = useForm({
    initialValues: { rules: stored.rules.map((rule) => ({ ...rule, name: ruleName(rule.name) })) }
  })
  const save = useChange(() => api.groupRules.setWbRules({ params, payload: form.values }), onClose)
  const restore = useChange(() => api.groupRules.resetWbRules({ params }), onClose)
  return (
    <FormDialog
      title={t("rulesOf", { entity: entityName(params.id) })}
      size="xl"
      change={save}
      onSubmit={() => save.mutate()}
      onClose={onClose}
    >
      {form.values.rules.map((_, index) => (
        <RuleFields key={index} form={form} index={index} />
      ))}
      <Group justify="space-between" gap="xs">
        <AddRowButton onClick={() => form.insertListItem("rules", blankRule)}> {t("addRule")}</AddRowButton>
        {!stored.is_default && (
          <Button variant="subtle" size="xs" px={6} loading={restore.isPending} onClick={() => restore.mutate()}>
            {ledger("restore")}
          </Button>
        )}
      </Group>
      <ProblemAlert error={restore.error} />
    </FormDialog>
  )
}
