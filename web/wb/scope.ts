import { Schema, type Array as Arr } from "effect"
import { createContext, use } from "react"
import { type DateRange, Day } from "../../src/domain/calendar.ts"
import type { WbAccount } from "../../src/domain/wb/account.ts"
import type { RangeQuery } from "../../src/domain/wb/profit/range.ts"
import { useLegalEntities } from "../api/legal-entities.ts"
import { useQueryString } from "../ui/address.ts"
import { usualPeriods } from "./periods.ts"

type Accounts = Arr.NonEmptyReadonlyArray<WbAccount>

export const ConnectedAccounts = createContext<Accounts | undefined>(undefined)

/** The accounts and the dates that the address names. They carry over from one tab to the next. */
export interface Scope {
  readonly accounts: Accounts
  /** For a view of a single account. */
  readonly account: WbAccount
  /** For a view that adds accounts up. */
  readonly chosen: Accounts
  readonly canChooseAll: boolean
  readonly period: DateRange
  readonly range: RangeQuery
  readonly nameOf: (accountId: string | null) => string
  readonly linkTo: (tab: string, changes?: Readonly<Record<string, string>>) => string
}

export const useScope = (): Scope => {
  const accounts = use(ConnectedAccounts)
  const entities = useLegalEntities().data
  const [params] = useQueryString()
  if (accounts === undefined) throw new Error("useScope needs the Wildberries page around it")

  const currencies = accounts.map(({ legal_entity_id }) => entities?.find(({ id }) => id === legal_entity_id)?.currency)
  const canChooseAll = accounts.length > 1 && new Set(currencies).size === 1
  const named = accounts.find(({ id }) => id === params.get("account"))
  const account = named ?? accounts[0]
  const isAll = canChooseAll && named === undefined

  const { from, to } = Object.fromEntries(params)
  const period = Schema.is(Day)(from) && Schema.is(Day)(to) && from <= to ? { from, to } : usualPeriods.thirteenWeeks()
  const kept = (names: ReadonlyArray<string>) =>
    Object.fromEntries([...params].filter(([name]) => names.includes(name)))
  return {
    accounts,
    account,
    chosen: isAll ? accounts : [account],
    canChooseAll,
    period,
    range: { date_from: period.from, date_to: period.to, ...(!isAll && { account_id: account.id }) },
    nameOf: (accountId) => accounts.find(({ id }) => id === accountId)?.name ?? "",
    linkTo: (tab, changes) => {
      const dates = changes?.["from"] === undefined ? ["from", "to", "uploaded"] : []
      return `/wildberries${tab && `/${tab}`}?${new URLSearchParams({ ...kept(["account", ...dates]), ...changes })}`
    }
  }
}
