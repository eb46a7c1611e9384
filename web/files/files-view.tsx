import { Group, NativeSelect } from "@mantine/core"
import { IconFileSearch, IconFiles } from "@tabler/icons-react"
import type { ReactNode } from "react"
import { FileStatus, type StoredFile } from "../../src/domain/documents/file.ts"
import type { ConsolidationId } from "../../src/domain/ids.ts"
import type { LegalEntity } from "../../src/domain/legal-entity.ts"
import { api } from "../api/client.ts"
import { useReadPages } from "../api/queries.ts"
import { commonTexts } from "../language/common-texts.ts"
import { useTexts } from "../language/texts.ts"
import { statusTexts } from "../ledger/statuses.tsx"
import { useUser } from "../session/session.ts"
import { useQueryString } from "../ui/address.ts"
import { Empty, Loaded, ShowMore } from "../ui/states.tsx"
import { FileTable } from "./file-table.tsx"
import { isBeingRead, POLL_MS } from "./queries.ts"
import { fileTexts } from "./texts.ts"
import { UploadZone } from "./upload-zone.tsx"

interface Props {
  entities: ReadonlyArray<LegalEntity>
  consolidationId?: ConsolidationId
  tools?: (files: ReadonlyArray<StoredFile>) => ReactNode
}

/** Upload and the list of files, of one consolidation or of all. */
export const FilesView = ({ entities, consolidationId, tools }: Props): ReactNode => {
  const t = useTexts(fileTexts)
  const common = useTexts(commonTexts)
  const statusName = useTexts(statusTexts)
  const { canEdit } = useUser()
  const [params, setParams] = useQueryString()
  const entity = entities.find(({ id }) => id === params.get("entity"))
  const status = FileStatus.literals.find((each) => each === params.get("status"))

  const scope = {
    ...(consolidationId && { consolidation_id: consolidationId }),
    ...(entity && { legal_entity_id: entity.id })
  }
  const files = useReadPages(
    ["files", scope, status],
    (page) => api.files.list({ query: { ...page, ...scope, ...(status && { status }) } }),
    {
      refetchInterval: (items) => items.some(isBeingRead) && POLL_MS
    }
  )

  const isEmpty = files.data?.length === 0 && entity === undefined && status === undefined
  return (
    <>
      {canEdit && <UploadZone entities={entities} likelyEntity={entity} consolidationId={consolidationId} />}
      {isEmpty ? (
        <Empty icon={IconFiles} title={t("empty")} hint={t(canEdit ? "emptyHint" : "emptyForViewer")} />
      ) : (
        <>
          <Group gap="xs">
            <NativeSelect
              aria-label={common("legalEntity")}
              flex="1 1 9rem"
              maw={260}
              data={[
                { value: "", label: t("allEntities") },
                ...entities.map(({ id, name }) => ({ value: id, label: name }))
              ]}
              value={entity?.id ?? ""}
              onChange={({ target }) => setParams({ entity: target.value })}
            />
            <NativeSelect
              aria-label={common("status")}
              flex="1 1 9rem"
              maw={200}
              mr="auto"
              data={[
                { value: "", label: t("allStatuses") },
                ...FileStatus.literals.map((value) => ({ value, label: statusName(value) }))
              ]}
              value={status ?? ""}
              onChange={({ target }) => setParams({ status: target.value })}
            />
            {tools?.(files.data ?? [])}
          </Group>
          <Loaded query={files}>
            {(items) =>
              items.length > 0 ? (
                <FileTable files={items} scope={scope} />
              ) : (
                <Empty icon={IconFileSearch} title={t("noMatch")} hint={t("noMatchHint")} />
              )
            }
          </Loaded>
          <ShowMore query={files} />
        </>
      )}
    </>
  )
}
