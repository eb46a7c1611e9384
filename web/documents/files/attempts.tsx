import { Table } from "@mantine/core"
import { keepPreviousData } from "@tanstack/react-query"
import type { ReactNode } from "react"
import type { StoredFile } from "../../../src/domain/documents/file.ts"
import { allPages, api } from "../../api/client.ts"
import { useRead } from "../../api/queries.ts"
import { commonTexts } from "../../language/common-texts.ts"
import { useTexts } from "../../language/texts.ts"
import { useFormats } from "../../language/use-formats.ts"
import { LedgerStatus } from "../../ledger/statuses.tsx"
import { ProblemText } from "../../problems/problem-alert.tsx"
import { DataTable } from "../../ui/data-table.tsx"
import { Section } from "../../ui/page.tsx"
import { Loaded } from "../../ui/states.tsx"
import { fileTexts } from "./texts.ts"

export const Attempts = ({ file: { id, current_job } }: { file: StoredFile }): ReactNode => {
  const t = useTexts(fileTexts)
  const common = useTexts(commonTexts)
  const { time } = useFormats()
  const jobs = useRead(
    ["jobs", id, current_job],
    allPages((query) => api.files.jobs({ params: { id }, query })),
    { placeholderData: keepPreviousData }
  )
  return (
    <Section title={t("attempts")}>
      <Loaded query={jobs}>
        {(items) => (
          <DataTable label={t("attempts")} stacked>
            <Table.Thead>
              <Table.Tr>
                <Table.Th w={150}>{t("attempt")}</Table.Th>
                <Table.Th w={210}>{t("started")}</Table.Th>
                <Table.Th w={130}>{common("status")}</Table.Th>
                <Table.Th>{t("cause")}</Table.Th>
              </Table.Tr>
            </Table.Thead>
            <Table.Tbody>
              {items.map((job) => (
                <Table.Tr key={job.id}>
                  <Table.Td>{t("attemptOf", { attempt: job.attempt, max: job.max_attempts })}</Table.Td>
                  <Table.Td>{time(job.requested_at)}</Table.Td>
                  <Table.Td>
                    <LedgerStatus status={job.status} />
                  </Table.Td>
                  <Table.Td>
                    {job.error_code !== null && (
                      <ProblemText
                        code={job.error_code}
                        detail={job.error_message}
                        explanation={job.error_explanation}
                      />
                    )}
                  </Table.Td>
                </Table.Tr>
              ))}
            </Table.Tbody>
          </DataTable>
        )}
      </Loaded>
    </Section>
  )
}
