import { Result, Schema } from "effect"
import { invalidField, type ValidationError } from "../errors.ts"
import { message } from "../language/message.ts"
import { isWithin, parentCode, storedCode, TypedAccountCode } from "../ledger/chart.ts"
import { Chart } from "../legal-entity.ts"
import { Revision } from "../revision.ts"

/** The kind of a settlement account. Two entities' debts are netted across both. */
export const Section = Schema.Literals(["trade", "loans"]).annotate({ identifier: "Section" })
export type Section = typeof Section.Type

type Codes = Schema.$Array<Schema.String>

const listsOf = (code: Schema.String): Schema.Struct<Record<"trade" | "loans" | "excluded", Codes>> => {
  const list = Schema.Array(code).check(Schema.isMaxLength(200))
  const description = "Subaccounts of the above that hold no debts, such as VAT on advances."
  return Schema.Struct({ trade: list, loans: list, excluded: list.annotateKey({ description }) })
}

export const NewSettlementLists = listsOf(TypedAccountCode)

export const SettlementLists = listsOf(Schema.String)
export type SettlementLists = typeof SettlementLists.Type

export const SettlementAccounts = Schema.Struct({
  chart: Chart,
  ...SettlementLists.fields,
  is_default: Schema.Boolean,
  can_edit: Schema.Boolean.annotate({ description: "Editing needs access to every legal entity of the chart." }),
  revision: Revision
}).annotate({ identifier: "SettlementAccounts" })
export type SettlementAccounts = typeof SettlementAccounts.Type

const codes = (list: string): ReadonlyArray<string> => list.split(" ")

export const defaultSettlementLists: Record<Chart, SettlementLists> = {
  RU: {
    trade: codes("60 62 75 76"),
    loans: codes("58.02 58.03 58.05 66 67"),
    excluded: codes("76.АВ 76.ВА 76.НА 76.ОТ 76.Н 76.07.9 76.27.9 76.37.9")
  },
  BY: { trade: codes("60 62 76"), loans: codes("66 67"), excluded: [] },
  KZ: {
    trade: [
      ...codes("1210 1220 1230 1240 1260 1270 1710 2110 2120 2130 2140 2160 2170 2910"),
      ...codes("3310 3320 3330 3340 3360 3370 3380 3390 3510 4110 4120 4130 4140 4150 4160 4170 4410")
    ],
    loans: codes("1110 1150 1160 2010 2050 3010 3020 3040 3050 3060 3080 4010 4020 4040 4050 4060"),
    excluded: []
  }
}

const stored = (typed: ReadonlyArray<string>): ReadonlyArray<string> => [...new Set(typed.map(storedCode))]

export const storedLists = ({ trade, loans, excluded }: SettlementLists): SettlementLists => ({
  trade: stored(trade),
  loans: stored(loans),
  excluded: stored(excluded)
})

export const checkLists = ({ trade, loans, excluded }: SettlementLists): Result.Result<void, ValidationError> => {
  const twice = [...trade, ...loans, ...excluded].find((code, index, all) => all.indexOf(code) !== index)
  if (twice === undefined) return Result.void
  return Result.fail(
    invalidField(excluded.includes(twice) ? "excluded" : "loans", message("ACCOUNT_IN_TWO_LISTS", { account: twice }))
  )
}

export interface ListedAccount {
  readonly account: string
  readonly list: keyof SettlementLists
}

/** Finds the nearest listed account at or above a code. */
export const listingFinder = (chart: Chart, lists: SettlementLists): ((code: string) => ListedAccount | undefined) => {
  const listed = new Map(
    (["trade", "loans", "excluded"] as const).flatMap((list) =>
      lists[list].map((account) => [account, { account, list }])
    )
  )
  const find = (code: string | null): ListedAccount | undefined =>
    code === null ? undefined : (listed.get(code) ?? find(parentCode(chart, code)))
  return find
}

/** The other entity books nothing against these: a lease under ФСБУ 25, in any currency, and a reserve. */
const UNMIRRORED = {
  lease: codes("76.07.1 76.07.5 76.27.1 76.27.5 76.37.1 76.37.5"),
  reserve: codes("59 63")
}
export type UnmirroredKind = keyof typeof UNMIRRORED

export const unmirroredKind = (chart: Chart, code: string): UnmirroredKind | undefined =>
  chart === "RU"
    ? (["lease", "reserve"] as const).find((kind) => UNMIRRORED[kind].some((account) => isWithin(chart, code, account)))
    : undefined

interface Listing {
  readonly chart: Chart
  readonly listing: (code: string) => ListedAccount | undefined
}

/** The section of an account whose balances with other entities of the group are removed. */
export const sectionOf = ({ chart, listing }: Listing, code: string): Section | undefined => {
  const list = listing(code)?.list
  return list === "excluded" || unmirroredKind(chart, code) !== undefined ? undefined : list
}

export const holdsDebts = (group: Listing, code: string): boolean => sectionOf(group, code) !== undefined
