import { Anchor, Table, Text } from "@mantine/core"
import { keepPreviousData } from "@tanstack/react-query"
import type { ReactNode } from "react"
import { Link } from "react-router"
import type { DocumentQuery } from "../../../src/domain/documents/document.ts"
import type { StoredFile } from "../../../src/domain/documents/file.ts"
import { useUser } from "../../access/session/session.ts"
import { api } from "../../api/client.ts"
import { useOwnerName } from "../../api/legal-entities.ts"
import { useRead } from "../../api/queries.ts"
import { commonTexts } from "../../language/common-texts.ts"
import { useTexts } from "../../language/texts.ts"
import { useFormats } from "../../language/use-formats.ts"
import { LedgerStatus } from "../../ledger/statuses.tsx"
import { DataTable } from "../../ui/data-table.tsx"
import { ActionsCell, ActionsHeading, RowAction } from "../../ui/row-actions.tsx"
import { DeleteFileDialog, isDeletable } from "./delete-dialog.tsx"
import { FileDocuments } from "./file-documents.tsx"
import { FileFailure } from "./file-failure.tsx"
import { fileTexts } from "./texts.ts"

interface Props {
  files: ReadonlyArray<StoredFile>
  /** Selects most documents of those files. */
  scope: DocumentQuery
}

export const FileTable = ({ files, scope }: Props): ReactNode => {
  const t = useTexts(fileTexts)
  const common = useTexts(commonTexts)
  const { time, fileSize } = useFormats()
  const ownerName = useOwnerName()
  const { canEdit } = useUser()

  // One request names the newest thousand documents.
  const documentCount = files.flatMap((file) => file.document_ids).length
  const { data, isFetching } = useRead(
    ["documents", scope, documentCount],
    api.documents.list({ query: { ...scope, limit: 1000 } }),
    { placeholderData: keepPreviousData }
  )

  return (
    <DataTable label={t("files")} stacked>
      <Table.Thead>
        <Table.Tr>
          <Table.Th w="30%">{t("file")}</Table.Th>
          <Table.Th w="20%">{common("legalEntity")}</Table.Th>
          <Table.Th w={130}>{common("status")}</Table.Th>
          <Table.Th>{t("documents")}</Table.Th>
          {canEdit && <ActionsHeading />}
        </Table.Tr>
      </Table.Thead>
      <Table.Tbody>
        {files.map((file) => (
          <Table.Tr key={file.id}>
            <Table.Td>
              <Anchor component={Link} to={`/files/${file.id}`} size="sm" fw={500}>
                {file.name}
              </Anchor>
              <Text size="xs" c="dimmed">
                {time(file.uploaded_at)} · {fileSize(file.size)}
              </Text>
            </Table.Td>
            <Table.Td>{ownerName(file)}</Table.Td>
            <Table.Td aria-live="polite">
              <LedgerStatus status={file.status} />
            </Table.Td>
            <Table.Td>
              {file.status === "ERROR" && <FileFailure file={file} />}
              <FileDocuments file={file} known={data?.items} isAwaited={isFetching} />
            </Table.Td>
            {canEdit && (
              <ActionsCell>
                {isDeletable(file) && (
                  <RowAction c="red" color="red" dialog={(close) => <DeleteFileDialog file={file} onClose={close} />}>
                    {common("remove")}
                  </RowAction>
                )}
              </ActionsCell>
            )}
          </Table.Tr>
        ))}
      </Table.Tbody>
    </DataTable>
  )
}
