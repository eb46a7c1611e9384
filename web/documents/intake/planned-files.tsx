import { Checkbox, Table, Text } from "@mantine/core"
import { useId, type ReactNode } from "react"
import type { FileTitle } from "../../../src/domain/documents/title.ts"
import { NativeSelect } from "../../forms/fields.tsx"
import { commonTexts } from "../../language/common-texts.ts"
import { useTexts } from "../../language/texts.ts"
import { useDocumentName } from "../../ledger/names.ts"
import { ProblemText } from "../../problems/problem-alert.tsx"
import { DataTable } from "../../ui/data-table.tsx"
import { fileTexts } from "../files/texts.ts"
import { useFilePeriodName } from "./names.ts"
import { printedCompany, type Owner } from "./owners.ts"
import type { PlannedFile } from "./plan.ts"
import { intakeTexts } from "./texts.ts"

/** Files of a folder may share a name, so those in its subfolders show the way there. */
export const shownName = (file: File): string => {
  const dropped = "relativePath" in file && typeof file.relativePath === "string" ? file.relativePath : ""
  const [, ...inFolder] = (file.webkitRelativePath || dropped).split("/").filter((part) => part !== "" && part !== ".")
  return inFolder.join("/") || file.name
}

const useReportNames = (): ((title: FileTitle) => ReadonlyArray<string>) => {
  const t = useTexts(intakeTexts)
  const documentName = useDocumentName()
  return ({ documents }) => {
    const analysed = documents.filter(({ is_subconto_analysis }) => is_subconto_analysis)
    const accounts = analysed.map(({ osv_account_code }) => osv_account_code).join(", ")
    const others = documents.filter((document) => !analysed.includes(document))
    return [
      ...(others.length > 2 ? [t("reports", { count: others.length })] : others.map(documentName)),
      ...(analysed.length > 0 ? [t("analysisOf", { accounts })] : [])
    ]
  }
}

interface Choices {
  owners: ReadonlyArray<Owner>
  take: (file: File, isTaken: boolean) => void
  chooseOwner: (file: File, key: string) => void
}

const FileRow = ({ planned, owners, take, chooseOwner }: Choices & { planned: PlannedFile }): ReactNode => {
  const { file, reading, isTaken, owner, period } = planned
  const t = useTexts(intakeTexts)
  const reportNames = useReportNames()
  const periodName = useFilePeriodName()
  const nameId = useId()
  const title = reading?.title
  const company = printedCompany(title)
  return (
    <Table.Tr>
      <Table.Td w={36}>
        <Checkbox
          aria-label={t("take")}
          aria-describedby={nameId}
          checked={isTaken}
          onChange={({ target }) => take(file, target.checked)}
        />
      </Table.Td>
      <Table.Td>
        <Text id={nameId} size="sm" fw={500} style={{ overflowWrap: "anywhere" }}>
          {shownName(file)}
        </Text>
        <Text size="xs" c="dimmed" aria-busy={reading === undefined}>
          {reading === undefined && t("reading")}
          {title && [company ?? t("noCompany"), periodName(period), ...reportNames(title)].join(" · ")}
        </Text>
        {reading?.problem && <ProblemText {...reading.problem} />}
      </Table.Td>
      <Table.Td>
        {isTaken ? (
          <NativeSelect
            aria-labelledby={nameId}
            required
            data={[
              { value: "", label: t("chooseEntity"), disabled: true },
              ...owners.map(({ key, id, name }) => ({ value: key, label: id ? name : t("newOne", { name }) }))
            ]}
            value={owner?.key ?? ""}
            onChange={({ target }) => chooseOwner(file, target.value)}
          />
        ) : (
          <Text size="sm" c="dimmed">
            {t("notTaken")}
          </Text>
        )}
      </Table.Td>
    </Table.Tr>
  )
}

export const PlannedFiles = ({ files, ...choices }: Choices & { files: ReadonlyArray<PlannedFile> }): ReactNode => {
  const t = useTexts(fileTexts)
  const common = useTexts(commonTexts)
  return (
    <DataTable label={t("files")} stacked>
      <Table.Thead>
        <Table.Tr>
          <Table.Th colSpan={2}>{t("file")}</Table.Th>
          <Table.Th w="34%">{common("legalEntity")}</Table.Th>
        </Table.Tr>
      </Table.Thead>
      <Table.Tbody>
        {files.map((planned, index) => (
          <FileRow key={index} planned={planned} {...choices} />
        ))}
      </Table.Tbody>
    </DataTable>
  )
}
