import { Group, Progress, Stack, Text } from "@mantine/core"
import type { ReactNode } from "react"
import {
  type Import,
  type ImportStatus,
  type ImportWork,
  isUnfinished,
  type SingleImport
} from "../../../src/domain/wb/imports/import.ts"
import { faultyGaps } from "../../../src/domain/wb/reports/gap.ts"
import { useTexts } from "../../language/texts.ts"
import { useFormats } from "../../language/use-formats.ts"
import { ProblemText } from "../../problems/problem-alert.tsx"
import { Status } from "../../ui/status.tsx"
import type { Tone } from "../../ui/tone.ts"
import { accountTexts } from "../accounts/texts.ts"
import { DayList } from "../day-list.tsx"
import { outcomeTexts } from "../texts.ts"
import { importTexts } from "./texts.ts"
import { useTimeLeft } from "./time-left.ts"

const tones: Record<ImportStatus, Tone> = {
  queued: "busy",
  running: "busy",
  waiting: "warning",
  succeeded: "good",
  failed: "bad",
  cancelled: "neutral"
}

export const Aside = ({ children }: { children: ReactNode }): ReactNode => (
  <Text size="xs" c="dimmed">
    {children}
  </Text>
)

const OwnState = ({ job, isNamed }: { job: SingleImport; isNamed: boolean }): ReactNode => {
  const t = useTexts(importTexts)
  const outcomeName = useTexts(outcomeTexts)
  const { days, time } = useFormats()
  const { status, waiting_for, attempt, max_attempts: max, next_attempt_at } = job
  const hasGaps = faultyGaps(job.gaps).length > 0
  return (
    <Stack gap={4} align="flex-start">
      <Group gap="xs">
        {isNamed && (
          <Text size="sm" fw={500}>
            {t(job.kind)}
          </Text>
        )}
        <Status tone={hasGaps ? "warning" : tones[status]}>{t(hasGaps ? "withGaps" : status)}</Status>
      </Group>
      {waiting_for && (
        <Text size={isNamed ? "xs" : "sm"}>
          {t(waiting_for, { attempt, max, time: next_attempt_at ? time(next_attempt_at) : "—" })}
        </Text>
      )}
      {(status === "failed" || waiting_for === "retry") && (
        <ProblemText code={job.error_code ?? ""} detail={job.error_message} explanation={job.error_explanation} />
      )}
      {job.outcomes.map(({ code, report_id, date_from, date_to }, index) => (
        <Aside key={index}>
          {report_id !== null && `№${report_id}, `}
          {days(date_from, date_to)}: {outcomeName(code)}
        </Aside>
      ))}
      {job.gaps.length > 0 && (
        <Text component="div" size="xs">
          <DayList weeks={job.gaps.map((gap) => ({ ...gap, account_id: null }))} />
        </Text>
      )}
    </Stack>
  )
}

const WorkProgress = ({ work }: { work: ImportWork }): ReactNode => {
  const t = useTexts(importTexts)
  const { percent } = useFormats()
  const timeLeft = useTimeLeft()(work)
  return (
    <Stack gap={4} maw={420}>
      <Group justify="space-between" gap="xs">
        <Text size="sm" fw={550}>
          {percent(String(work.percent_done))}
        </Text>
        <Text size="sm">{timeLeft}</Text>
      </Group>
      <Progress value={work.percent_done} aria-label={t("title")} />
    </Stack>
  )
}

/** An import with its parts. They are listed one by one until all have succeeded. */
export const ImportState = ({ job }: { job: Import }): ReactNode => {
  const account = useTexts(accountTexts)
  const { work } = job
  const listsParts = work.parts.length > 0 && work.status !== "succeeded"
  const lacking = new Set(work.left_out.map(({ category }) => category))
  return (
    <Stack gap="xs">
      {isUnfinished(work) && job.source === "api" && <WorkProgress work={work} />}
      {[job, ...(listsParts ? work.parts : [])].map((each) => (
        <OwnState key={each.id} job={each} isNamed={listsParts} />
      ))}
      {[...lacking].map((category) => (
        <Aside key={category}>{account(`${category}Lacking`)}</Aside>
      ))}
    </Stack>
  )
}
