import { isBelow } from "../../domain/ledger/chart.ts"
import { type Decimal, sum, toMoney } from "../../domain/money.ts"
import type { LedgerRow } from "../trial-balance/ledger.ts"

const accountNames = {
  "01": "Основные средства",
  "02": "Амортизация основных средств",
  "10": "Материалы",
  "20": "Основное производство",
  "41": "Товары",
  "43": "Готовая продукция",
  "44": "Расходы на продажу",
  "51": "Расчетные счета",
  "58.03": "Предоставленные займы",
  "60.01": "Расчеты с поставщиками и подрядчиками",
  "62.01": "Расчеты с покупателями и заказчиками",
  "67.03": "Долгосрочные займы",
  "70": "Расчеты с персоналом по оплате труда",
  "80": "Уставный капитал",
  "84": "Нераспределенная прибыль",
  "90.01": "Выручка",
  "90.02": "Себестоимость продаж",
  "90.07": "Расходы на продажу"
}

type LedgerAccount = keyof typeof accountNames

const parentNames = {
  "58": "Финансовые вложения",
  "60": "Расчеты с поставщиками и подрядчиками",
  "62": "Расчеты с покупателями и заказчиками",
  "67": "Расчеты по долгосрочным кредитам и займам",
  "90": "Продажи"
}

/** An account, or one counterparty's part of it. */
export type Place = LedgerAccount | readonly [account: LedgerAccount, counterparty: string]

export type Entry = readonly [debit: Place, credit: Place, amount: Decimal | string]

export interface Journal {
  /** Entries made before the period, which leave its opening balances. */
  readonly earlier: ReadonlyArray<Entry>
  readonly entries: ReadonlyArray<Entry>
}

const totalOn = (entries: ReadonlyArray<Entry>, side: 0 | 1, place: Place): Decimal =>
  sum(entries.filter((entry) => String(entry[side]) === String(place)).map((entry) => entry[2]))

/** Double entry makes the trial balance balance, whatever the amounts. */
export const postJournal = ({ earlier, entries }: Journal): Array<LedgerRow> => {
  const places = [...earlier, ...entries].flatMap(([debit, credit]) => [debit, credit])
  return [...new Map(places.map((place) => [String(place), place])).values()].map((place) => {
    const [account, counterparty] = typeof place === "string" ? [place] : place
    const opening = totalOn(earlier, 0, place).minus(totalOn(earlier, 1, place))
    return {
      account,
      name: accountNames[account],
      ...(counterparty !== undefined && { counterparty }),
      [opening.isNegative() ? "opening_credit" : "opening_debit"]: toMoney(opening.abs()),
      turnover_debit: toMoney(totalOn(entries, 0, place)),
      turnover_credit: toMoney(totalOn(entries, 1, place))
    }
  })
}

/** The report on all accounts also names the accounts that only add up their subaccounts. */
export const withParentNames = (rows: ReadonlyArray<LedgerRow>): Array<LedgerRow> => [
  ...rows,
  ...Object.entries(parentNames)
    .filter(([code]) => rows.some(({ account }) => isBelow("RU", account, code)))
    .map(([account, name]) => ({ account, name }))
]
