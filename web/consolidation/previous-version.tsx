import { Anchor, Text } from "@mantine/core"
import { Effect } from "effect"
import { useState, type ReactNode } from "react"
import { Link } from "react-router"
import type { Consolidation } from "../../src/domain/consolidation/consolidation.ts"
import { isWorking, type Version } from "../../src/domain/consolidation/version.ts"
import type { VersionId } from "../../src/domain/ids.ts"
import { datesOfPeriod } from "../../src/domain/ledger/period.ts"
import { allPages, api } from "../api/client.ts"
import { useRead } from "../api/queries.ts"
import { NativeSelect } from "../forms/fields.tsx"
import { useTexts } from "../language/texts.ts"
import { useFormats } from "../language/use-formats.ts"
import { usePeriodName } from "../ledger/names.ts"
import { useRevisedChange, type Fact } from "../revisions/revised-change.ts"
import { FormDialog } from "../ui/dialog.tsx"
import { Loaded } from "../ui/states.tsx"
import { useVersion, versionPath } from "./open-version.ts"
import { useVersionSubject } from "./subjects.ts"
import { consolidationTexts } from "./texts.ts"

interface Earlier {
  readonly consolidation: Consolidation
  readonly version: Version
}

const nameOf = ({ consolidation, version }: Earlier) => ({
  name: version.verified_names?.consolidation ?? consolidation.name,
  number: version.number
})

const PreviousLink = ({ id }: { id: VersionId }): ReactNode => {
  const t = useTexts(consolidationTexts)
  const periodName = usePeriodName()
  const read = Effect.flatMap(api.versions.get({ params: { id } }), (version) =>
    Effect.map(api.consolidations.get({ params: { id: version.consolidation_id } }), (consolidation) => ({
      consolidation,
      version
    }))
  )
  const previous = useRead(["earlier-version", id], read, { staleTime: Infinity }).data
  return (
    previous && (
      <>
        {" · "}
        <span style={{ display: "inline-block" }}>
          {t("continues")}{" "}
          <Anchor component={Link} to={versionPath(previous.version)} inherit underline="always">
            {t("namedVersion", nameOf(previous))}
          </Anchor>
          {!nameOf(previous).name.includes(periodName(previous.consolidation)) &&
            ` (${periodName(previous.consolidation)})`}
        </span>
      </>
    )
  )
}

/** Goes on the line of facts under a version's title. */
export const PreviousVersion = (): ReactNode => {
  const t = useTexts(consolidationTexts)
  const { previous_version_id: id, is_previous_default, status, sees_whole_perimeter } = useVersion().version
  if (id !== null) return <PreviousLink id={id} />
  return !is_previous_default && isWorking(status) && sees_whole_perimeter && ` · ${t("continuesNone")}`
}

/** The verified versions that end before this day, latest first. */
const readEarlier = Effect.fnUntraced(function* (day: string) {
  const lastDay = (consolidation: Consolidation): string => datesOfPeriod(consolidation).to
  const consolidations = (yield* allPages((query) => api.consolidations.list({ query })))
    .filter((each) => each.current_version_id !== null && lastDay(each) < day)
    .toSorted((a, b) => lastDay(b).localeCompare(lastDay(a)))
  const versionsOf = (consolidation: Consolidation) =>
    Effect.map(
      allPages((query) => api.versions.list({ params: { id: consolidation.id }, query })),
      (versions) => versions.toReversed().map((version): Earlier => ({ consolidation, version }))
    )
  return (yield* Effect.forEach(consolidations, versionsOf, { concurrency: 4 }))
    .flat()
    .filter(({ version }) => version.status === "VERIFIED" && version.sees_whole_perimeter)
})

export const PreviousDialog = ({ onClose }: { onClose: () => void }): ReactNode => {
  const t = useTexts(consolidationTexts)
  const { days } = useFormats()
  const { consolidation, version, params } = useVersion()
  const [seen] = useState(version)
  const [chosen, setChosen] = useState(seen.previous_version_id)
  const { from } = datesOfPeriod(consolidation)
  const earlier = useRead(["earlier-versions", from], readEarlier(from))
  const subject = useVersionSubject()
  const factsOf = (value: Version): ReadonlyArray<Fact> => {
    const previous = earlier.data?.find((each) => each.version.id === value.previous_version_id)
    return [...subject.factsOf(value), [t("previousField"), previous ? t("namedVersion", nameOf(previous)) : ""]]
  }
  const save = useRevisedChange(
    { subject: { ...subject, factsOf }, seen, isSaved: (current) => current.previous_version_id === chosen },
    (headers) => api.versions.update({ headers, params, payload: { previous_version_id: chosen } }),
    onClose
  )
  // A choice is for good, so leaving the default as it is must not become one.
  const submit = (): void => (chosen === (save.known ?? seen).previous_version_id ? onClose() : save.mutate())
  const option = (each: Earlier) => {
    const dates = datesOfPeriod(each.consolidation)
    return { value: each.version.id, label: `${t("namedVersion", nameOf(each))} · ${days(dates.from, dates.to)}` }
  }
  return (
    <FormDialog title={t("previousVersion")} size="lg" change={save} onSubmit={submit} onClose={onClose}>
      <Text size="sm">{t("previousHint")}</Text>
      <Loaded query={earlier}>
        {(versions) => (
          <NativeSelect
            path="previous_version_id"
            label={t("previousField")}
            description={versions.length === 0 && t("noEarlier")}
            data={[{ value: "", label: t("noPrevious") }, ...versions.map(option)]}
            value={chosen ?? ""}
            onChange={({ target }) =>
              setChosen(versions.find((each) => each.version.id === target.value)?.version.id ?? null)
            }
          />
        )}
      </Loaded>
    </FormDialog>
  )
}
