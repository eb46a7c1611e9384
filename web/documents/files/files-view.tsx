import { Anchor, Group, NativeSelect } from "@mantine/core"
import { IconFileSearch, IconFiles } from "@tabler/icons-react"
import type { ReactNode } from "react"
import { Link } from "react-router"
import type { Version } from "../../../src/domain/consolidation/version.ts"
import { FileStatus } from "../../../src/domain/documents/file.ts"
import type { LegalEntity } from "../../../src/domain/legal-entity.ts"
import { useUser } from "../../access/session/session.ts"
import { api } from "../../api/client.ts"
import { useReadPages } from "../../api/queries.ts"
import { commonTexts } from "../../language/common-texts.ts"
import { useTexts } from "../../language/texts.ts"
import { statusTexts } from "../../ledger/statuses.tsx"
import { useQueryString } from "../../ui/address.ts"
import { Empty, Loaded, ShowMore } from "../../ui/states.tsx"
import { FileTable } from "./file-table.tsx"
import { isBeingRead, POLL_MS } from "./queries.ts"
import { RetryAll, RetryAllListed } from "./retry-all.tsx"
import { fileTexts } from "./texts.ts"
import { UploadZone } from "./upload-zone.tsx"

interface Props {
  entities: ReadonlyArray<LegalEntity>
  version?: Version
  /** Stands between the upload and the list. */
  children?: ReactNode
}

/** Upload and the list of files, of one version or of all. */
export const FilesView = ({ entities, version, children }: Props): ReactNode => {
  const t = useTexts(fileTexts)
  const common = useTexts(commonTexts)
  const statusName = useTexts(statusTexts)
  const { canEdit, isAdmin } = useUser()
  const [params, setParams] = useQueryString()
  const entity = entities.find(({ id }) => id === params.get("entity"))
  const statuses = FileStatus.literals.filter((each) => isAdmin || each !== "DELETED")
  const status = statuses.find((each) => each === params.get("status"))

  const consolidationId = version?.consolidation_id
  const ofEntity = entity ? { legal_entity_id: entity.id } : {}
  const filters = {
    ...ofEntity,
    ...(version && { version_id: version.id }),
    ...(status ? { status } : { deleted: false })
  }
  const files = useReadPages(["files", filters], (page) => api.files.list({ query: { ...page, ...filters } }), {
    refetchInterval: (items) => items.some(isBeingRead) && POLL_MS
  })

  const hasFailures = files.data?.some((file) => file.status === "ERROR") ?? false
  const isEmpty = files.data?.length === 0 && entity === undefined && status === undefined
  return (
    <>
      {canEdit && <UploadZone likelyEntity={entity} version={version} />}
      {children}
      {isEmpty ? (
        <Empty
          icon={IconFiles}
          title={t("empty")}
          hint={t(canEdit ? "emptyHint" : "emptyForViewer")}
          action={
            isAdmin && (
              <Anchor component={Link} to="?status=DELETED" size="sm">
                {t("showDeleted")}
              </Anchor>
            )
          }
        />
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
                ...statuses.map((value) => ({ value, label: statusName(value) }))
              ]}
              value={status ?? ""}
              onChange={({ target }) => setParams({ status: target.value })}
            />
            {version ? (
              <RetryAll version={version} hasFailures={hasFailures} />
            ) : (
              <RetryAllListed filters={ofEntity} hasFailures={hasFailures} />
            )}
          </Group>
          <Loaded query={files}>
            {(items) =>
              items.length > 0 ? (
                <FileTable
                  files={items}
                  scope={{ ...ofEntity, ...(consolidationId && { consolidation_id: consolidationId }) }}
                />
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
