import { Anchor, Text } from "@mantine/core"
import type { ReactNode } from "react"
import { Link } from "react-router"
import type { SourceLine } from "../../src/domain/consolidation/books.ts"
import { isWorthNaming } from "../../src/domain/ledger/sheet-name.ts"
import { useEntityName } from "../api/legal-entities.ts"
import { useTexts } from "../language/texts.ts"
import { AmountsRow, AmountsTable } from "../ledger/amount-columns.tsx"
import { documentPath } from "../ledger/document-link.tsx"
import { ledgerTexts } from "../ledger/texts.ts"
import { useFirstRows } from "./first-rows.tsx"
import { PrintedIn } from "./rates/currency-notes.tsx"
import { useRatesOfEntity } from "./rates/queries.ts"

export const SourceLink = ({ line }: { line: SourceLine }): ReactNode => {
  const t = useTexts(ledgerTexts)
  return (
    <Anchor component={Link} to={documentPath(line.document_id, line)} size="xs" display="block" py={3}>
      {t(isWorthNaming(line.sheet) ? "place" : "placeInFile", {
        file: line.file_name,
        sheet: line.sheet,
        row: line.row
      })}
    </Anchor>
  )
}

/** Rows of uploaded files, each with the way to its place in its document. */
export const SourceLines = ({ lines }: { lines: ReadonlyArray<SourceLine> }): ReactNode => {
  const t = useTexts(ledgerTexts)
  const entityName = useEntityName()
  const ratesOf = useRatesOfEntity()
  const { shown, more } = useFirstRows(lines)
  return (
    <>
      <AmountsTable label={t("sourceRows")} first={t("sourceRow")}>
        {shown.map((line) => (
          <AmountsRow
            key={`${line.document_id} ${line.line_index} ${line.account_code}`}
            amounts={line}
            label={
              <>
                <Text size="sm">
                  {[
                    entityName(line.legal_entity_id),
                    line.account_code,
                    line.counterparty,
                    line.contract,
                    ratesOf(line.legal_entity_id)?.currency
                  ]
                    .filter(Boolean)
                    .join(" · ")}
                </Text>
                <SourceLink line={line} />
              </>
            }
          />
        ))}
      </AmountsTable>
      {more}
      <PrintedIn entityIds={new Set(lines.map(({ legal_entity_id }) => legal_entity_id))} />
    </>
  )
}
