import { closeBooks, type Entry, type Journal, type Place } from "../../../../src/demo/trial-balance/bookkeeping.ts"
import type { LedgerRow } from "../../../../src/demo/trial-balance/ledger.ts"
import type { TrialBalance } from "../../../../src/demo/trial-balance/print.ts"
import { Decimal } from "../../../../src/domain/money.ts"
import { FORMED, isCompany, OUTSIDE_SHAREHOLDER, outsidePercent, vatOn } from "./events.ts"
import type { Company, Debt, Event, Group, Lot, Party } from "./events.ts"

export const YEAR = 2025

export const monthName = (month: number) => new Date(Date.UTC(YEAR, month - 1)).toISOString().slice(0, 7)

/** The creditor's account and the debtor's. */
const ACCOUNTS: Record<Debt, [string, string]> = {
  invoice: ["62.01", "60.01"],
  advance: ["62.02", "60.02"],
  "short loan": ["58.03", "66.03"],
  "long loan": ["58.03", "67.03"],
  "short interest": ["76.09", "66.04"],
  "long interest": ["76.09", "67.04"],
  dividend: ["76.03", "75.02"]
}
const OVERHEADS = { selling: "44.01", administration: "26" }

const nameOf = (party: Party) => (isCompany(party) ? `${party.name} ООО` : party)
const claimOn = (debtor: Party, debt: Debt): Place => [ACCOUNTS[debt][0], nameOf(debtor)]
const debtTo = (creditor: Party, debt: Debt): Place => [ACCOUNTS[debt][1], nameOf(creditor)]

const withUndeductedVat = (price: number, seller: Party, buyer: Company) =>
  price + (buyer.paysVat ? 0 : vatOn(price, seller))
const importersCost = ({ cost, importer }: Lot) => withUndeductedVat(cost, "an outsider", importer)

