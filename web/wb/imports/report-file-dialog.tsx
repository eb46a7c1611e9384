import { Radio, Stack, Text, TextInput } from "@mantine/core"
import { Schema } from "effect"
import { useState, type ReactNode } from "react"
import { useNavigate } from "react-router"
import { sundayOf } from "../../../src/domain/calendar.ts"
import type { WbAccount } from "../../../src/domain/wb/account.ts"
import { Import } from "../../../src/domain/wb/imports/import.ts"
import { MAX_REPORT_FILE_BYTES, SeveralWeeks } from "../../../src/domain/wb/portal/report-file.ts"
import { BUYOUT_REPORT, MAIN_REPORT } from "../../../src/domain/wb/reports/report.ts"
import { useTexts } from "../../language/texts.ts"
import { useFormats } from "../../language/use-formats.ts"
import { problemOf } from "../../problems/problem.ts"
import { FormDialog } from "../../ui/dialog.tsx"
import { AccountField } from "../account-field.tsx"
import { useFileForm } from "../file-form.tsx"
import { today } from "../periods.ts"
import { useScope } from "../scope.ts"
import { wildberriesTexts } from "../texts.ts"
import { importTexts } from "./texts.ts"

/** These refusals ask what only the user knows. Each has its own meaning of `add`. */
const addLabels = { WEEK_HAS_REPORT: "addReport", REPORT_DIFFERS: "addPart" } as const
type ModeQuestion = keyof typeof addLabels

const asksMode = (code: unknown): code is ModeQuestion => code === "WEEK_HAS_REPORT" || code === "REPORT_DIFFERS"

const isQuestion = (code: unknown): boolean => code === "WEEK_UNKNOWN" || asksMode(code)

const UNTYPED = "untyped"

const NamedWeeks = Schema.Struct({ weeks: SeveralWeeks.fields.weeks })
const NamedAccount = Schema.Struct({ account_name: Schema.String })

/** The weeks or the account that a refusal names. */
const RefusalFacts = ({ error }: { error: unknown }): ReactNode => {
  const t = useTexts(importTexts)
  const { days } = useFormats()
  if (Schema.is(NamedAccount)(error)) return <Text size="sm">{t("heldBy", { account: error.account_name })}</Text>
  if (!Schema.is(NamedWeeks)(error)) return null
  const weeks = error.weeks.map((week) => days(week, sundayOf(week))).join("; ")
  return <Text size="sm">{t("weeksFound", { weeks })}</Text>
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
  // A file does not say whose it is, so with several accounts none is assumed.
  const [account, setAccount] = useState(
    accounts.length === 1
      ? accounts[0]
      : accounts.find(({ id }) => id === failed?.account_id && isQuestion(failed.error_code))
  )
  const [type, setType] = useState<string>()
  const [day, setDay] = useState(failed?.date_from ?? undefined)
  const [mode, setMode] = useState<{ question: ModeQuestion; answer: string }>()
  const { field, change } = useFileForm(
    {
      path: `/wb/accounts/${account?.id}/report-files`,
      accept: ".xlsx,.zip",
      maxBytes: MAX_REPORT_FILE_BYTES,
      hint: t("fileHint"),
      answer: Import
    },
    () => {
      onClose()
      return navigate(linkTo("imports", account && { account: account.id }))
    },
    // The answers were about the file chosen before.
    () => {
      if (failed) return
      setDay(undefined)
      setMode(undefined)
    }
  )
  const code = change.error === null ? failed?.error_code : problemOf(change.error).code
  const question = asksMode(code) ? code : mode?.question
  const chooseAccount = (other: WbAccount): void => {
    setAccount(other)
    setMode(undefined)
    change.reset()
  }
  const send = (): void =>
    change.mutate({
      ...(type !== undefined && type !== UNTYPED && { report_type: type }),
      ...(day && { date_from: day }),
      ...(mode && { mode: mode.answer })
    })
  return (
    <FormDialog
      title={t("uploadFile")}
      submitLabel={shared("upload")}
      change={{ isPending: change.isPending, error: isQuestion(code) ? null : change.error }}
      onSubmit={send}
      onClose={onClose}
    >
      <AccountField accounts={accounts} value={account} onChange={chooseAccount} />
      {field}
      <Radio.Group label={t("askType")} value={type ?? null} onChange={setType} required>
        <Stack gap={8} mt={6}>
          <Radio value={String(MAIN_REPORT)} label={t("mainReport")} required />
          <Radio value={String(BUYOUT_REPORT)} label={t("buyoutReport")} required />
          <Radio value={UNTYPED} label={t("listOrSeveral")} required />
        </Stack>
      </Radio.Group>
      {(code === "WEEK_UNKNOWN" || day !== undefined) && (
        <TextInput
          type="date"
          label={t("weekDay")}
          description={t("askWeek")}
          autoFocus={failed === undefined}
          required
          max={today()}
          value={day ?? ""}
          onChange={({ target }) => setDay(target.value)}
        />
      )}
      {question !== undefined && (
        <Radio.Group
          label={t(question)}
          value={mode?.answer ?? null}
          onChange={(answer) => setMode({ question, answer })}
        >
          <Stack gap={8} mt={6}>
            <Radio value="add" label={t(addLabels[question])} required autoFocus={failed === undefined} />
            <Radio value="replace" label={t("replace")} required />
          </Stack>
        </Radio.Group>
      )}
      <RefusalFacts error={change.error} />
    </FormDialog>
  )
}
