import type { WbAccount } from "../../../src/domain/wb/account.ts"
import { categoryOf, ImportKind } from "../../../src/domain/wb/imports/import.ts"

/** What the account's token can bring today. A rejected one may be tried, since Wildberries may accept it again. */
export const importableKinds = ({ token_categories, token_problem }: WbAccount): Array<ImportKind> =>
  token_problem === null || token_problem === "rejected"
    ? ImportKind.literals.filter((kind) => token_categories.includes(categoryOf[kind]))
    : []
