import { Anchor, Group, Stack, Table, Text } from "@mantine/core"
import type { ReactNode } from "react"
import { Link } from "react-router"
import type { BoardCell, BoardRow } from "../../../src/domain/consolidation/readiness/readiness.ts"
import { compareCodes } from "../../../src/domain/ledger/chart.ts"
import { commonTexts } from "../../language/common-texts.ts"
import { useTexts, useWording } from "../../language/texts.ts"
import { documentPath } from "../../ledger/document-link.tsx"
import { LedgerStatus } from "../../ledger/statuses.tsx"
import { DataTable } from "../../ui/data-table.tsx"
import { readinessTexts } from "./texts.ts"

const statuses = {
  missing: "MISSING",
  processing: "PROCESSING",
  error: "ERROR",
  recognized: "RECOGNIZED",
  confirmed: "CONFIRMED",
  left_out: "LEFT_OUT"
} as const

/** Where the next thing is done: the list that puts a document back, the document, the failed file, or the upload. */
const nextStep = ({ status, document_id, file_id }: BoardCell, entityId: string): string => {
  if (status === "left_out") return "../documents"
  if (document_id !== null) return documentPath(document_id)
  return file_id === null ? `../files?entity=${entityId}` : `/files/${file_id}`
}

const Cells = ({ cells, entityId }: { cells: ReadonlyArray<BoardCell>; entityId: string }): ReactNode => (
  <Table.Td>
    <Stack gap={4} align="flex-start">
      {cells.map((cell) => (
        <Link key={cell.document_id} className="status-link" to={nextStep(cell, entityId)}>
          <LedgerStatus status={statuses[cell.status]} />
        </Link>
      ))}
    </Stack>
  </Table.Td>
)

export const Board = ({ board }: { board: ReadonlyArray<BoardRow> }): ReactNode => {
  const t = useTexts(readinessTexts)
  const common = useTexts(commonTexts)
  const codes = [
    ...new Set(board.flatMap(({ accounts }) => accounts.map(({ account_code }) => account_code)))
  ].toSorted((a, b) => compareCodes(a ?? "", b ?? ""))
  const { say } = useWording()
  const hasUnread = board.some(({ unread_files }) => unread_files.length > 0)
  return (
    <DataTable label={t("board")}>
      <Table.Thead>
        <Table.Tr>
          <Table.Th miw={170}>{common("legalEntity")}</Table.Th>
          <Table.Th>{t("allAccounts")}</Table.Th>
          {codes.map((code) => (
            <Table.Th key={code} miw={90}>
              {t("accountCode", { code: code ?? "?" })}
            </Table.Th>
          ))}
          {hasUnread && <Table.Th miw={220}>{t("unreadFiles")}</Table.Th>}
        </Table.Tr>
      </Table.Thead>
      <Table.Tbody>
        {board.map(({ legal_entity_id: id, name, company, other_company_documents, accounts, unread_files }) => (
          <Table.Tr key={id}>
            <Table.Th scope="row">{name}</Table.Th>
            <Cells cells={[company, ...other_company_documents]} entityId={id} />
            {codes.map((code) => (
              <Cells key={code} cells={accounts.filter(({ account_code }) => account_code === code)} entityId={id} />
            ))}
            {hasUnread && (
              <Table.Td>
                <Stack gap={4}>
                  {unread_files.map((file) => (
                    <div key={file.file_id}>
                      <Group gap={8} wrap="nowrap">
                        <LedgerStatus status={statuses[file.status]} />
                        <Anchor component={Link} to={`/files/${file.file_id}`} size="sm" maw={200} truncate>
                          {file.name}
                        </Anchor>
                      </Group>
                      {file.error_explanation && (
                        <Text size="xs" c="dimmed" maw={340} mt={2}>
                          {say(file.error_explanation)}
                        </Text>
                      )}
                    </div>
                  ))}
                </Stack>
              </Table.Td>
            )}
          </Table.Tr>
        ))}
      </Table.Tbody>
    </DataTable>
  )
}
