import { Radio, Stack, Text } from "@mantine/core"
import { useState, type ReactNode } from "react"
import type { WbAccountId } from "../../../src/domain/ids.ts"
import type { ColumnMeaning, Report, UnknownColumn } from "../../../src/domain/wb/reports/report.ts"
import { api } from "../../api/client.ts"
import { RadioGroup } from "../../forms/fields.tsx"
import { useTexts } from "../../language/texts.ts"
import { useFormats } from "../../language/use-formats.ts"
import { useRevisedChange } from "../../revisions/revised-change.ts"
import { FormDialog } from "../../ui/dialog.tsx"
import { useReportSubject } from "../subjects.ts"
import { columnTexts, reportTexts } from "./texts.ts"

interface Props {
  accountId: WbAccountId
  report: Report
  column: UnknownColumn
  onClose: () => void
}

export const ColumnDialog = ({
  accountId,
  report,
  column: { header, total, ...column },
  onClose
}: Props): ReactNode => {
  const t = useTexts(reportTexts)
  const meaningName = useTexts(columnTexts)
  const { money } = useFormats()
  const [seen] = useState(report)
  const [meaning, setMeaning] = useState(column.meaning)
  const meanings: ReadonlyArray<ColumnMeaning> = [...report.lacking_columns, "none"]
  const change = useRevisedChange(
    {
      subject: useReportSubject(),
      seen,
      isSaved: ({ unknown_columns }) =>
        unknown_columns.some((stored) => stored.header === header && stored.meaning === meaning)
    },
    (headers, { input }: { input: ColumnMeaning }) =>
      api.reportFiles.chooseColumn({
        headers,
        params: { id: accountId, report: report.id },
        payload: { header, meaning: input }
      }),
    onClose
  )
  return (
    <FormDialog
      title={t("columnTitle")}
      change={change}
      onSubmit={() => meaning && change.mutate(meaning)}
      onClose={onClose}
    >
      <RadioGroup
        path="meaning"
        label={t("columnQuestion", { header, total: money(total) })}
        value={meaning}
        onChange={(value) => setMeaning(meanings.find((each) => each === value) ?? null)}
      >
        <Stack gap={8} mt={6}>
          {meanings.map((each) => (
            <Radio key={each} value={each} label={meaningName(each)} required />
          ))}
        </Stack>
      </RadioGroup>
      <Text size="xs" c="dimmed">
        {t("columnHint")}
      </Text>
    </FormDialog>
  )
}
