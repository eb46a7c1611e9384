import { Anchor, Box, Group, Paper, Text } from "@mantine/core"
import { IconAlertTriangle, IconCircleCheck, IconCircleX } from "@tabler/icons-react"
import { createContext, use, type ReactNode } from "react"
import { Link } from "react-router"
import type { Blocker, Warning } from "../../../src/domain/consolidation/readiness/finding.ts"
import type { BoardRow } from "../../../src/domain/consolidation/readiness/readiness.ts"
import { useEntityName } from "../../api/legal-entities.ts"
import { useTexts } from "../../language/texts.ts"
import { useFormats } from "../../language/use-formats.ts"
import { documentPath } from "../../ledger/document-link.tsx"
import { useDocumentName } from "../../ledger/names.ts"
import { ledgerTexts } from "../../ledger/texts.ts"
import { pairKey } from "../intercompany/pair-key.ts"
import { useRuleName } from "../wb-comparison/rule-name.ts"
import { findingTexts, leftOutTexts, readinessTexts } from "./texts.ts"

type Finding = Blocker | Warning

/** A finding's fields as its sentence needs them. */
const useValues = (finding: Finding): Record<string, string> => {
  const ledger = useTexts(ledgerTexts)
  const { money, days, list } = useFormats()
  const entityName = useEntityName()
  const ruleName = useRuleName()
  switch (finding.code) {
    case "DEBIT_DIFFERS_FROM_CREDIT":
      return { stage: ledger(finding.stage), debit: money(finding.debit), credit: money(finding.credit) }
    case "OTHER_COMPANY_PRINTED":
      return { company_name: finding.company_name }
    case "REPLACEMENT_WAITING":
      return { file_name: finding.file_name }
    case "OTHER_DATES_PRINTED":
    case "OTHER_PERIOD_BOUND":
      return { dates: days(finding.date_from, finding.date_to) }
    case "OPENING_DIFFERS_FROM_PREVIOUS":
      return { accounts: list(finding.accounts.map(({ account_code }) => account_code)) }
    case "INTERCOMPANY_MISMATCH":
      return {
        receivable: money(finding.receivable),
        payable: money(finding.payable),
        difference: money(finding.difference)
      }
    case "INTERCOMPANY_ONE_SIDED":
      return { entity: entityName(finding.missing_detail_id) }
    case "WB_DIFFERS_FROM_BOOKS":
      return { rule: ruleName(finding.rule_name), wb: money(finding.wb), books: money(finding.books) }
    default:
      return "account_code" in finding ? { account_code: finding.account_code } : {}
  }
}

export const FindingSentence = ({ finding }: { finding: Finding }): ReactNode => {
  const sentence = useTexts(findingTexts)
  const leftOut = useTexts(leftOutTexts)
  const values = useValues(finding)
  return (
    <Text size="sm">
      {"left_out_document_id" in finding ? leftOut(finding.code, values) : sentence(finding.code, values)}
    </Text>
  )
}

/** Lets a finding name its documents, which it knows only by id. */
export const BoardRows = createContext<ReadonlyArray<BoardRow>>([])

const useLinks = (finding: Finding): Array<{ to: string; label: string }> => {
  const t = useTexts(readinessTexts)
  const documentName = useDocumentName()
  const cells = use(BoardRows).flatMap((row) => [row.company, ...row.other_company_documents, ...row.accounts])
  if ("left_out_document_id" in finding) return [{ to: "documents", label: t("toDocuments") }]
  if (finding.code === "WB_DIFFERS_FROM_BOOKS") return [{ to: "wildberries", label: t("toComparison") }]
  if ("creditor_id" in finding) return [{ to: `intercompany?pair=${pairKey(finding)}`, label: t("toComparison") }]
  if (finding.document_ids.length === 0)
    return [{ to: `files?entity=${finding.legal_entity_ids[0]}`, label: t("toFiles") }]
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
  const links = useLinks(finding)
  const entityName = useEntityName()
  return (
    <Group component="li" p="sm" gap="xs" wrap="nowrap" align="flex-start">
      <Box pt={1} lh={0}>
        {marks[kind]}
      </Box>
      <Group flex={1} miw={0} gap="6px 16px">
        <Box flex="1 1 26rem" miw={0}>
          <Text size="sm" fw={550}>
            {finding.legal_entity_ids.map(entityName).join(" — ")}
          </Text>
          <FindingSentence finding={finding} />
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

export const FindingList = ({ children }: { children: ReactNode }): ReactNode => (
  <Paper component="ul" withBorder className="divided" m={0} p={0}>
    {children}
  </Paper>
)
