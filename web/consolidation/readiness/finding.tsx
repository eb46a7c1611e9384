import { Anchor, Box, Button, Group, Paper, Text } from "@mantine/core"
import { IconAlertTriangle, IconCircleCheck, IconCircleX } from "@tabler/icons-react"
import { createContext, use, useState, type ReactNode } from "react"
import { Link } from "react-router"
import type { Finding } from "../../../src/domain/consolidation/readiness/finding.ts"
import type { BoardRow } from "../../../src/domain/consolidation/readiness/readiness.ts"
import { useEntityName } from "../../api/legal-entities.ts"
import { useTexts } from "../../language/texts.ts"
import { documentPath } from "../../ledger/document-link.tsx"
import { useDocumentName } from "../../ledger/names.ts"
import { pairKey } from "../intercompany/pair-key.ts"
import { useRatesOfEntity } from "../rates/queries.ts"
import { ChannelQuestion } from "../wb-comparison/channels.tsx"
import { FindingSentence } from "./sentence.tsx"
import { readinessTexts } from "./texts.ts"

/** Lets a finding name its documents, which it knows only by id. */
export const BoardRows = createContext<ReadonlyArray<BoardRow>>([])

const useLinks = (finding: Finding): Array<{ to: string; label: string }> => {
  const t = useTexts(readinessTexts)
  const documentName = useDocumentName()
  const cells = use(BoardRows).flatMap((row) => [row.company, ...row.other_company_documents, ...row.accounts])
  if ("left_out_document_id" in finding) return [{ to: "../documents", label: t("toDocuments") }]
  if ("entry_id" in finding || finding.code.startsWith("OWNERSHIP_"))
    return [{ to: "../group-entries", label: t("toEntries") }]
  if (finding.code === "INTERCOMPANY_NEEDS_ADJUSTMENT" || finding.code === "ENTRIES_NOT_PROPOSED")
    return [{ to: "../adjustments", label: t("toAdjustments") }]
  if (finding.code === "ACCOUNT_UNMAPPED" || "currency" in finding || "lines" in finding)
    return [{ to: "../statements", label: t("toStatements") }]
  if ("missing_detail_id" in finding)
    return [{ to: `../files?entity=${finding.missing_detail_id}`, label: t("toFiles") }]
  if ("rule_name" in finding) return [{ to: "../wildberries", label: t("toComparison") }]
  if ("creditor_id" in finding) return [{ to: `../intercompany?pair=${pairKey(finding)}`, label: t("toComparison") }]
  if (finding.document_ids.length === 0 || ["ACCOUNT_DOCUMENT_MISSING", "SUBACCOUNTS_NEEDED"].includes(finding.code))
    return [{ to: `../files?entity=${finding.legal_entity_ids[0]}`, label: t("toFiles") }]
  return finding.document_ids.map((id) => {
    const code = cells.find(({ document_id }) => document_id === id)?.account_code
    const label =
      code === undefined
        ? t("toOtherDocument")
        : documentName({ kind: code === null ? "COMPANY" : "ACCOUNT", osv_account_code: code })
    return { to: documentPath(id), label }
  })
}

const marks = {
  blocker: <IconCircleX size={18} color="var(--mantine-color-red-text)" aria-hidden />,
  warning: <IconAlertTriangle size={18} color="var(--mantine-color-yellow-text)" aria-hidden />,
  waived: <IconCircleCheck size={18} color="var(--mantine-color-dimmed)" aria-hidden />
}

interface Props {
  finding: Finding
  kind: keyof typeof marks
  action?: ReactNode
  children?: ReactNode
}

export const FindingItem = ({ finding, kind, action, children }: Props): ReactNode => {
  const t = useTexts(readinessTexts)
  const links = useLinks(finding)
  const [firstId] = finding.legal_entity_ids
  const asksAboutChannels = finding.code === "WB_NOT_PROVEN" && finding.is_only_channel === null
  const entityName = useEntityName()
  // A finding about one entity has the amounts of its own books.
  const ratesOf = useRatesOfEntity()
  const currency = finding.legal_entity_ids.length === 1 && !("lines" in finding) && ratesOf(firstId ?? "")?.currency
  return (
    <Group component="li" p="sm" gap="xs" wrap="nowrap" align="flex-start">
      <Box pt={1} lh={0}>
        {marks[kind]}
      </Box>
      <Group flex={1} miw={0} gap="6px 16px">
        <Box flex="1 1 26rem" miw={0}>
          <Text size="sm" fw={550}>
            {"lines" in finding ? t("wholeGroup") : finding.legal_entity_ids.map(entityName).join(" — ")}
            {currency && ` · ${currency}`}
          </Text>
          <FindingSentence finding={finding} advises={kind !== "waived"} />
          {asksAboutChannels && firstId !== undefined && <ChannelQuestion id={firstId} />}
          {children}
        </Box>
        {links.map(({ to, label }) => (
          <Anchor key={to} component={Link} to={to} size="sm">
            {label}
          </Anchor>
        ))}
        {action}
      </Group>
    </Group>
  )
}

const SHOWN_AT_FIRST = 50

/** A large group can have thousands of entries to review. */
export const FindingList = ({ children }: { children: ReadonlyArray<ReactNode> }): ReactNode => {
  const t = useTexts(readinessTexts)
  const [showsAll, setShowsAll] = useState(false)
  return (
    <>
      <Paper component="ul" withBorder className="divided" m={0} p={0}>
        {showsAll ? children : children.slice(0, SHOWN_AT_FIRST)}
      </Paper>
      {!showsAll && children.length > SHOWN_AT_FIRST && (
        <Button variant="subtle" size="xs" onClick={() => setShowsAll(true)}>
          {t("showAll", { number: children.length })}
        </Button>
      )}
    </>
  )
}