/** Each company's journal, as its own accountant would post the events and close the months. */
export const keepBooks = ({ companies, events }: Group): Map<Company, Journal> => {
  const months = Array.from({ length: 13 - FORMED }, (_, index) => monthName(FORMED + index))
  const journals = new Map(companies.map((one) => [one, new Map(months.map((month) => [month, [] as Array<Entry>]))]))
  const postIn = (month: number) => (party: Party, debit: Place, credit: Place, kopecks: number) => {
    if (!isCompany(party) || kopecks === 0) return
    journals
      .get(party)!
      .get(monthName(month))
      ?.push([debit, credit, new Decimal(kopecks).div(100)])
  }

  const record = (event: Event) => {
    const post = postIn(event.month)
    const invoice = (seller: Party, buyer: Party, price: number, boughtOn: string) => {
      const vat = vatOn(price, seller)
      post(seller, claimOn(buyer, "invoice"), "90.01.1", price + vat)
      post(seller, "90.03", "68.02", vat)
      const deducted = isCompany(buyer) && buyer.paysVat ? vat : 0
      post(buyer, boughtOn, debtTo(seller, "invoice"), price + vat - deducted)
      post(buyer, "19.03", debtTo(seller, "invoice"), deducted)
      post(buyer, "68.02", "19.03", deducted)
    }
    switch (event.kind) {
      case "goods bought":
        return invoice(event.supplier, event.lot.importer, event.units * event.lot.cost, "41.01")
      case "goods passed on": {
        const { lot, units } = event
        invoice(lot.importer, lot.resale!.buyer, units * lot.resale!.price, "41.01")
        return post(lot.importer, "90.02.1", "41.01", units * importersCost(lot))
      }
      case "goods sold": {
        const { importer, resale } = event.lot
        const cost = resale ? withUndeductedVat(resale.price, importer, resale.buyer) : importersCost(event.lot)
        invoice(resale?.buyer ?? importer, event.customer, event.units * event.price, "41.01")
        return post(resale?.buyer ?? importer, "90.02.1", "41.01", event.units * cost)
      }
      case "service":
        return invoice(event.seller, event.buyer, event.price, OVERHEADS[event.overhead])
      case "interest":
        post(event.lender, claimOn(event.borrower, event.debt), ["91.01", "Проценты к получению"], event.amount)
        return post(event.borrower, ["91.02", "Проценты к уплате"], debtTo(event.lender, event.debt), event.amount)
      case "dividend": {
        const { company, amount } = event
        for (const { owner, percent } of company.owners) {
          const income: Place = ["91.01", "Доходы от участия в других организациях"]
          post(company, "84.01", debtTo(owner, "dividend"), (amount * percent) / 100)
          post(owner, claimOn(company, "dividend"), income, (amount * percent) / 100)
        }
        return post(company, "84.01", debtTo(OUTSIDE_SHAREHOLDER, "dividend"), (amount * outsidePercent(company)) / 100)
      }
      case "payment": {
        const { creditor, debtor, debt, payer, amount } = event
        const payee = payer === debtor ? creditor : debtor
        const placeOf = (party: Party) => (party === debtor ? debtTo(creditor, debt) : claimOn(debtor, debt))
        const receive = postIn(event.arrives)
        post(payer, placeOf(payer), "51", amount)
        receive(payee, "51", placeOf(payee), amount)
        if (debt === "advance" && vatOn(amount, payee) > 0)
          receive(payee, ["76.АВ", nameOf(payer)], "68.02", amount / 6)
        return
      }
      case "penalty":
        return event.isWon
          ? post(event.company, ["76.09", event.outsider], ["91.01", "Штрафы, пени, неустойки"], event.amount)
          : post(event.company, ["91.02", "Штрафы, пени, неустойки"], ["76.09", event.outsider], event.amount)
      case "equipment":
        return post(event.company, "01.01", "51", event.amount)
      case "depreciation":
        return post(event.company, "26", "02.01", event.amount)
      case "wages":
        post(event.company, "26", "70", event.amount)
        return postIn(event.month + 1)(event.company, "70", "51", event.amount)
      case "deferred tax":
        return post(event.company, "99.02.О", "77", event.amount)
      case "tax": {
        // A company on the simplified system posts its tax together with the month's result.
        const [expense, budget] = event.company.paysVat ? ["99.02.Т", "68.04.1"] : ["99.01.1", "68.12"]
        post(event.company, expense!, budget!, event.amount)
        return post(event.company, budget!, "51", event.paid)
      }
    }
  }

  for (const company of companies) {
    const post = postIn(FORMED)
    post(company, "51", "80.09", company.capital)
    post(company, "51", "83.02", company.extraCapital)
    post(company, "51", "84.01", company.earlierEarnings)
    for (const { owner, cost } of company.owners) post(owner, ["58.01.1", nameOf(company)], "51", cost)
  }
  events.forEach(record)
  return new Map([...journals].map(([company, journal]) => [company, closeBooks(journal)]))
}

export const PRINTINGS = ["expanded balances", "net balances", "net balances, no subaccounts of debts"] as const

const topAccount = ({ account }: LedgerRow) => account.slice(0, 2)

/** The report on all accounts, and one for each account that has counterparties. */
export const printReports = (rows: Array<LedgerRow>, printing: (typeof PRINTINGS)[number], printsItems: boolean) => {
  const layout = { expandedBalances: printing === "expanded balances" }
  const detailed = new Set(rows.filter((row) => row.counterparty).map(topAccount))
  const isUndivided = (row: LedgerRow) =>
    printing === "net balances, no subaccounts of debts" && detailed.has(topAccount(row)) && topAccount(row) !== "91"
  return [
    { layout, rows: rows.map((row) => (isUndivided(row) ? { ...row, account: topAccount(row) } : row)) },
    ...[...detailed].filter((account) => printsItems || account !== "91").map((account) => ({ layout, account, rows }))
  ] satisfies Array<Partial<TrialBalance>>
}

/** Account files, or «Анализ субконто» with its levels in either order. */
export const DETAILS = [undefined, ["Контрагенты", "Счет"], undefined, ["Счет", "Контрагенты"]] as const

/** One analysis in place of the account files. It has no 75 or 91, which are not kept by counterparty. */
export const withAnalysis = (reports: Array<Partial<TrialBalance>>, analysis: (typeof DETAILS)[number]) => {
  const replaced = reports.filter(({ account }) => account !== undefined && !["75", "91"].includes(account))
  if (analysis === undefined || replaced.length === 0) return reports
  const { rows, layout } = replaced[0]!
  return [...reports.filter((report) => !replaced.includes(report)), { rows, layout, analysis }]
}
