import type { LegalEntityId } from "../ids.ts"
import type { Kopecks } from "../ledger/amounts.ts"
import type { LegalEntity } from "../legal-entity.ts"
import type { SourceLine } from "./books.ts"

/** A deepest balance account of one entity. Where detail agrees with the printed row, debit and credit are gross. */
export interface GrossRow {
  readonly account_code: string
  readonly amounts: Kopecks
}

/** An item of other income and expenses, on a row of account 91. */
export interface Item extends GrossRow {
  readonly name: string
}

/** All that an entity's detail holds for one other entity of the group on one account, whether or not it is a debt.
 * Its balances are on the sides on which they stand in its row. */
export interface Dealing extends GrossRow {
  readonly counterparty_id: LegalEntityId
  /** The `GrossRow` that it is part of, where the detail has subaccounts that the rows lack. */
  readonly row_code: string
  /** It is on a settlement account, and so is removed in full. */
  readonly isDebt: boolean
  /** Only a route that shows them reads this. */
  readonly lines: ReadonlyArray<SourceLine>
}

/** One entity's books before anything is removed. */
export interface GrossBooks {
  readonly entity: LegalEntity
  /** They are kept in the Kazakh chart of before 2019. */
  readonly isOldChart?: boolean
  readonly lacksTrialBalance?: boolean
  readonly rows: ReadonlyArray<GrossRow>
  readonly items: ReadonlyArray<Item>
  readonly dealings: ReadonlyArray<Dealing>
}
