import { Anchor, Button, Table } from "@mantine/core"
import { Effect } from "effect"
import type { ReactNode } from "react"
import { Link } from "react-router"
import type { AliasSuggestion } from "../../../src/domain/consolidation/intercompany.ts"
import { useUser } from "../../access/session/session.ts"
import { api } from "../../api/client.ts"
import { useEntityName } from "../../api/legal-entities.ts"
import { useChange } from "../../api/queries.ts"
import { commonTexts } from "../../language/common-texts.ts"
import { useTexts } from "../../language/texts.ts"
import { documentPath } from "../../ledger/document-link.tsx"
import { ProblemAlert } from "../../problems/problem-alert.tsx"
import { ifMatch } from "../../revisions/revised-change.ts"
import { DataTable } from "../../ui/data-table.tsx"
import { Section } from "../../ui/page.tsx"
import { intercompanyTexts } from "./texts.ts"

/** The aliases are read afresh, since the change replaces the whole list. */
const addAlias = Effect.fnUntraced(function* ({ legal_entity_id: id, counterparty }: AliasSuggestion) {
  const entity = yield* api.legalEntities.get({ params: { id } })
  yield* api.legalEntities.update({
    headers: ifMatch(entity),
    params: { id },
    payload: { aliases: [...entity.aliases, counterparty] }
  })
})

export const Suggestions = ({ suggestions }: { suggestions: ReadonlyArray<AliasSuggestion> }): ReactNode => {
  const t = useTexts(intercompanyTexts)
  const common = useTexts(commonTexts)
  const entityName = useEntityName()
  const { isAdmin } = useUser()
  const add = useChange(addAlias)
  return (
    <Section title={t("suggestions")} hint={t(isAdmin ? "suggestionsHint" : "suggestionsForOthers")}>
      <ProblemAlert error={add.error} />
      <DataTable label={t("suggestions")} stacked>
        <Table.Thead>
          <Table.Tr>
            <Table.Th>{t("printedName")}</Table.Th>
            <Table.Th>{t("mayBe")}</Table.Th>
            <Table.Th>{t("why")}</Table.Th>
            {isAdmin && <Table.Th w={170}>{common("actions")}</Table.Th>}
          </Table.Tr>
        </Table.Thead>
        <Table.Tbody>
          {suggestions.map((suggestion) => (
            <Table.Tr key={`${suggestion.legal_entity_id} ${suggestion.counterparty}`}>
              <Table.Td>
                <Anchor component={Link} to={documentPath(suggestion.document_ids[0] ?? "")} size="sm">
                  {suggestion.counterparty}
                </Anchor>
              </Table.Td>
              <Table.Td data-label={t("mayBe")}>{entityName(suggestion.legal_entity_id)}</Table.Td>
              <Table.Td c="dimmed">{t(suggestion.reason)}</Table.Td>
              {isAdmin && (
                <Table.Td>
                  <Button
                    variant="default"
                    size="compact-xs"
                    disabled={add.isPending}
                    onClick={() => add.mutate(suggestion)}
                  >
                    {t("addAlias")}
                  </Button>
                </Table.Td>
              )}
            </Table.Tr>
          ))}
        </Table.Tbody>
      </DataTable>
    </Section>
  )
}
