import { Button, Menu } from "@mantine/core"
import { IconArrowRight } from "@tabler/icons-react"
import { Effect } from "effect"
import type { ReactNode } from "react"
import { useNavigate } from "react-router"
import { sameDates } from "../../src/domain/calendar.ts"
import { nextName, periodsAfter } from "../../src/domain/consolidation/next-period.ts"
import type { Texts } from "../../src/domain/language/text.ts"
import { fieldsOfPeriod, type Period } from "../../src/domain/ledger/period.ts"
import { api } from "../api/client.ts"
import { useConsolidations } from "../api/consolidations.ts"
import { useChange } from "../api/queries.ts"
import { useTexts } from "../language/texts.ts"
import { usePeriodName } from "../ledger/names.ts"
import { useProblemSentence } from "../problems/problem-alert.tsx"
import { notifyFailed } from "../ui/notify.ts"
import { useVersion, versionPath } from "./open-version.ts"

const texts = {
  start: ["Start {{period}}", "Начать: {{period}}"],
  open: ["Go to {{period}}", "Перейти: {{period}}"],
  nextPeriod: ["Next period, with the same companies", "Следующий период с теми же юрлицами"]
} satisfies Texts

interface Offer {
  readonly label: string
  readonly take: () => void
}

/** The periods that can follow, the likeliest first. One that has been started is opened, and not started again. */
export const useNextPeriods = (): { readonly offers: ReadonlyArray<Offer>; readonly isPending: boolean } => {
  const t = useTexts(texts)
  const navigate = useNavigate()
  const periodName = usePeriodName()
  const sentence = useProblemSentence()
  const { consolidation, version, params } = useVersion()
  const consolidations = useConsolidations().data
  const start = useChange(
    (payload: Period & { name: string }) =>
      Effect.tapError(api.versions.startNextPeriod({ params, payload }), (error) =>
        Effect.sync(() => notifyFailed(sentence(error)))
      ),
    (next) => navigate(`${versionPath(next)}/files`)
  )
  if (consolidations === undefined || !version.sees_whole_perimeter || version.status === "CANCELLED") {
    return { offers: [], isPending: false }
  }
  const offers = periodsAfter(consolidation).map((dates): Offer => {
    const period = periodName(fieldsOfPeriod(dates))
    const name = nextName(consolidation.name, periodName(consolidation), period)
    const started = consolidations.find((each) => each.name === name && sameDates(each, dates))
    return started === undefined
      ? { label: t("start", { period }), take: () => start.mutate({ name, ...dates }) }
      : { label: t("open", { period }), take: () => void navigate(`/consolidations/${started.id}`) }
  })
  return { offers, isPending: start.isPending }
}

type Props = ReturnType<typeof useNextPeriods>

export const NextPeriodButton = ({ offers: [likeliest], isPending }: Props): ReactNode =>
  likeliest && (
    <Button rightSection={<IconArrowRight size={16} aria-hidden />} loading={isPending} onClick={likeliest.take}>
      {likeliest.label}
    </Button>
  )

export const NextPeriodItems = ({ offers }: Props): ReactNode => {
  const t = useTexts(texts)
  return (
    offers.length > 0 && (
      <>
        <Menu.Divider />
        <Menu.Label>{t("nextPeriod")}</Menu.Label>
        {offers.map(({ label, take }) => (
          <Menu.Item key={label} onClick={take}>
            {label}
          </Menu.Item>
        ))}
      </>
    )
  )
}
