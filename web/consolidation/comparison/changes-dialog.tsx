import { Anchor, Group, Table, Text } from "@mantine/core"
import { Schema } from "effect"
import { Fragment, type ReactNode } from "react"
import { Link } from "react-router"
import { comparedFigure, type ComparedFigure } from "../../../src/domain/consolidation/comparison/comparison.ts"
import type { ChangeDocument, LineChange } from "../../../src/domain/consolidation/comparison/line-changes.ts"
import { EntryKind } from "../../../src/domain/consolidation/statements/group-entry.ts"
import { definitionOf, shownCode, type LineCode } from "../../../src/domain/consolidation/statements/lines.ts"
import type { ColumnName } from "../../../src/domain/consolidation/statements/statements.ts"
import { isFromBooks } from "../../../src/domain/consolidation/statements/statements.ts"
import { sum, toMoney } from "../../../src/domain/money.ts"
import { api } from "../../api/client.ts"
import { useEntityName } from "../../api/legal-entities.ts"
import { useRead } from "../../api/queries.ts"
import { useTexts } from "../../language/texts.ts"
import { documentPath } from "../../ledger/document-link.tsx"
import { useDocumentName } from "../../ledger/names.ts"
import { DataTable } from "../../ui/data-table.tsx"
import { Dialog } from "../../ui/dialog.tsx"
import { Loaded } from "../../ui/states.tsx"
import { useAccountName, useChartOfEntity } from "../account-rules/queries.ts"
import { useEntryName } from "../group-entries/wording.ts"
import { useVersion, versionPath } from "../open-version.ts"
import { useLineName } from "../statements/names.ts"
import { sourceTexts, stepTexts } from "../statements/texts.ts"
import { Change, ComparedCells, ComparedHeadings } from "./change.tsx"
import type { Compared } from "./queries.ts"
import { comparisonTexts } from "./texts.ts"

const isEntryKind = Schema.is(EntryKind)

const useCauseName = (): ((change: LineChange) => string) => {
  const t = useTexts(sourceTexts)
  const stepName = useTexts(stepTexts)
  const entityName = useEntityName()
  const accountName = useAccountName()
  const chartOf = useChartOfEntity()
  const entryName = useEntryName()
  return (change) => {
    const { source, legal_entity_id, counterparty_id, account_code, item, description } = change
    if (source === "adjustment") return [t("adjustment"), description, account_code].filter(Boolean).join(" · ")
    if (legal_entity_id === null || counterparty_id === null) {
      const company = legal_entity_id !== null && !isFromBooks(change) && entityName(legal_entity_id)
      return [
        account_code === null ? stepName(source) : accountName(account_code, chartOf(legal_entity_id)),
        item,
        company
      ]
        .filter(Boolean)
        .join(" · ")
    }
    if (isEntryKind(source)) return entryName({ kind: source, legal_entity_id, counterparty_id })
    const names = { first: entityName(legal_entity_id), second: entityName(counterparty_id) }
    if (account_code === null) return t("disagreement", names)
    return t(source === "advance_vat" ? "advanceVat" : "debt", { ...names, account: account_code })
  }
}

const Documents = ({ label, documents }: { label: string; documents: ReadonlyArray<ChangeDocument> }): ReactNode => {
  const documentName = useDocumentName()
  return (
    documents.length > 0 && (
      <Group gap="0 8px" fz="xs" fw={400}>
        {label}
        {documents.map((document) => (
          <Anchor key={document.id} component={Link} to={documentPath(document.id)} inherit underline="always">
            {document.file_name} ({documentName(document)})
          </Anchor>
        ))}
      </Group>
    )
  )
}

const distinct = (documents: ReadonlyArray<ChangeDocument>): Array<ChangeDocument> => [
  ...new Map(documents.map((document) => [document.id, document])).values()
]

const DocumentsOf = ({ changes }: { changes: ReadonlyArray<LineChange> }): ReactNode => {
  const t = useTexts(comparisonTexts)
  const own = distinct(changes.flatMap(({ documents }) => documents))
  const other = distinct(changes.flatMap(({ other_documents }) => other_documents))
  return own.length + other.length === 0 ? (
    <Text size="xs">{t("sameDocuments")}</Text>
  ) : (
    <>
      <Documents label={t("inThis")} documents={own} />
      <Documents label={t("inOther")} documents={other} />
    </>
  )
}

