import { Result, Schema } from "effect"
import { compareCodes, isBelow } from "../ledger/chart.ts"
import type { Chart } from "../legal-entity.ts"
import { Problem } from "../problem.ts"

export class AccountNotPostable extends Problem<AccountNotPostable>()(
  "AccountNotPostable",
  { code: "ACCOUNT_NOT_POSTABLE", status: 422, title: "Account cannot be adjusted" },
  {
    account_code: Schema.String,
    reason: Schema.Literals(["has_subaccounts", "off_balance", "no_rule"]),
    subaccounts: Schema.Array(Schema.String)
  }
) {}

/** The accounts that a version's entities have. */
export interface VersionAccounts {
  readonly chart: Chart
  readonly deepest: ReadonlySet<string>
  readonly offBalance: ReadonlySet<string>
  readonly hasRule: (code: string) => boolean
}

/** An adjustment goes to a deepest balance account of the version, or to a new one that has a line in the statements. */
export const checkPostable = (
  { chart, deepest, offBalance, hasRule }: VersionAccounts,
  account_code: string
): Result.Result<void, AccountNotPostable> => {
  const subaccounts = [...deepest].filter((code) => isBelow(chart, code, account_code)).toSorted(compareCodes)
  const refuse = (reason: AccountNotPostable["reason"], detail: string): Result.Result<void, AccountNotPostable> =>
    Result.fail(new AccountNotPostable({ account_code, reason, subaccounts, detail }))
  if (subaccounts.length > 0) {
    return refuse("has_subaccounts", `Account ${account_code} has subaccounts. Name one of ${subaccounts.join(", ")}.`)
  }
  if (deepest.has(account_code)) return Result.void
  if (offBalance.has(account_code)) {
    return refuse("off_balance", `Account ${account_code} is off the balance sheet. Name a balance account or a line.`)
  }
  if (hasRule(account_code)) return Result.void
  return refuse(
    "no_rule",
    `No entity of the version has account ${account_code}, and no rule gives it a line. Check the code, add a rule, or name a line.`
  )
}
