import { Text } from "@mantine/core"
import { useForm } from "@mantine/form"
import type { ReactNode } from "react"
import { fieldsOfKind } from "../../../src/domain/consolidation/statements/group-entry.ts"
import { RevisedEntry } from "../../../src/domain/consolidation/statements/review.ts"
import { api } from "../../api/client.ts"
import { commonTexts } from "../../language/common-texts.ts"
import { useTexts } from "../../language/texts.ts"
import { useFormats } from "../../language/use-formats.ts"
import { changedOnly, isStored } from "../../revisions/merge.ts"
import { keepTyping, useRevisedChange, type Subject } from "../../revisions/revised-change.ts"
import { FormDialog } from "../../ui/dialog.tsx"
import { useVersion } from "../open-version.ts"
import { AmountsIn } from "../rates/currency-notes.tsx"
import { draftOf, valuesOf, type Draft, type Field } from "./draft.ts"
import { EntryFields } from "./entry-fields.tsx"
import { entryTexts } from "./texts.ts"
import { useEntryName, useEntryReason } from "./wording.ts"

export const useEntrySubject = (): Subject<RevisedEntry> => {
  const t = useTexts(entryTexts)
  const common = useTexts(commonTexts)
  const { money, percent } = useFormats()
  const inWords = (field: Field, value: string | null): string => {
    if (value === null || field.endsWith("_line")) return value ?? ""
    return field === "share" || field === "vat_rate" ? percent(value) : money(value)
  }
  return {
    schema: RevisedEntry,
    factsOf: (entry) => [
      [common("status"), t(entry.status)],
      [t("proposed_amount"), money(entry.proposed_amount)],
      ...fieldsOfKind[entry.kind].map((field) => [t(field), inWords(field, entry[field])] as const)
    ]
  }
}

/** Whoever has gone through the form has reviewed the entry, so saving accepts it. */
export const EntryDialog = ({ entry, onClose }: { entry: RevisedEntry; onClose: () => void }): ReactNode => {
  const t = useTexts(entryTexts)
  const formats = useFormats()
  const entryName = useEntryName()
  const reason = useEntryReason()
  const params = { ...useVersion().params, entry_id: entry.id }
  const draft = (known: RevisedEntry): Draft => draftOf(known, formats)
  const form = useForm<Draft>({ initialValues: draft(entry) })
  const changesTo = (known: RevisedEntry) => changedOnly(valuesOf(draft(known)), valuesOf(form.values))
  const save = useRevisedChange(
    {
      subject: useEntrySubject(),
      seen: entry,
      onStale: keepTyping(form, draft),
      isSaved: (current, { known = entry }) =>
        current.status === "accepted" && isStored(changesTo(known), valuesOf(draft(current)))
    },
    (headers, { known = entry }) =>
      api.groupEntries.update({ headers, params, payload: { ...changesTo(known), status: "accepted" } }),
    onClose
  )
  const shown = save.known ?? entry
  return (
    <FormDialog
      title={entryName(entry)}
      size={760}
      submitLabel={t("saveAndAccept")}
      change={save}
      onSubmit={() => save.mutate()}
      onClose={onClose}
    >
      {entry.kind !== "sales" && <Text size="sm">{reason(shown)}</Text>}
      <EntryFields entry={shown} form={form} />
      <AmountsIn />
    </FormDialog>
  )
}
