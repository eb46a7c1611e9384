import { normalizeAccountCode } from "../../domain/ledger/account-code.ts"
import { foldedText } from "../spreadsheet/sheet.ts"

const CODE = String.raw`\d[\d.\p{L}]*`
const VALUES = String.raw`(?:"[^"]*"|«[^»]*»|${CODE}(?:[,;] ?${CODE})*)`
const CONDITION = new RegExp(
  String.raw`(?:суб)?счет:? ?(не |<> ?)?(?:равно|равен|=|в списке|в иерархии|в группе(?: из списка)?)? ?(${VALUES})`,
  "gu"
)
const BETWEEN_CONDITIONS = /^(?:отбор|фильтр)ы?|(?<!\p{L})(?:и|или)(?!\p{L})|[ ,;:().]/gu

/**
 * The accounts that a filter picks, if it is on nothing but the account. Such a filter leaves out whole accounts, and
 * no counterparty of those that stay. One that only excludes accounts picks none.
 */
export const accountsPickedBy = (filter: string): ReadonlyArray<string> | undefined => {
  const text = foldedText(filter)
  if (text.replace(CONDITION, "").replace(BETWEEN_CONDITIONS, "") !== "") return undefined
  return [...text.matchAll(CONDITION)]
    .filter(([, negation]) => negation === undefined)
    .flatMap(([, , values = ""]) => values.match(new RegExp(CODE, "gu")) ?? [])
    .flatMap((code) => normalizeAccountCode(code) ?? [])
}
