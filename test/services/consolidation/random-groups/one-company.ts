import { isCompany, OUTSIDE_SHAREHOLDER, outsidePercent, vatOn } from "./events.ts"
import type { Company, Debt, Event, Group, Lot, Party } from "./events.ts"

// The right statements, from the events alone. The group is one company here: there are no accounts, nothing is
// added up and nothing is eliminated. Keep this file free of the product's code and of the companies' books.

type Lines = Record<string, number>

const total = (amounts: Array<number>) => amounts.reduce((a, b) => a + b, 0)

const add = (lines: Lines, line: string, amount: number) => {
  lines[line] = (lines[line] ?? 0) + amount
}

/** The percent of a company's earnings that reaches the group's owners, through every chain. */
const ownersPercent = ({ owners }: Company): number =>
  owners.length === 0 ? 100 : total(owners.map(({ owner, percent }) => (ownersPercent(owner) * percent) / 100))

const lostVat = (price: number, seller: Party, buyer: Company) => (buyer.paysVat ? 0 : vatOn(price, seller))

const purchaseCost = ({ cost, importer }: Lot) => cost + lostVat(cost, "an outsider", importer)
const vatLostInside = ({ importer, resale }: Lot) => (resale ? lostVat(resale.price, importer, resale.buyer) : 0)
const marginInside = (lot: Lot) => (lot.resale ? lot.resale.price - purchaseCost(lot) : 0)

const BORROWINGS: Partial<Record<Debt, string>> = {
  "short loan": "1510",
  "long loan": "1410",
  "short interest": "1510",
  "long interest": "1510"
}
const OVERHEADS = { selling: "2210", administration: "2220" }

/** The balance sheet at the end of a month, and all that was earned and paid out to the owners until then. */
const standing = ({ companies, events, printsItems }: Group, lastMonth: number) => {
  const sheet: Lines = {}
  const income: Lines = {}
  /** What each outsider owes to each company, debt by debt. Nobody sets one off against another. */
  const claims: Lines = {}
  let ownersDividends = 0

  const claim = (company: Company, outsider: string, debt: string, amount: number) =>
    add(claims, `${company.name}, ${outsider}, ${debt}`, amount)
  const owe = (company: Company, outsider: string, debt: Debt, amount: number) =>
    BORROWINGS[debt] ? add(sheet, BORROWINGS[debt], amount) : claim(company, outsider, debt, -amount)
  /** Whose earnings they are matters only to the outside shareholders. */
  const attribute = (company: Company, amount: number) => {
    const outside = (amount * (100 - ownersPercent(company))) / 100
    add(income, "2400_NCI", outside)
    add(sheet, "NCI", outside)
    add(sheet, "1370", amount - outside)
  }
  const earn = (company: Company, line: string, amount: number) => {
    add(income, line, amount)
    attribute(company, amount)
  }
  const shift = (from: Company, to: Company, amount: number) => {
    attribute(from, -amount)
    attribute(to, amount)
  }
  /** The state takes VAT on a sale within the group too. */
  const invoice = (seller: Party, buyer: Party, price: number) => {
    const vat = vatOn(price, seller)
    if (isCompany(seller)) claim(seller, "the state", "VAT", -vat)
    if (isCompany(buyer) && buyer.paysVat) claim(buyer, "the state", "VAT", vat)
    if (isCompany(seller) && !isCompany(buyer)) claim(seller, buyer, "invoice", price + vat)
    if (isCompany(buyer) && !isCompany(seller)) owe(buyer, seller, "invoice", price + vat)
  }

  const pay = ({ creditor, debtor, payer, debt, amount, arrives }: Extract<Event, { kind: "payment" }>) => {
    const payee = payer === debtor ? creditor : debtor
    const hasArrived = arrives <= lastMonth
    if (isCompany(payer) && !isCompany(payee)) {
      add(sheet, "1250", -amount)
      owe(payer, payee, debt, -amount)
    } else if (!isCompany(payer) && isCompany(payee)) {
      add(sheet, "1250", amount)
      owe(payee, payer, debt, amount)
    } else if (!hasArrived) {
      // Still the group's money, but no trial balance says that it is cash.
      add(sheet, "1250", -amount)
      add(sheet, "IC_ASSET", amount)
    }
    if (debt === "advance" && hasArrived && isCompany(payee) && payee.paysVat) {
      claim(payee, "the state", "VAT", -amount / 6)
      if (isCompany(payer)) add(sheet, "1260", amount / 6)
      else add(sheet, "1520", -amount / 6)
    }
  }

  const happen = (event: Event) => {
    switch (event.kind) {
      case "goods bought":
        invoice(event.supplier, event.lot.importer, event.units * event.lot.cost)
        return add(sheet, "1210", event.units * purchaseCost(event.lot))
      case "goods passed on":
        invoice(event.lot.importer, event.lot.resale!.buyer, event.units * event.lot.resale!.price)
        return add(sheet, "1210", event.units * vatLostInside(event.lot))
      case "goods sold": {
        const { lot, units, price } = event
        const seller = lot.resale?.buyer ?? lot.importer
        const cost = units * (purchaseCost(lot) + vatLostInside(lot))
        invoice(seller, event.customer, units * price)
        add(sheet, "1210", -cost)
        earn(seller, "2110", units * price)
        earn(seller, "2120", -cost)
        return shift(seller, lot.importer, units * marginInside(lot))
      }
      case "service": {
        const { seller, buyer, price, overhead } = event
        invoice(seller, buyer, price)
        earn(buyer, OVERHEADS[overhead], -lostVat(price, seller, buyer))
        return isCompany(seller) ? shift(buyer, seller, price) : earn(buyer, OVERHEADS[overhead], -price)
      }
      case "interest": {
        const { lender, amount } = event
        const borrower = event.borrower as Company
        if (isCompany(lender)) return shift(borrower, lender, amount)
        owe(borrower, lender, event.debt, amount)
        return earn(borrower, printsItems ? "2330" : "2350", -amount)
      }
      case "dividend": {
        const { company } = event
        const leaving = (event.amount * outsidePercent(company)) / 100
        const isTheOwners = company.owners.length === 0
        if (isTheOwners) ownersDividends += leaving
        add(sheet, isTheOwners ? "1370" : "NCI", -leaving)
        return owe(company, OUTSIDE_SHAREHOLDER, "dividend", leaving)
      }
      case "payment":
        return pay(event)
      case "penalty":
        claim(event.company, event.outsider, "penalty", event.isWon ? event.amount : -event.amount)
        return event.isWon ? earn(event.company, "2340", event.amount) : earn(event.company, "2350", -event.amount)
      case "equipment":
        add(sheet, "1250", -event.amount)
        return add(sheet, "1150", event.amount)
      case "depreciation":
        add(sheet, "1150", -event.amount)
        return earn(event.company, "2220", -event.amount)
      case "wages":
        if (event.month < lastMonth) add(sheet, "1250", -event.amount)
        else add(sheet, "1520", event.amount)
        return earn(event.company, "2220", -event.amount)
      case "deferred tax":
        add(sheet, "1420", event.amount)
        return earn(event.company, "2410", -event.amount)
      case "tax":
        add(sheet, "1250", -event.paid)
        claim(event.company, "the state", "tax", event.paid - event.amount)
        return earn(event.company, "2410", -event.amount)
    }
  }

  for (const company of companies) {
    const netAssets = company.capital + company.extraCapital + company.earlierEarnings
    add(sheet, "1250", netAssets)
    if (company.owners.length === 0) {
      add(sheet, "1310", company.capital)
      add(sheet, "1350", company.extraCapital)
      add(sheet, "1370", company.earlierEarnings)
    } else add(sheet, "NCI", (netAssets * outsidePercent(company)) / 100)
    for (const { percent, cost } of company.owners) {
      const premium = cost - (netAssets * percent) / 100
      add(sheet, "1250", -cost)
      add(sheet, premium > 0 ? "1105" : "1370", Math.abs(premium))
    }
  }
  events.filter(({ month }) => month <= lastMonth).forEach(happen)
  for (const amount of Object.values(claims)) add(sheet, amount > 0 ? "1230" : "1520", Math.abs(amount))
  return { sheet, income, ownersDividends }
}

