import { Text } from "@mantine/core"
import { useForm } from "@mantine/form"
import { useState, type ReactNode } from "react"
import { useNavigate } from "react-router"
import type { Version } from "../../src/domain/consolidation/version.ts"
import type { ConsolidationId } from "../../src/domain/ids.ts"
import { api } from "../api/client.ts"
import { useChange } from "../api/queries.ts"
import { SingleCheckbox } from "../forms/fields.tsx"
import { useTexts } from "../language/texts.ts"
import { isStored } from "../revisions/merge.ts"
import { keepTyping, useRevisedChange, type Basis } from "../revisions/revised-change.ts"
import { FormDialog } from "../ui/dialog.tsx"
import { RemovalDialog } from "../ui/row-actions.tsx"
import { NeedsWholeGroup } from "./needs-whole-group.tsx"
import { rereadConsolidation, useVersion, versionPath } from "./open-version.ts"
import { PerimeterField } from "./perimeter-field.tsx"
import { useVersionSubject } from "./subjects.ts"
import { consolidationTexts } from "./texts.ts"

interface Props {
  onClose: () => void
}

export const NewVersionDialog = ({
  consolidationId: id,
  from,
  onClose
}: Props & { consolidationId: ConsolidationId; from?: Version }): ReactNode => {
  const t = useTexts(consolidationTexts)
  const navigate = useNavigate()
  const [legal_entity_ids, setPerimeter] = useState(from?.legal_entity_ids ?? [])
  const source = from?.sees_whole_perimeter ? from : undefined
  const [copies, setCopies] = useState(true)
  const create = useChange(
    () =>
      api.versions.create({
        params: { id },
        payload: { legal_entity_ids, ...(copies && source && { copy_adjustments_from: source.id }) }
      }),
    async (version) => {
      await rereadConsolidation(id)
      onClose()
      await navigate(versionPath(version))
    }
  )
  return (
    <FormDialog
      title={t("newVersion")}
      submitLabel={t("submitNew")}
      change={create}
      onSubmit={() => create.mutate()}
      onClose={onClose}
    >
      <PerimeterField value={legal_entity_ids} onChange={setPerimeter} />
      {source && (
        <SingleCheckbox
          path="copy_adjustments_from"
          label={t("copyAdjustments", { number: source.number })}
          checked={copies}
          onChange={({ target }) => setCopies(target.checked)}
        />
      )}
      <NeedsWholeGroup error={create.error} />
    </FormDialog>
  )
}

/** The page reads its version again now and then, behind the dialog. */
const useVersionAsOpened = (): Basis<Version> & { seen: Version } => {
  const [seen] = useState(useVersion().version)
  return { subject: useVersionSubject(), seen }
}

const perimeterOf = ({ legal_entity_ids }: Version): Pick<Version, "legal_entity_ids"> => ({ legal_entity_ids })

export const PerimeterDialog = ({ onClose }: Props): ReactNode => {
  const t = useTexts(consolidationTexts)
  const { params } = useVersion()
  const basis = useVersionAsOpened()
  const form = useForm({ initialValues: perimeterOf(basis.seen) })
  const save = useRevisedChange(
    { ...basis, onStale: keepTyping(form, perimeterOf), isSaved: (current) => isStored(form.values, current) },
    (headers) => api.versions.update({ headers, params, payload: form.values }),
    onClose
  )
  return (
    <FormDialog title={t("editPerimeter")} change={save} onSubmit={() => save.mutate()} onClose={onClose}>
      <PerimeterField
        value={form.values.legal_entity_ids}
        onChange={(ids) => form.setFieldValue("legal_entity_ids", ids)}
      />
    </FormDialog>
  )
}

export const statusChanges = {
  DRAFT: { action: "toDraft", hint: "reviewHint" },
  IN_REVIEW: { action: "toReview", hint: "reviewHint" },
  CANCELLED: { action: "cancelVersion", hint: "cancelHint" }
} as const

export const StatusDialog = ({ status, onClose }: Props & { status: keyof typeof statusChanges }): ReactNode => {
  const t = useTexts(consolidationTexts)
  const { version, params } = useVersion()
  const change = useRevisedChange(
    { ...useVersionAsOpened(), isSaved: (current) => current.status === status },
    (headers) => api.versions.update({ headers, params, payload: { status } }),
    onClose
  )
  const { action, hint } = statusChanges[status]
  return (
    <FormDialog
      title={t("versionNumber", { number: version.number })}
      submitLabel={t(action)}
      danger={status === "CANCELLED"}
      change={change}
      onSubmit={() => change.mutate()}
      onClose={onClose}
    >
      <Text size="sm">{t(hint)}</Text>
    </FormDialog>
  )
}

export const DeleteVersionDialog = ({ onClose }: Props): ReactNode => {
  const t = useTexts(consolidationTexts)
  const { params, consolidation } = useVersion()
  return (
    <RemovalDialog
      {...useVersionAsOpened()}
      title={t("deleteVersion")}
      warning={t("deleteHint")}
      withContents
      request={(headers) => api.versions.remove({ headers, params })}
      leaveFor={`/consolidations/${consolidation.id}`}
      onClose={onClose}
    />
  )
}
