import { Anchor, Group, Stack, Text, Title } from "@mantine/core"
import type { ReactNode } from "react"
import { Link } from "react-router"
import type { ChartPart } from "../../../src/domain/consolidation/chart-parts.ts"
import type {
  Columns,
  RowSources,
  TrialBalance,
  TrialBalanceRow
} from "../../../src/domain/consolidation/trial-balance.ts"
import { api } from "../../api/client.ts"
import { useEntityName } from "../../api/legal-entities.ts"
import { useRead } from "../../api/queries.ts"
import { useTexts } from "../../language/texts.ts"
import { AmountsRow, AmountsTable } from "../../ledger/amount-columns.tsx"
import { documentPath } from "../../ledger/document-link.tsx"
import { useDocumentName } from "../../ledger/names.ts"
import { ledgerTexts } from "../../ledger/texts.ts"
import { Dialog } from "../../ui/dialog.tsx"
import { Loaded } from "../../ui/states.tsx"
import { AdjustmentCard } from "../adjustments/adjustment-card.tsx"
import { useFirstRows } from "../first-rows.tsx"
import { useVersion } from "../open-version.ts"
import { SourceLines, SourceLink } from "../source-lines.tsx"
import { Bridge } from "./bridge.tsx"
import { trialBalanceTexts } from "./texts.ts"

const MOST_LINKS = 10

const Eliminations = ({ eliminations }: Pick<RowSources, "eliminations">): ReactNode => {
  const t = useTexts(trialBalanceTexts)
  const ledger = useTexts(ledgerTexts)
  const entityName = useEntityName()
  const { shown, more } = useFirstRows(eliminations)
  return (
    <>
      <AmountsTable label={t("eliminations")} first={ledger("sourceRow")}>
        {shown.map(({ legal_entity_id, counterparty_id, account_code: account, amounts, lines }, index) => (
          <AmountsRow
            key={index}
            amounts={amounts}
            label={
              <>
                <Text size="sm">
                  {t("pair", {
                    entity: entityName(legal_entity_id),
                    account,
                    counterparty: entityName(counterparty_id)
                  })}
                </Text>
                {lines.slice(0, MOST_LINKS).map((line) => (
                  <SourceLink key={`${line.document_id} ${line.line_index}`} line={line} />
                ))}
                {lines.length > MOST_LINKS && (
                  <Text size="xs" c="dimmed">
                    {t("moreRows", { left: lines.length - MOST_LINKS })}
                  </Text>
                )}
              </>
            }
          />
        ))}
      </AmountsTable>
      {more}
    </>
  )
}

const Sources = ({ lines, replaced_lines, eliminations, adjustments, account_documents }: RowSources): ReactNode => {
  const t = useTexts(trialBalanceTexts)
  const ledger = useTexts(ledgerTexts)
  const entityName = useEntityName()
  const documentName = useDocumentName()
  const documentLinks = account_documents.map((document) => (
    <Anchor key={document.id} component={Link} to={documentPath(document.id)} size="sm">
      {entityName(document.legal_entity_id)} · {documentName(document)}
    </Anchor>
  ))
  const parts = [
    [ledger("sourceRows"), lines, <SourceLines lines={lines} />],
    [
      t("replaced"),
      replaced_lines,
      <>
        <Text size="sm" c="dimmed">
          {t("replacedHint")}
        </Text>
        <SourceLines lines={replaced_lines} />
      </>
    ],
    [t("eliminations"), eliminations, <Eliminations eliminations={eliminations} />],
    [
      t("adjustments"),
      adjustments,
      adjustments.map((adjustment) => <AdjustmentCard key={adjustment.id} adjustment={adjustment} />)
    ],
    [t("byCounterparty"), account_documents, <Group gap="4px 24px">{documentLinks}</Group>]
  ] as const
  return parts.map(
    ([title, items, content]) =>
      items.length > 0 && (
        <Stack key={title} gap={6}>
          <Title order={3}>{title}</Title>
          {content}
        </Stack>
      )
  )
}

interface Props {
  /** An account's row, or the totals. */
  row: TrialBalanceRow | Columns
  name: string
  part: ChartPart
  perimeter: TrialBalance["perimeter"]
  onClose: () => void
}

export const SourcesDialog = ({ row, name, part, perimeter, onClose }: Props): ReactNode => {
  const t = useTexts(trialBalanceTexts)
  const { params } = useVersion()
  const query = "account_code" in row ? { ...part, account_code: row.account_code } : part
  const sources = useRead(["sources", params.id, query], api.groupFigures.sources({ params, query }))
  const title = "account_code" in row ? t("accountTitle", { name: `${row.account_code} ${name}` }) : t("totals")
  return (
    <Dialog title={title} size={1240} onClose={onClose}>
      <Stack>
        <Bridge label={title} columns={row} perimeter={perimeter} />
        <Loaded query={sources}>{(found) => <Sources {...found} />}</Loaded>
      </Stack>
    </Dialog>
  )
}
