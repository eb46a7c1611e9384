import { Duration } from "effect"
import type { WbAccount } from "../../../src/domain/wb/account.ts"
import { categoryOf, ImportKind } from "../../../src/domain/wb/imports/import.ts"

export const expiresWithin = ({ token_expires_at }: WbAccount, time: Duration.Input): boolean =>
  token_expires_at !== null && Date.parse(token_expires_at) <= Date.now() + Duration.toMillis(time)

/** What the account's token can bring today. A rejected one may be tried, since Wildberries may accept it again. */
export const importableKinds = ({ token_categories, token_problem }: WbAccount): Array<ImportKind> =>
  token_problem === null || token_problem === "rejected"
    ? ImportKind.literals.filter((kind) => token_categories.includes(categoryOf[kind]))
    : []
