import { Table } from "@mantine/core"
import type { ReactNode } from "react"
import { useUser } from "../../access/session/session.ts"
import { api } from "../../api/client.ts"
import { useReadPages } from "../../api/queries.ts"
import { commonTexts } from "../../language/common-texts.ts"
import { useTexts } from "../../language/texts.ts"
import { DataTable } from "../../ui/data-table.tsx"
import { Section } from "../../ui/page.tsx"
import { ActionsHeading } from "../../ui/row-actions.tsx"
import { Loaded, ShowMore } from "../../ui/states.tsx"
import { AccountFilter } from "../filters.tsx"
import { useScope } from "../scope.ts"
import { ImportRow } from "./import-row.tsx"
import { NothingImported } from "./nothing-imported.tsx"
import { pollInterval } from "./polling.ts"
import { importTexts } from "./texts.ts"

export const ImportsTab = (): ReactNode => {
  const t = useTexts(importTexts)
  const common = useTexts(commonTexts)
  const { canEdit } = useUser()
  const { account } = useScope()
  const imports = useReadPages(
    ["wb-imports", account.id],
    (query) => api.wbImports.listOfAccount({ params: { id: account.id }, query: { ...query, grouped: true } }),
    { refetchInterval: pollInterval }
  )
  return (
    <Section title={t("title")} hint={t("hint")} actions={<AccountFilter />}>
      <Loaded query={imports}>
        {(jobs) =>
          jobs.length === 0 ? (
            <NothingImported title={t("empty")} />
          ) : (
            <DataTable label={t("title")} stacked>
              <Table.Thead>
                <Table.Tr>
                  <Table.Th w="26%">{t("what")}</Table.Th>
                  <Table.Th>{common("status")}</Table.Th>
                  <Table.Th w={130}>{t("progress")}</Table.Th>
                  <Table.Th w={190}>{t("requested")}</Table.Th>
                  {canEdit && <ActionsHeading />}
                </Table.Tr>
              </Table.Thead>
              <Table.Tbody>
                {jobs.map((job) => (
                  <ImportRow key={job.id} job={job} />
                ))}
              </Table.Tbody>
            </DataTable>
          )
        }
      </Loaded>
      <ShowMore query={imports} />
    </Section>
  )
}