const tabOf = ({ source }: LineChange, id: string | null): string | undefined => {
  if (source === "debts" || source === "advance_vat") return "intercompany"
  if (id === null) return undefined
  return source === "adjustment" ? "adjustments" : `group-entries?entry=${id}`
}

const EntryLinks = ({ change, comparison }: Pick<Compared, "comparison"> & { change: LineChange }): ReactNode => {
  const t = useTexts(comparisonTexts)
  const { version } = useVersion()
  const links = [
    { of: version, tab: tabOf(change, change.id), label: t("openHere") },
    { of: comparison, tab: tabOf(change, change.other_id), label: t("openThere") }
  ]
  return (
    <Group gap="0 16px">
      {links.map(
        ({ of, tab, label }) =>
          tab && (
            <Anchor key={label} component={Link} to={`${versionPath(of)}/${tab}`} size="xs">
              {label}
            </Anchor>
          )
      )}
    </Group>
  )
}

const totalOf = (changes: ReadonlyArray<LineChange>, { comparison }: Compared): ComparedFigure =>
  comparedFigure(
    toMoney(sum(changes.map(({ amount }) => amount))),
    toMoney(sum(changes.map(({ other }) => other))),
    !comparison.currency_changed
  )

/** Each company's accounts, with the documents that they were read from, and then what the group did to them. */
const Causes = ({ changes, compared }: { changes: ReadonlyArray<LineChange>; compared: Compared }): ReactNode => {
  const t = useTexts(comparisonTexts)
  const entityName = useEntityName()
  const causeName = useCauseName()
  const parts = [
    ...Map.groupBy(changes.filter(isFromBooks), ({ legal_entity_id }) => legal_entity_id),
    [null, changes.filter((change) => !isFromBooks(change))] as const
  ]
  return parts.map(
    ([entityId, own]) =>
      own.length > 0 && (
        <Fragment key={entityId}>
          <Table.Tr bg="gray.0" fw={620}>
            <Table.Th scope="row" colSpan={3} fw={620}>
              {entityId === null ? t("entries") : entityName(entityId)}
              {entityId !== null && <DocumentsOf changes={own} />}
            </Table.Th>
            <Table.Td ta="right">
              <Change value={totalOf(own, compared).change} />
            </Table.Td>
          </Table.Tr>
          {own.map((change, index) => (
            <Table.Tr key={index}>
              <Table.Th scope="row" pl="lg" fw={400}>
                {causeName(change)}
                <EntryLinks change={change} comparison={compared.comparison} />
              </Table.Th>
              <ComparedCells figure={change} />
            </Table.Tr>
          ))}
        </Fragment>
      )
  )
}

interface Props {
  compared: Compared
  code: LineCode
  column: ColumnName
  onClose: () => void
}

export const ChangesDialog = ({ compared, code, column, onClose }: Props): ReactNode => {
  const t = useTexts(comparisonTexts)
  const lineName = useLineName()
  const { params } = useVersion()
  const side = definitionOf(code).part
  const query = {
    compare_with: compared.comparison.version_id,
    line: shownCode(code),
    column,
    ...(side !== "income" && { side })
  }
  return (
    <Dialog title={lineName(code)} size={1100} onClose={onClose}>
      <Loaded query={useRead(["line-changes", params.id, query], api.statements.changes({ params, query }))}>
        {({ changes, ...figure }) => (
          <DataTable label={t("cause")}>
            <Table.Thead>
              <Table.Tr>
                <Table.Th>{t("cause")}</Table.Th>
                <ComparedHeadings {...compared} />
              </Table.Tr>
            </Table.Thead>
            <Table.Tbody>
              <Causes changes={changes} compared={compared} />
            </Table.Tbody>
            <Table.Tfoot>
              <Table.Tr>
                <Table.Th scope="row">{t("wholeLine")}</Table.Th>
                <ComparedCells figure={figure} />
              </Table.Tr>
            </Table.Tfoot>
          </DataTable>
        )}
      </Loaded>
    </Dialog>
  )
}
