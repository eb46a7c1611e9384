import { pick, roll } from "../../../../src/demo/wb/dice.ts"

// Amounts are in kopecks. Whatever is earned is whole roubles and shares are whole tens of percent, so the outside
// shareholders' part is exact two owners down, and the right statements depend on no rule of rounding.

export interface Company {
  name: string
  paysVat: boolean
  /** What it had on the day when the group was formed. */
  capital: number
  extraCapital: number
  earlierEarnings: number
  owners: Array<{ owner: Company; percent: number; cost: number }>
  /** Otherwise its owners founded it, and paid for their shares at par. */
  wasBought: boolean
}

/** Goods that one company bought outside, and perhaps sold on to another. Prices are for a unit, without VAT. */
export interface Lot {
  importer: Company
  cost: number
  resale?: { buyer: Company; price: number }
}

export type Overhead = "selling" | "administration"

/** What two parties owe each other for. */
export type Debt = "invoice" | "advance" | "short loan" | "long loan" | "short interest" | "long interest" | "dividend"

/** An outsider is known by its name alone. */
export type Party = Company | string

export type Event = { month: number } & (
  | { kind: "goods bought"; lot: Lot; units: number; supplier: string }
  | { kind: "goods passed on"; lot: Lot; units: number }
  | { kind: "goods sold"; lot: Lot; units: number; price: number; customer: string }
  | { kind: "service"; seller: Party; buyer: Company; price: number; overhead: Overhead }
  | { kind: "interest"; lender: Party; borrower: Party; debt: Debt; amount: number }
  | { kind: "dividend"; company: Company; amount: number }
  /** Money that is sent in one month may arrive in the next. */
  | { kind: "payment"; debt: Debt; creditor: Party; debtor: Party; payer: Party; amount: number; arrives: number }
  | { kind: "penalty"; company: Company; outsider: string; amount: number; isWon: boolean }
  | { kind: "equipment" | "depreciation" | "wages" | "deferred tax"; company: Company; amount: number }
  | { kind: "tax"; company: Company; amount: number; paid: number }
)

export interface Group {
  /** Owners come before what they own. */
  companies: Array<Company>
  events: Array<Event>
  /** Whether the accountants also print account 91 by item. */
  printsItems: boolean
}

/** January is month 1. The group is formed in October of the year before, and trades from November. */
export const FORMED = -2

export const OUTSIDE_SHAREHOLDER = "Фонд Опушка АО"
export const BANK = "Банк Просека АО"

export const isCompany = (party: Party) => typeof party !== "string"

/** Outsiders all charge VAT. */
export const vatOn = (price: number, seller: Party) => (!isCompany(seller) || seller.paysVat ? price / 5 : 0)

export const outsidePercent = ({ owners }: Company) => owners.reduce((rest, { percent }) => rest - percent, 100)

const diceOf = (seed: number) => {
  let throws = 0
  const between = (least: number, most: number) => least + Math.floor(roll(seed, throws++) * (most - least + 1))
  return {
    between,
    flip: () => between(0, 1) === 1,
    oneOf: <A>(...items: Array<A>) => pick(items, roll(seed, throws++)),
    /** Whole tens of roubles, up to this many roubles. */
    roubles: (most: number) => between(most / 100, most / 10) * 1000
  }
}
type Dice = ReturnType<typeof diceOf>

/** A chain of three, and a fourth that is their sister or belongs to two of them. */
const inventCompanies = ({ between, flip, oneOf, roubles }: Dice, hasSister: boolean) => {
  const company = (name: string, wasBought: boolean, ...stakes: Array<[Company, number]>): Company => {
    const capital = roubles(1_000_000)
    const hasHistory = wasBought || stakes.length === 0
    const [extraCapital, earlierEarnings] = hasHistory ? [roubles(200_000), roubles(5_000_000)] : [0, 0]
    const owners = stakes.map(([owner, percent]) => {
      const worth = ((capital + extraCapital + earlierEarnings) * percent) / 100
      const isBargain = owner.owners.length === 0 && between(1, 4) === 1
      const premium = isBargain ? -roubles(50_000) : roubles(900_000)
      return { owner, percent, cost: wasBought ? worth + premium : worth }
    })
    return { name, paysVat: between(1, 4) > 1, capital, extraCapital, earlierEarnings, owners, wasBought }
  }
  const top = company("Кедр", false)
  const middle = company("Липа", flip(), [top, oneOf(60, 70, 80, 90)])
  const bottom = company("Ясень", true, [middle, oneOf(60, 70, 90, 100)])
  const fourth = hasSister ? company("Ольха", false) : company("Ольха", flip(), [top, 60], [middle, oneOf(30, 40)])
  return [top, middle, bottom, fourth]
}

