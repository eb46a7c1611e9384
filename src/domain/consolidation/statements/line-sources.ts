import { Result, Schema } from "effect"
import { invalidField, type ValidationError } from "../../errors.ts"
import { LegalEntityId } from "../../ids.ts"
import { message } from "../../language/message.ts"
import { fromKopecks, Money, toKopecks, total } from "../../money.ts"
import { definitionOf, lineCodes, shownCode, type LineCode } from "./lines.ts"
import { ColumnName, Contribution, isFromBooks } from "./statements.ts"

export const lineSourcesQuery = {
  line: Schema.Literals([...new Set(lineCodes.map(shownCode))]),
  column: ColumnName,
  side: Schema.optionalKey(Schema.Literals(["assets", "liabilities"])).annotateKey({
    description: "Needed for `UNMAPPED`, which is on both sides."
  }),
  legal_entity_id: Schema.optionalKey(LegalEntityId).annotateKey({
    description: "Only that entity's own column, before any entry."
  })
}
export type LineSourcesQuery = Schema.Struct.Type<typeof lineSourcesQuery>

export const LineSources = Schema.Struct({
  amount: Money.annotateKey({ description: "The figure, which is the sum of the contributions." }),
  contributions: Schema.Array(Contribution)
})
export type LineSources = typeof LineSources.Type

const withItsParts = (code: LineCode): ReadonlyArray<LineCode> => [
  code,
  ...lineCodes.filter((part) => definitionOf(part).into === code).flatMap(withItsParts)
]

export const lineSources = (
  all: ReadonlyArray<Contribution>,
  { line, column, side, legal_entity_id }: LineSourcesQuery
): Result.Result<LineSources, ValidationError> => {
  const [code, twin] = lineCodes.filter(
    (one) => shownCode(one) === line && (side === undefined || definitionOf(one).part === side)
  )
  if (code === undefined)
    return Result.fail(invalidField("side", message("VALUE_NOT_ACCEPTED"), `line ${line} is not on that side`))
  if (twin !== undefined)
    return Result.fail(invalidField("side", message("VALUE_REQUIRED"), `line ${line} is on both sides; name one`))
  const { part } = definitionOf(code)
  if ((part === "income") !== (column === "period")) {
    const columns = part === "income" ? "period" : "opening and closing"
    return Result.fail(invalidField("column", message("VALUE_NOT_ACCEPTED"), `line ${line} has only ${columns}`))
  }
  const lines = new Set(withItsParts(code).map(shownCode))
  const contributions = all
    .filter((one) => one.column === column && one.side === part && lines.has(one.line))
    .filter((one) => legal_entity_id === undefined || (isFromBooks(one) && one.legal_entity_id === legal_entity_id))
  return Result.succeed({
    amount: fromKopecks(total(contributions.map(({ amount }) => toKopecks(amount)))),
    contributions
  })
}
