import { Button, Table } from "@mantine/core"
import { IconFileDescription } from "@tabler/icons-react"
import { Effect, Result } from "effect"
import type { ReactNode } from "react"
import type { Consolidation } from "../../src/domain/consolidation/consolidation.ts"
import { isWorking, type Version } from "../../src/domain/consolidation/version.ts"
import { checkHeader } from "../../src/domain/documents/confirmation.ts"
import type { Document } from "../../src/domain/documents/document.ts"
import { allPages, api } from "../api/client.ts"
import { useEntityName } from "../api/legal-entities.ts"
import { commonTexts } from "../language/common-texts.ts"
import { useTexts } from "../language/texts.ts"
import { DocumentLink } from "../ledger/document-link.tsx"
import { ChangeRefusal } from "../revisions/change-refusal.tsx"
import { useRevisedChange } from "../revisions/revised-change.ts"
import { DataTable } from "../ui/data-table.tsx"
import { Empty, Loaded } from "../ui/states.tsx"
import { useVersion } from "./open-version.ts"
import { useShownInputs } from "./seen-figures.ts"
import { useVersionSubject } from "./subjects.ts"
import { consolidationTexts } from "./texts.ts"

/** The confirmed documents that fit a working version and are not in it. */
const readLeftOut = Effect.fnUntraced(function* (consolidation: Consolidation, version: Version) {
  if (!isWorking(version.status)) return []
  const { date_from, date_to } = consolidation
  const confirmed = yield* allPages((page) =>
    api.documents.list({ query: { ...page, status: "CONFIRMED", date_from, date_to } })
  )
  const fitting = confirmed.filter(
    (document) =>
      !document.version_ids.includes(version.id) &&
      version.legal_entity_ids.includes(document.legal_entity_id) &&
      Result.isSuccess(checkHeader(document, consolidation))
  )
  return yield* Effect.filter(fitting, ({ file_id }) =>
    Effect.map(api.files.get({ params: { id: file_id } }), (file) =>
      [null, consolidation.id].includes(file.consolidation_id)
    )
  )
})

const DocumentRow = ({ document }: { document: Document }): ReactNode => {
  const t = useTexts(consolidationTexts)
  const entityName = useEntityName()
  const { version, canChange } = useVersion()
  const isBound = document.version_ids.includes(version.id)
  const params = { id: version.id, document_id: document.id }
  const toggle = useRevisedChange(
    {
      subject: useVersionSubject(),
      seen: version,
      isSaved: ({ document_ids }) => document_ids.includes(document.id) !== isBound
    },
    (headers) =>
      Effect.gen(function* () {
        yield* isBound ? api.versions.unbind({ headers, params }) : api.versions.bind({ headers, params })
      })
  )
  return (
    <Table.Tr>
      <Table.Td>{entityName(document.legal_entity_id)}</Table.Td>
      <Table.Td>
        <DocumentLink document={document} />
        <ChangeRefusal change={toggle} />
      </Table.Td>
      <Table.Td {...(!isBound && { c: "yellow" })}>{t(isBound ? "included" : "leftOut")}</Table.Td>
      {canChange && (
        <Table.Td>
          <Button variant="default" size="compact-xs" loading={toggle.isPending} onClick={() => toggle.mutate()}>
            {t(isBound ? "leaveOut" : "putBack")}
          </Button>
        </Table.Td>
      )}
    </Table.Tr>
  )
}

export const DocumentsTab = (): ReactNode => {
  const t = useTexts(consolidationTexts)
  const common = useTexts(commonTexts)
  const entityName = useEntityName()
  const { consolidation, version, canChange } = useVersion()
  const bound = allPages((page) => api.documents.list({ query: { ...page, version_id: version.id } }))
  const documents = useShownInputs(
    ["version-documents", version.id, version.status, version.legal_entity_ids],
    Effect.all([bound, readLeftOut(consolidation, version)])
  )
  const sortKey = (document: Document): string =>
    `${entityName(document.legal_entity_id)} ${document.osv_account_code ?? ""}`

  return (
    <Loaded query={documents}>
      {({ shown: lists }) =>
        lists.flat().length === 0 ? (
          <Empty icon={IconFileDescription} title={t("noDocuments")} hint={t("noDocumentsHint")} />
        ) : (
          <DataTable label={t("documents")} stacked>
            <Table.Thead>
              <Table.Tr>
                <Table.Th>{common("legalEntity")}</Table.Th>
                <Table.Th>{t("document")}</Table.Th>
                <Table.Th w={160}>{t("inVersion")}</Table.Th>
                {canChange && <Table.Th w={120}>{common("actions")}</Table.Th>}
              </Table.Tr>
            </Table.Thead>
            <Table.Tbody>
              {lists
                .flat()
                .toSorted((a, b) => sortKey(a).localeCompare(sortKey(b)))
                .map((document) => (
                  <DocumentRow key={document.id} document={document} />
                ))}
            </Table.Tbody>
          </DataTable>
        )
      }
    </Loaded>
  )
}
