import { Radio, Stack, TextInput } from "@mantine/core"
import { useState, type ReactNode } from "react"
import { useNavigate } from "react-router"
import { MAX_REPORT_FILE_BYTES } from "../../../src/domain/profit/report-file.ts"
import type { Account } from "../../../src/domain/wb/account.ts"
import { Import } from "../../../src/domain/wb/import.ts"
import { useTexts } from "../../language/texts.ts"
import { problemOf } from "../../problems/problem.ts"
import { FormDialog } from "../../ui/dialog.tsx"
import { AccountField } from "../account-field.tsx"
import { useFileForm } from "../file-form.tsx"
import { today } from "../periods.ts"
import { useScope } from "../scope.ts"
import { wildberriesTexts } from "../texts.ts"
import { importTexts } from "./texts.ts"

/** These refusals ask something that only the user knows. */
const isQuestion = (code: unknown): boolean => code === "WEEK_UNKNOWN" || code === "WEEK_HAS_REPORT"

interface Props {
  account: Account
  /** An import of the same file. A large file's question comes only as such a failure. */
  failed?: Import
  onClose: () => void
}

export const ReportFileDialog = ({ account: initialAccount, failed, onClose }: Props): ReactNode => {
  const t = useTexts(importTexts)
  const shared = useTexts(wildberriesTexts)
  const { accounts, linkTo } = useScope()
  const navigate = useNavigate()
  const [account, setAccount] = useState(initialAccount)
  const [day, setDay] = useState(failed?.date_from ?? undefined)
  const [mode, setMode] = useState<string>()
  const { field, change } = useFileForm(
    {
      path: `/wb/accounts/${account.id}/report-files`,
      accept: ".xlsx,.zip",
      maxBytes: MAX_REPORT_FILE_BYTES,
      hint: t("fileHint"),
      answer: Import
    },
    () => {
      onClose()
      return navigate(linkTo("imports", { account: account.id }))
    },
    // The answers were about the file chosen before.
    () => {
      if (failed) return
      setDay(undefined)
      setMode(undefined)
    }
  )
  const code = change.error === null ? failed?.error_code : problemOf(change.error).code
  return (
    <FormDialog
      title={t("uploadFile")}
      submitLabel={shared("upload")}
      change={{ isPending: change.isPending, error: isQuestion(code) ? null : change.error }}
      onSubmit={() => change.mutate({ ...(day && { date_from: day }), ...(mode && { mode }) })}
      onClose={onClose}
    >
      <AccountField accounts={accounts} value={account} onChange={setAccount} />
      {field}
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
      {(code === "WEEK_HAS_REPORT" || mode !== undefined) && (
        <Radio.Group label={t("askMode")} value={mode ?? null} onChange={setMode}>
          <Stack gap={8} mt={6}>
            <Radio value="add" label={t("add")} required autoFocus={failed === undefined} />
            <Radio value="replace" label={t("replace")} required />
          </Stack>
        </Radio.Group>
      )}
    </FormDialog>
  )
}
