import { Checkbox, List, Radio, Stack, Text } from "@mantine/core"
import { Effect, Option, Record, Schema } from "effect"
import { useState, type ReactNode } from "react"
import { useNavigate } from "react-router"
import type { DateRange } from "../../../src/domain/calendar.ts"
import { Import, ReplacedReports } from "../../../src/domain/wb/imports/import.ts"
import { MAX_REPORT_FILE_BYTES } from "../../../src/domain/wb/portal/report-file.ts"
import { BUYOUT_REPORT, MAIN_REPORT } from "../../../src/domain/wb/reports/report.ts"
import { useChange } from "../../api/queries.ts"
import { DayField } from "../../forms/day-field.tsx"
import { RadioGroup } from "../../forms/fields.tsx"
import { useTexts } from "../../language/texts.ts"
import { useFormats } from "../../language/use-formats.ts"
import { problemOf } from "../../problems/problem.ts"
import { ifMatch, isStale } from "../../revisions/revised-change.ts"
import { FormDialog } from "../../ui/dialog.tsx"
import { AccountField } from "../account-field.tsx"
import { useFileField } from "../file-form.tsx"
import { today } from "../periods.ts"
import { useScope } from "../scope.ts"
import { wildberriesTexts } from "../texts.ts"
import { DayFields } from "./day-fields.tsx"
import { importTexts } from "./texts.ts"

/** These refusals ask what only the user knows. Each has its own meaning of `add`. */
const addLabels = { WEEK_HAS_REPORT: "addReport", REPORT_DIFFERS: "addPart", CHANGED_MEANWHILE: "addReport" } as const

const Question = Schema.Struct({
  code: Schema.Literals(Record.keys(addLabels)),
  replaces: ReplacedReports
})
type Question = typeof Question.Type

const questionIn = (code: unknown, replaces: unknown): Question | undefined =>
  Option.getOrUndefined(Option.liftPredicate({ code, replaces }, Schema.is(Question)))

const questionOfRefusal = (error: unknown): Question | undefined => {
  if (isStale(error)) return questionIn(error.code, error.current)
  return Schema.is(Question)(error) ? error : undefined
}

const UNTYPED = "untyped"

const Replaced = ({ replaces: { items } }: Question): ReactNode => {
  const t = useTexts(importTexts)
  const { days, money } = useFormats()
  return (
    items.length > 0 && (
      <Text component="div" size="sm">
        {t("replaces")}
        <List size="sm">
          {items.map(({ id, report_id, date_from, date_to, payout }) => (
            <List.Item key={id}>
              {report_id !== null && `№${report_id}, `}
              {t("replaced", { days: days(date_from, date_to), payout: money(payout) })}
            </List.Item>
          ))}
        </List>
      </Text>
    )
  )
}

interface Props {
  /** An import of the same file. A large file's question comes only as such a failure. */
  failed?: Import
  onClose: () => void
}

export const ReportFileDialog = ({ failed, onClose }: Props): ReactNode => {
  const t = useTexts(importTexts)
  const shared = useTexts(wildberriesTexts)
  const { accounts, linkTo } = useScope()
  const navigate = useNavigate()
  const firstQuestion = questionIn(failed?.error_code, failed?.replaces)
  const isAsked = firstQuestion !== undefined || failed?.error_code === "WEEK_UNKNOWN"
  // A file does not say whose it is, so with several accounts none is assumed.
  const [account, setAccount] = useState(
    accounts.length === 1 ? accounts[0] : accounts.find(({ id }) => isAsked && id === failed?.account_id)
  )
  const [type, setType] = useState<string>()
  const [day, setDay] = useState(failed?.error_code === "WEEK_UNKNOWN" ? "" : (failed?.date_from ?? undefined))
  const [ownDays, setOwnDays] = useState<DateRange>()
  const [question, setQuestion] = useState(firstQuestion)
  const [mode, setMode] = useState<string>()

  const file = useFileField({
    path: `/wb/accounts/${account?.id}/report-files`,
    accept: ".xlsx,.zip",
    maxBytes: MAX_REPORT_FILE_BYTES,
    hint: t("fileHint"),
    answer: Import
  })
  const ask = (next: Question | undefined): void => {
    setQuestion(next)
    setMode(undefined)
  }
  const noteRefusal = (error: unknown): void => {
    if (problemOf(error).code === "WEEK_UNKNOWN") setDay("")
    if (questionOfRefusal(error) !== undefined) ask(questionOfRefusal(error))
  }
  const fields = {
    ...(type !== undefined && type !== UNTYPED && { report_type: type }),
    ...(ownDays ? { date_from: ownDays.from, date_to: ownDays.to } : day && { date_from: day }),
    ...(mode !== undefined && { mode })
  }
  const change = useChange(
    () =>
      Effect.tapError(file.send(fields, question && ifMatch(question.replaces)), (error) =>
        Effect.sync(() => noteRefusal(error))
      ),
    ({ body }) => {
      onClose()
      return navigate(linkTo("imports", { account: body.account_id, uploaded: body.id }))
    }
  )
  // The answers were about the file and the account chosen before.
  const startOver = (): void => {
    change.reset()
    setDay(undefined)
    ask(undefined)
  }
  const isQuestion =
    change.error !== null &&
    (problemOf(change.error).code === "WEEK_UNKNOWN" || questionOfRefusal(change.error) !== undefined)
  return (
    <FormDialog
      title={t("uploadFile")}
      submitLabel={shared("upload")}
      change={{ isPending: change.isPending, error: isQuestion ? null : change.error }}
      onSubmit={change.mutate}
      onClose={onClose}
    >
      <AccountField
        accounts={accounts}
        value={account}
        onChange={(other) => {
          setAccount(other)
          startOver()
        }}
      />
      {file.field(change.isPending, failed === undefined ? startOver : change.reset)}
      <RadioGroup label={t("askType")} path="report_type" value={type ?? null} onChange={setType} required>
        <Stack gap={8} mt={6}>
          <Radio value={String(MAIN_REPORT)} label={t("mainReport")} required />
          <Radio value={String(BUYOUT_REPORT)} label={t("buyoutReport")} required />
          <Radio value={UNTYPED} label={t("listOrSeveral")} required />
        </Stack>
      </RadioGroup>
      <Checkbox
        label={t("someDays")}
        checked={ownDays !== undefined}
        onChange={({ target }) => setOwnDays(target.checked ? { from: "", to: "" } : undefined)}
      />
      {ownDays !== undefined && <DayFields value={ownDays} onChange={setOwnDays} />}
      {ownDays === undefined && day !== undefined && (
        <DayField
          label={t("weekDay")}
          path="date_from"
          description={t("askWeek")}
          autoFocus={failed === undefined}
          required
          max={today()}
          value={day}
          onChange={setDay}
        />
      )}
      {question !== undefined && (
        <>
          <RadioGroup label={t(question.code)} path="mode" value={mode ?? null} onChange={setMode}>
            <Stack gap={8} mt={6}>
              <Radio value="add" label={t(addLabels[question.code])} required autoFocus={failed === undefined} />
              <Radio value="replace" label={t("replace")} required />
            </Stack>
          </RadioGroup>
          <Replaced {...question} />
        </>
      )}
    </FormDialog>
  )
}
