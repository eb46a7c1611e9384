import { Group, Stack, Text } from "@mantine/core"
import { Schema } from "effect"
import type { ReactNode } from "react"
import { useNavigate } from "react-router"
import type { Consolidation } from "../../../src/domain/consolidation/consolidation.ts"
import { message } from "../../../src/domain/language/message.ts"
import { Chart, type LegalEntity } from "../../../src/domain/legal-entity.ts"
import { useUser } from "../../access/session/session.ts"
import { useChange, readAgain } from "../../api/queries.ts"
import { NativeSelect, TextInput } from "../../forms/fields.tsx"
import { commonTexts } from "../../language/common-texts.ts"
import { useTexts, useWording } from "../../language/texts.ts"
import { entityTexts } from "../../legal-entities/texts.ts"
import { ProblemAlert } from "../../problems/problem-alert.tsx"
import { FormDialog } from "../../ui/dialog.tsx"
import { Notice } from "../../ui/notice.tsx"
import { startUpload } from "../files/uploads.ts"
import { prepareUploads, type Prepared } from "./carry-out.ts"
import { ANY_CONSOLIDATION, periodKey, type Destination, type FilePeriod } from "./destinations.ts"
import { useFilePeriodName } from "./names.ts"
import type { Owner } from "./owners.ts"
import { ownersOf, useBatches, usePlannedFiles, type Batch, type DropPlace } from "./plan.ts"
import { PlannedFiles } from "./planned-files.tsx"
import { intakeTexts } from "./texts.ts"

const NewCompany = ({ owner, onChange }: { owner: Owner; onChange: (owner: Owner) => void }): ReactNode => {
  const t = useTexts(entityTexts)
  const { say } = useWording()
  const common = useTexts(commonTexts)
  return (
    <Group gap="xs" align="flex-start">
      <TextInput
        aria-label={common("name")}
        flex="2 1 14rem"
        required
        maxLength={300}
        complaint={owner.name.trim() === "" ? say(message("VALUE_REQUIRED")) : undefined}
        value={owner.name}
        onChange={({ target }) => onChange({ ...owner, name: target.value })}
      />
      <NativeSelect
        aria-label={t("chart")}
        flex="1 1 8rem"
        data={Chart.literals.map((value) => ({ value, label: t(value) }))}
        value={owner.chart}
        onChange={({ target }) => Schema.is(Chart)(target.value) && onChange({ ...owner, chart: target.value })}
      />
    </Group>
  )
}

const useOutcome = (): ((destination: Destination | undefined) => string) => {
  const t = useTexts(intakeTexts)
  return (destination) => {
    if (destination === undefined) return t("toAny")
    const { version, startsVersion, joining } = destination
    const names = joining.map(({ name }) => name).join(", ")
    const { currency } = destination.consolidation
    const inCurrency = currency === null ? "" : t("inCurrency", { currency })
    if (version === undefined) return `${t("firstVersion", { names })} ${inCurrency}`
    const where = t(startsVersion ? "nextVersion" : "toVersion", { number: version.number })
    return joining.length === 0 ? where : `${where} ${t("joining", { names })}`
  }
}

interface BatchProps {
  batch: Batch
  periods: ReadonlyArray<FilePeriod>
  consolidations: ReadonlyArray<Consolidation>
  onChoose: (choice: string) => void
}

const BatchField = ({ batch, periods, consolidations, onChoose }: BatchProps): ReactNode => {
  const t = useTexts(intakeTexts)
  const periodName = useFilePeriodName()
  const outcome = useOutcome()
  const newOnes = (typeof batch.period === "string" ? periods : [batch.period]).filter((one) => typeof one !== "string")
  return (
    <NativeSelect
      label={t("consolidationFor", { period: periodName(batch.period), count: batch.files.length })}
      description={outcome(batch.destination)}
      inputWrapperOrder={["label", "input", "description"]}
      data={[
        ...newOnes.map((period) => ({
          value: periodKey(period),
          label: t("newConsolidation", { name: periodName(period) })
        })),
        ...consolidations.toReversed().map(({ id, name }) => ({ value: id, label: name })),
        { value: ANY_CONSOLIDATION, label: t("noConsolidation") }
      ]}
      value={batch.choice}
      onChange={({ target }) => onChoose(target.value)}
    />
  )
}

/** Where the uploads can be watched, and their documents confirmed. */
const pageOf = ({ versions: [only, ...others] }: Prepared): string =>
  only === undefined || others.length > 0
    ? "/files"
    : `/consolidations/${only.consolidation_id}/versions/${only.number}/files`

interface Props extends DropPlace {
  dropped: ReadonlyArray<File>
  entities: ReadonlyArray<LegalEntity>
  consolidations: ReadonlyArray<Consolidation>
  onClose: () => void
}

/** Shows what the files' titles suggest. Nothing is stored until it is sent. */
export const IntakeDialog = ({ dropped, entities, consolidations, onClose, ...place }: Props): ReactNode => {
  const t = useTexts(intakeTexts)
  const user = useUser()
  const navigate = useNavigate()
  const periodName = useFilePeriodName()
  const { files, changeCompany, ...choices } = usePlannedFiles(dropped, entities, place)
  const { batches, choose, isLoading, error } = useBatches(files, consolidations, place)
  const newCompanies = ownersOf(files).filter(({ id }) => id === undefined)
  const isReading = files.some(({ isTaken, reading }) => isTaken && reading === undefined)
  const lacksOwner = !isReading && files.some(({ isTaken, owner }) => isTaken && owner === undefined)

  const send = useChange(
    () => prepareUploads(batches, periodName),
    async (prepared) => {
      for (const [file, destination] of prepared.uploads) startUpload(file, destination, user.id)
      // A version's page looks it up among those that it has read.
      await readAgain()
      onClose()
      if (prepared.uploads.length > 0) await navigate(pageOf(prepared))
    }
  )
  return (
    <FormDialog
      title={t("title")}
      size={920}
      isLong
      submitLabel={t("upload")}
      change={{ error: send.error, isPending: send.isPending || isReading || (isLoading && error === null) }}
      onSubmit={() => error === null && send.mutate()}
      onClose={onClose}
    >
      <Text size="sm" c="dimmed">
        {t("hint")}
      </Text>
      <PlannedFiles files={files} {...choices} />
      {lacksOwner && <Notice tone="warning">{t(user.isAdmin ? "chooseOwners" : "askForEntity")}</Notice>}
      {newCompanies.length > 0 && (
        <Stack gap={6} role="group" aria-label={t("newCompanies")}>
          <Text size="sm" fw={500}>
            {t("newCompanies")}
          </Text>
          {newCompanies.map((owner) => (
            <NewCompany key={owner.key} owner={owner} onChange={changeCompany} />
          ))}
        </Stack>
      )}
      {batches.map((batch) => (
        <BatchField
          key={periodKey(batch.period)}
          batch={batch}
          periods={batches.map(({ period }) => period)}
          consolidations={consolidations}
          onChoose={(choice) => choose(batch.period, choice)}
        />
      ))}
      <ProblemAlert error={error} />
    </FormDialog>
  )
}
