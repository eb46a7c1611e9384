import { Radio, Stack, Text } from "@mantine/core"
import { useState, type ReactNode } from "react"
import { useNavigate } from "react-router"
import { MAX_REPORT_FILE_BYTES } from "../../../src/domain/profit/report-file.ts"
import type { Account } from "../../../src/domain/wb/account.ts"
import { Import } from "../../../src/domain/wb/import.ts"
import type { Period } from "../../../src/domain/wb/weeks.ts"
import { useTexts } from "../../language/texts.ts"
import { problemOf } from "../../problems/problem.ts"
import { FormDialog } from "../../ui/dialog.tsx"
import { AccountField } from "../account-field.tsx"
import { useFileForm } from "../file-form.tsx"
import { useScope } from "../scope.ts"
import { wildberriesTexts } from "../texts.ts"
import { DayFields } from "./day-fields.tsx"
import { importTexts } from "./texts.ts"

/** These refusals ask something that only the user knows. */
const isQuestion = (code: string | null): boolean => code === "WEEK_UNKNOWN" || code === "WEEK_HAS_REPORT"

interface Props {
  account: Account
  /** The code with which an import of this file has failed. A large file's question comes only then. */
  failedWith?: string | null
  onClose: () => void
}

export const ReportFileDialog = ({ account: initialAccount, failedWith = null, onClose }: Props): ReactNode => {
  const t = useTexts(importTexts)
  const shared = useTexts(wildberriesTexts)
  const { accounts, linkTo } = useScope()
  const navigate = useNavigate()
  const [account, setAccount] = useState(initialAccount)
  const [week, setWeek] = useState<Period>()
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
      setWeek(undefined)
      setMode(undefined)
    }
  )
  const code = change.error === null ? failedWith : problemOf(change.error).code
  return (
    <FormDialog
      title={t("uploadFile")}
      submitLabel={shared("upload")}
      change={{ isPending: change.isPending, error: isQuestion(code) ? null : change.error }}
      onSubmit={() => change.mutate({ ...(week && { date_from: week.from, date_to: week.to }), ...(mode && { mode }) })}
      onClose={onClose}
    >
      <AccountField accounts={accounts} value={account} onChange={setAccount} />
      {field}
      {(code === "WEEK_UNKNOWN" || week !== undefined) && (
        <>
          <Text size="sm" fw={500} role="alert">
            {t("askWeek")}
          </Text>
          <DayFields value={week ?? { from: "", to: "" }} onChange={setWeek} />
        </>
      )}
      {(code === "WEEK_HAS_REPORT" || mode !== undefined) && (
        <Radio.Group label={<span role="alert">{t("askMode")}</span>} value={mode ?? null} onChange={setMode}>
          <Stack gap={8} mt={6}>
            <Radio value="add" label={t("add")} required />
            <Radio value="replace" label={t("replace")} required />
          </Stack>
        </Radio.Group>
      )}
    </FormDialog>
  )
}
