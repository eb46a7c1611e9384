import { Anchor, Group, Stack } from "@mantine/core"
import type { ReactNode } from "react"
import { Link } from "react-router"
import type { LegalEntityId } from "../../../src/domain/ids.ts"
import { api } from "../../api/client.ts"
import { useRead } from "../../api/queries.ts"
import { documentPath } from "../../ledger/document-link.tsx"
import { useDocumentName } from "../../ledger/names.ts"
import { Loaded } from "../../ui/states.tsx"
import { useVersion } from "../open-version.ts"
import { SourceLines } from "../source-lines.tsx"
import { useTrialBalances } from "../trial-balance/queries.ts"

interface Props {
  entityId: LegalEntityId
  accountCode: string
  /** Only the debts with this company of the group. */
  counterpartyId?: LegalEntityId | null
}

/** The rows of the files behind one company's account, and the reports that break it down. */
export const AccountRows = ({ entityId, accountCode, counterpartyId }: Props): ReactNode => {
  const { params } = useVersion()
  const documentName = useDocumentName()
  const query = { account_code: accountCode, legal_entity_id: entityId }
  const isMixed = (useTrialBalances().data?.parts.length ?? 0) > 1
  // A debt with a company of another chart or currency is in no trial balance's eliminations.
  const pairs = useRead(["intercompany", params.id], api.groupFigures.intercompany({ params }), {
    enabled: Boolean(counterpartyId) && isMixed
  }).data?.pairs
  const inPair = (pairs ?? [])
    .filter(({ creditor_id, debtor_id }) => creditor_id === counterpartyId || debtor_id === counterpartyId)
    .flatMap(({ lines }) => lines)
    .filter((line) => line.legal_entity_id === entityId && line.account_code.startsWith(accountCode))
  return (
    <Loaded query={useRead(["sources", params.id, query], api.groupFigures.sources({ params, query }))}>
      {({ lines, eliminations, account_documents }) => {
        const debts = eliminations.filter(({ counterparty_id }) => counterparty_id === counterpartyId)
        const ofDebts = debts.length > 0 ? debts.flatMap((debt) => debt.lines) : inPair
        return (
          <Stack gap={6}>
            <SourceLines lines={ofDebts.length > 0 ? ofDebts : lines} />
            <Group gap="4px 24px">
              {account_documents.map((document) => (
                <Anchor key={document.id} component={Link} to={documentPath(document.id)} size="sm">
                  {documentName(document)}
                </Anchor>
              ))}
            </Group>
          </Stack>
        )
      }}
    </Loaded>
  )
}