const TOTALS: Array<[line: string, parts: RegExp]> = [
  ["1100", /^11/u],
  ["1200", /^12|^IC_ASSET$/u],
  ["1600", /^1[12]00$/u],
  ["1300", /^13|^NCI$/u],
  ["1400", /^14/u],
  ["1500", /^15/u],
  ["1700", /^1[345]00$/u],
  ["2100", /^21/u],
  ["2200", /^2100$|^22/u],
  ["2300", /^2200$|^23/u],
  ["2400", /^2300$|^2410$/u]
]

const withTotals = (lines: Lines) => {
  const all = { ...lines }
  for (const [line, parts] of TOTALS)
    all[line] = total(Object.keys(all).flatMap((key) => (parts.test(key) ? all[key]! : [])))
  return all
}

/** What an event brings in or takes out other than by trading. A debt to a bank or a shareholder counts once it is owed. */
const besidesTrading = (event: Event): Lines => {
  if (event.kind === "equipment") return { 4200: -event.amount }
  if (event.kind === "depreciation") return { CF_DEPRECIATION: event.amount }
  if (event.kind === "dividend") return { 4300: (-event.amount * outsidePercent(event.company)) / 100 }
  if (event.kind === "interest" && !isCompany(event.lender)) return { 4300: event.amount }
  if (event.kind !== "payment" || isCompany(event.creditor) || !BORROWINGS[event.debt]) return {}
  return { 4300: isCompany(event.payer) ? -event.amount : event.amount }
}

const cashFlow = (events: Array<Event>, change: number) => {
  const flows: Lines = { 4200: 0, 4300: 0 }
  for (const [line, amount] of events.flatMap((event) => Object.entries(besidesTrading(event))))
    add(flows, line, amount)
  return { ...flows, 4100: change - flows["4200"]! - flows["4300"]!, 4400: change, CF_CHANGE: change }
}

export const rightStatements = (group: Group, firstMonth: number, lastMonth: number) => {
  const [before, after] = [standing(group, firstMonth - 1), standing(group, lastMonth)]
  const earned = Object.entries(after.income).map(([line, amount]) => [line, amount - (before.income[line] ?? 0)])
  return {
    opening: withTotals(before.sheet),
    closing: withTotals(after.sheet),
    income: withTotals(Object.fromEntries(earned)),
    cashFlow: cashFlow(
      group.events.filter(({ month }) => month >= firstMonth && month <= lastMonth),
      after.sheet["1250"]! - before.sheet["1250"]!
    ),
    ownersDividends: after.ownersDividends - before.ownersDividends
  }
}

/** What a stocktaking at the end of a month would show: the seller's margin on goods that the buyer still holds. */
export const profitInStock = ({ events }: Group, seller: Company, buyer: Company, month: number) =>
  total(
    events.map((event) => {
      if (event.month > month || (event.kind !== "goods passed on" && event.kind !== "goods sold")) return 0
      if (event.lot.importer !== seller || event.lot.resale?.buyer !== buyer) return 0
      return (event.kind === "goods sold" ? -event.units : event.units) * marginInside(event.lot)
    })
  )
