import { useForm } from "@mantine/form"
import { Effect, Predicate, Record, Schema } from "effect"
import { useState, type ReactNode } from "react"
import { useNavigate } from "react-router"
import {
  ConsolidationChanges,
  NewConsolidation,
  type Consolidation
} from "../../src/domain/consolidation/consolidation.ts"
import { NO_PERIOD, Quarter } from "../../src/domain/ledger/period.ts"
import type { LegalEntity } from "../../src/domain/legal-entity.ts"
import { api } from "../api/client.ts"
import { useChange } from "../api/queries.ts"
import { TextInput } from "../forms/fields.tsx"
import { commonTexts } from "../language/common-texts.ts"
import { useTexts } from "../language/texts.ts"
import { usePeriodName } from "../ledger/names.ts"
import { draftOfPeriod, PeriodFields, typedPeriod, type PeriodDraft } from "../ledger/period-fields.tsx"
import { changedOnly, isStored } from "../revisions/merge.ts"
import { keepTyping, useRevisedChange } from "../revisions/revised-change.ts"
import { FormDialog } from "../ui/dialog.tsx"
import { RemovalDialog } from "../ui/row-actions.tsx"
import { versionPath } from "./open-version.ts"
import { PerimeterField } from "./perimeter-field.tsx"
import { CurrencyField } from "./rates/currency-field.tsx"
import { useConsolidationSubject } from "./subjects.ts"
import { consolidationTexts } from "./texts.ts"

/** The fields that a request can leave out, it cannot send as null. */
const withoutNulls = (fields: Record<string, unknown>): object => Record.filter(fields, Predicate.isNotNull)

const checkedNew = Schema.decodeUnknownEffect(NewConsolidation)
const checkedChanges = Schema.decodeUnknownEffect(ConsolidationChanges)

/** Books are closed for the quarter that has just ended. */
const lastQuarter = (): PeriodDraft => {
  const today = new Date()
  const then = new Date(today.getFullYear(), today.getMonth() - 3)
  return {
    period_year: then.getFullYear(),
    period_quarter: Quarter.literals[Math.floor(then.getMonth() / 3)] ?? null,
    is_cumulative: false,
    months: null
  }
}

export const NewConsolidationDialog = ({
  entities,
  onClose
}: {
  entities: ReadonlyArray<LegalEntity>
  onClose: () => void
}): ReactNode => {
  const t = useTexts(consolidationTexts)
  const common = useTexts(commonTexts)
  const navigate = useNavigate()
  const periodName = usePeriodName()
  const [name, setName] = useState("")
  const [period, setPeriod] = useState(lastQuarter)
  const defaultName = periodName({ ...NO_PERIOD, ...typedPeriod(period) })
  const [currency, setCurrency] = useState<string | null>(null)
  const [perimeter, setPerimeter] = useState(entities.map(({ id }) => id))

  const create = useChange(
    Effect.fnUntraced(function* () {
      const payload = yield* checkedNew(
        withoutNulls({ name: name.trim() || defaultName, currency, ...typedPeriod(period) })
      )
      const { id } = yield* api.consolidations.create({ payload })
      return yield* api.versions.create({ params: { id }, payload: { legal_entity_ids: perimeter } })
    }),
    (version) => navigate(versionPath(version))
  )
  return (
    <FormDialog
      title={t("create")}
      submitLabel={t("submitNew")}
      change={create}
      onSubmit={() => create.mutate()}
      onClose={onClose}
    >
      <PeriodFields required value={period} onChange={setPeriod} />
      <TextInput
        label={common("name")}
        placeholder={defaultName}
        path="name"
        maxLength={300}
        value={name}
        onChange={({ target }) => setName(target.value)}
      />
      <PerimeterField value={perimeter} onChange={setPerimeter} />
      <CurrencyField value={currency} onChange={setCurrency} />
    </FormDialog>
  )
}

interface Props {
  consolidation: Consolidation
  onClose: () => void
}

const draftOf = (consolidation: Consolidation): { name: string; currency: string | null; period: PeriodDraft } => ({
  currency: consolidation.currency,
  name: consolidation.name,
  period: draftOfPeriod(consolidation)
})

/** The period of a consolidation that has versions is fixed. */
export const EditConsolidationDialog = ({
  consolidation,
  withPeriod,
  onClose
}: Props & { withPeriod?: boolean }): ReactNode => {
  const t = useTexts(consolidationTexts)
  const common = useTexts(commonTexts)
  const form = useForm({ initialValues: draftOf(consolidation) })
  const { name, currency, period } = form.values
  const save = useRevisedChange(
    {
      subject: useConsolidationSubject(),
      seen: consolidation,
      onStale: keepTyping(form, draftOf),
      isSaved: (current, { known = consolidation }) =>
        isStored(changedOnly(draftOf(known), form.values), draftOf(current))
    },
    (headers, { known = consolidation }) =>
      Effect.flatMap(
        checkedChanges({
          ...withoutNulls(changedOnly<Record<string, unknown>>(known, { name, ...typedPeriod(period) })),
          ...(currency !== known.currency && { currency })
        }),
        (payload) => api.consolidations.update({ headers, params: { id: known.id }, payload })
      ),
    onClose
  )
  return (
    <FormDialog title={t("editConsolidation")} change={save} onSubmit={() => save.mutate()} onClose={onClose}>
      <TextInput label={common("name")} required withAsterisk={false} maxLength={300} {...form.getInputProps("name")} />
      {withPeriod && <PeriodFields required value={period} onChange={(value) => form.setFieldValue("period", value)} />}
      <CurrencyField value={currency} onChange={(value) => form.setFieldValue("currency", value)} />
    </FormDialog>
  )
}

export const DeleteConsolidationDialog = ({ consolidation, onClose }: Props): ReactNode => {
  const t = useTexts(consolidationTexts)
  return (
    <RemovalDialog
      subject={useConsolidationSubject()}
      seen={consolidation}
      title={t("deleteConsolidation")}
      warning={t("deleteConsolidationHint")}
      request={(headers) => api.consolidations.remove({ headers, params: { id: consolidation.id } })}
      leaveFor="/consolidations"
      onClose={onClose}
    />
  )
}
