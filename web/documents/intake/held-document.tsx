import { Anchor, Button, Group, Table, Text } from "@mantine/core"
import type { ReactNode } from "react"
import { Link } from "react-router"
import type { Document } from "../../../src/domain/documents/document.ts"
import { openIssues, type WaitingDocument, type WaitingReason } from "../../../src/domain/documents/waiting.ts"
import { hasText } from "../../../src/domain/language/text.ts"
import { namesCompany } from "../../../src/domain/ledger/company-name.ts"
import { useUser } from "../../access/session/session.ts"
import { api } from "../../api/client.ts"
import { useEntityName, useLegalEntities } from "../../api/legal-entities.ts"
import { useChange } from "../../api/queries.ts"
import { commonTexts } from "../../language/common-texts.ts"
import { useTexts } from "../../language/texts.ts"
import { documentPath } from "../../ledger/document-link.tsx"
import { useDocumentName, usePeriodName } from "../../ledger/names.ts"
import { ProblemAlert } from "../../problems/problem-alert.tsx"
import { ifMatch } from "../../revisions/revised-change.ts"
import { DialogButton } from "../../ui/dialog.tsx"
import { RemovalDialog } from "../../ui/row-actions.tsx"
import { ConfirmButton } from "../actions.tsx"
import { HeaderDialog } from "../header-dialog.tsx"
import { useDocumentSubject } from "../subjects.tsx"
import { documentTexts, issueTexts } from "../texts.ts"
import { reasonTexts, waitingTexts } from "./texts.ts"

const small = { variant: "default", size: "compact-sm" } as const

const DeleteDialog = ({ document, onClose }: { document: Document; onClose: () => void }): ReactNode => {
  const t = useTexts(documentTexts)
  return (
    <RemovalDialog
      subject={useDocumentSubject()}
      seen={document}
      title={t("deleteTitle")}
      warning={t("deleteHint")}
      request={(headers) => api.review.deleteDocument({ headers, params: { id: document.id } })}
      onClose={onClose}
    />
  )
}

/** Not for the name of another entity: then the file was given to the wrong one. */
const AddName = ({ document: { legal_entity_id: id, company_name } }: { document: Document }): ReactNode => {
  const t = useTexts(waitingTexts)
  const { isAdmin } = useUser()
  const { data: entities = [] } = useLegalEntities()
  const entity = entities.find((one) => one.id === id)
  const add = useChange((name: string) =>
    api.legalEntities.update({
      headers: ifMatch(entity),
      params: { id },
      payload: { aliases: [...(entity?.aliases ?? []), name] }
    })
  )
  if (!isAdmin || !entity || company_name === null || entities.some((one) => namesCompany(company_name, one)))
    return null
  return (
    <>
      <Button {...small} loading={add.isPending} onClick={() => add.mutate(company_name)}>
        {t("addName")}
      </Button>
      <ProblemAlert error={add.error} />
    </>
  )
}

const Settlement = ({ document, reason }: { document: Document; reason: WaitingReason }): ReactNode => {
  const t = useTexts(waitingTexts)
  const ofDocument = useTexts(documentTexts)
  const confirm = (label: string): ReactNode => <ConfirmButton document={document} isOffered inRowAs={label} />
  switch (reason) {
    case "HEADER_INCOMPLETE":
    case "PERIOD_MISMATCH":
      return (
        <DialogButton {...small} dialog={(close) => <HeaderDialog document={document} onClose={close} />}>
          {ofDocument("editHeader")}
        </DialogButton>
      )
    case "OTHER_COMPANY_PRINTED":
      return <AddName document={document} />
    case "HAS_ISSUES":
      return confirm(t("confirmAnyway"))
    case "PLACE_TAKEN":
      return confirm(ofDocument("replace"))
    case "DIFFERS_FROM_ANOTHER":
      return confirm(t("takeThis"))
    case "REPEATS_ANOTHER":
      return null
  }
}

/** A document that needs a person: why, and what settles it. */
export const HeldDocument = (props: WaitingDocument & { reason: WaitingReason }): ReactNode => {
  const { document, file_name, reason, other_document_id } = props
  const why = useTexts(reasonTexts)
  const issue = useTexts(issueTexts)
  const ofDocument = useTexts(documentTexts)
  const common = useTexts(commonTexts)
  const { canEdit } = useUser()
  const [entityName, documentName, periodName] = [useEntityName(), useDocumentName(), usePeriodName()]
  const issues = [...new Set(openIssues(document).map(({ code }) => code))].flatMap((code) =>
    hasText(issueTexts, code) ? issue(code) : []
  )
  const sentence = why(reason, { company: document.company_name ?? "", period: periodName(document) })
  return (
    <Table.Tr>
      <Table.Td>
        <Anchor component={Link} to={documentPath(document.id)} size="sm">
          {documentName(document)}
        </Anchor>
        <Text size="xs" c="dimmed">
          {entityName(document.legal_entity_id)} · {file_name}
        </Text>
      </Table.Td>
      <Table.Td>
        {reason === "HAS_ISSUES" && issues.length > 0 ? issues.join(" ") : sentence}{" "}
        {other_document_id && (
          <Anchor component={Link} to={documentPath(other_document_id)} inherit underline="always">
            {ofDocument("openOther")}
          </Anchor>
        )}
      </Table.Td>
      {canEdit && (
        <Table.Td>
          <Group gap={6}>
            <Settlement document={document} reason={reason} />
            <DialogButton {...small} dialog={(close) => <DeleteDialog document={document} onClose={close} />}>
              {common("remove")}
            </DialogButton>
          </Group>
        </Table.Td>
      )}
    </Table.Tr>
  )
}