export const inventGroup = (seed: number): Group => {
  const dice = diceOf(seed)
  const { between, flip, oneOf, roubles } = dice
  const companies = inventCompanies(dice, seed % 2 === 0)
  const events: Array<Event> = []
  const anyMonth = () => between(FORMED + 1, 12)
  const someMonths = (count: number) => Array.from({ length: count }, anyMonth)

  const pay = (month: number, debt: Debt, creditor: Party, debtor: Party, amount: number, payer = debtor) => {
    const isSlow = isCompany(creditor) && isCompany(debtor) && between(1, 3) === 1
    events.push({ kind: "payment", month, debt, creditor, debtor, payer, amount, arrives: month + Number(isSlow) })
  }
  /** In full, in part, too much, in advance with nobody offsetting it, or never. */
  const settle = (month: number, seller: Party, buyer: Party, price: number) => {
    const due = price + vatOn(price, seller)
    const way = oneOf("in full", "in full", "any sum", "in advance", "never")
    if (way === "in full") pay(month + between(0, 3), "invoice", seller, buyer, due)
    if (way === "any sum") pay(month + between(0, 3), "invoice", seller, buyer, between(1, 2 * due))
    if (way === "in advance") pay(Math.max(FORMED + 1, month - between(0, 2)), "advance", seller, buyer, due)
  }
  const trade = (month: number, importer: Company, buyer?: Company) => {
    const [cost, units] = [roubles(2000), between(100, 900)]
    const lot: Lot = { importer, cost, ...(buyer && { resale: { buyer, price: cost + roubles(1000) } }) }
    const supplier = oneOf("Лесоторг ООО", "Кедр Плюс ООО")
    events.push({ kind: "goods bought", month, lot, units, supplier })
    settle(month, supplier, importer, units * cost)
    if (lot.resale) {
      events.push({ kind: "goods passed on", month, lot, units })
      settle(month, importer, lot.resale.buyer, units * lot.resale.price)
    }
    const first = between(1, units - 1)
    for (const sold of [first, oneOf(units - first, between(1, units - first))]) {
      const sale = {
        month: month + between(0, 5),
        price: cost + roubles(4000),
        customer: oneOf("Рынок АО", "Лавка ООО")
      }
      events.push({ kind: "goods sold", lot, units: sold, ...sale })
      settle(sale.month, buyer ?? importer, sale.customer, sold * sale.price)
    }
  }
  const serve = (month: number, seller: Party, buyer: Company, overhead: Overhead) => {
    const price = roubles(300_000)
    events.push({ kind: "service", month, seller, buyer, price, overhead })
    settle(month, seller, buyer, price)
  }
  const lend = (lender: Party, borrower: Party) => {
    const [start, term, principal, amount] = [
      between(FORMED + 1, 8),
      oneOf("short", "long"),
      roubles(3e6),
      roubles(3e4)
    ]
    const end = start + between(2, 14)
    pay(start, `${term} loan`, lender, borrower, principal, lender)
    for (let month = start; month <= end; month++) {
      events.push({ kind: "interest", month, lender, borrower, debt: `${term} interest`, amount })
      if (flip()) pay(month + 1, `${term} interest`, lender, borrower, amount)
    }
    pay(end, `${term} loan`, lender, borrower, principal)
  }
  const declareDividend = (month: number, company: Company) => {
    const amount = roubles(400_000)
    events.push({ kind: "dividend", month, company, amount })
    for (const { owner, percent } of [
      ...company.owners,
      { owner: OUTSIDE_SHAREHOLDER, percent: outsidePercent(company) }
    ])
      if (percent > 0) pay(month + between(0, 4), "dividend", owner, company, (amount * percent) / 100)
  }

  for (const company of companies) {
    events.push({ kind: "equipment", month: FORMED + 1, company, amount: 60_000_000 + roubles(500_000) })
    for (let month = FORMED + 1; month <= 12; month++) {
      events.push({ kind: "depreciation", month, company, amount: roubles(20_000) })
      events.push({ kind: "wages", month, company, amount: roubles(90_000) })
      if (month % 3 === 0) events.push({ kind: "tax", month, company, amount: roubles(9e4), paid: between(1, 9e6) })
    }
    events.push({ kind: "deferred tax", month: anyMonth(), company, amount: roubles(10_000) })
    for (const month of someMonths(4)) trade(month, company)
    for (const month of someMonths(2)) serve(month, "Реклама ООО", company, oneOf("selling", "administration"))
    for (const month of someMonths(2)) declareDividend(month, company)
    for (const [outsider, isWon] of [["Перевозчик ООО", true] as const, ["Арендодатель АО", false] as const])
      events.push({ kind: "penalty", month: anyMonth(), company, outsider, isWon, amount: roubles(80_000) })
    if (flip()) lend(BANK, company)
  }

  const [top, middle, bottom] = companies
  for (const seller of companies) {
    for (const buyer of companies.filter((other) => other !== seller)) {
      // Goods always go both down and up the chain. One entry takes one expense, so a pair deals in one thing.
      const isSure = (seller === top && buyer === middle) || (seller === bottom && buyer === top)
      const dealing = isSure ? "goods" : oneOf("goods", "selling", "administration", "nothing")
      // Profit in the year's opening stock is typed on an entry of the first quarter, so that quarter has a sale.
      for (const month of [between(1, 3), ...someMonths(3)]) {
        if (dealing === "goods") trade(month, seller, buyer)
        else if (dealing !== "nothing") serve(month, seller, buyer, dealing)
      }
      if (isSure || between(1, 4) === 1) lend(seller, buyer)
    }
  }
  return { companies, events, printsItems: seed % 3 === 0 }
}
