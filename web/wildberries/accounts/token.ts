import { Duration } from "effect"
import type { Account } from "../../../src/domain/wb/account.ts"
import { categoryOf, ImportKind } from "../../../src/domain/wb/import.ts"

export const expiresWithin = ({ token_expires_at }: Account, time: Duration.Input): boolean =>
  token_expires_at !== null && Date.parse(token_expires_at) <= Date.now() + Duration.toMillis(time)

export const hasExpired = (account: Account): boolean => expiresWithin(account, 0)

/** What the account's token can bring today. */
export const importableKinds = (account: Account): Array<ImportKind> =>
  hasExpired(account) ? [] : ImportKind.literals.filter((kind) => account.token_categories.includes(categoryOf[kind]))
