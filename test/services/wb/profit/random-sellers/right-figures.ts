import { Decimal } from "decimal.js"
import * as events from "./events.ts"
import { type Cost, dayAfter, daysFrom, type Detail, type Expense, type Line } from "./events.ts"

// The figures straight from the lines, with no code of the product's. Each fact becomes entries, and a figure of any
// dates, account, article or size is a sum of some of them.

export const Exact = Decimal.clone({ precision: 40, rounding: Decimal.ROUND_HALF_UP })
const ZERO = new Exact(0)
export const total = <A>(items: ReadonlyArray<A>, amountOf: (item: A) => Decimal.Value) =>
  items.reduce((sum, item) => sum.plus(amountOf(item)), ZERO)

export interface Report {
  source: "api" | "file"
  isMain: boolean
  isDaily: boolean
  /** An answer without the seller's price, acquiring and deliveries. */
  isBare: boolean
  days: Array<string>
  lines: Array<Line>
}

/** What has arrived for one account, and counts. */
export interface Known {
  id: string
  reports: Array<Report>
  detail: Partial<Detail>
  costs: Array<Cost>
}

export interface TaxSetting {
  from: string
  vat_rate: string
  tax_base: "income" | "profit"
  tax_rate: string
}

export interface Entry {
  account: string
  day: string
  nmId: number
  /** A share or an expense has none. */
  size?: string
  reason?: string
  name: string
  amount: Decimal
}

type Dated = Line & { day: string; report: Report }
type Weights = Array<[nmId: number, weight: Decimal]>

const isAdvertising = ({ reason }: Line) => reason === events.PROMOTION || reason === events.MEDIA
const weekOf = (day: string) => dayAfter(day, -((new Date(day).getUTCDay() + 6) % 7))
const monthOf = (day: string) => daysFrom(`${day.slice(0, 8)}01`, dayAfter(day, 31)).filter(sameMonth(day))
const sameMonth = (day: string) => (other: string) => other.slice(0, 7) === day.slice(0, 7)

const dayOf = (line: Line, { source, days }: Report) => {
  if (source === "api" && !isAdvertising(line)) return line.rrDate
  // A file prints the date alone.
  const moment = Date.parse(line.saleDt) + (source === "api" ? 3 * 3_600_000 : 0)
  const day = new Date(moment).toISOString().slice(0, 10)
  return days.find((own) => own >= day) ?? days.at(-1)!
}

const field = (line: Line, name: string) => new Exact(line[name] ?? 0)
const signed = (line: Line, name: string) => field(line, name).times(line["docTypeName"] === "Возврат" ? -1 : 1)
const forPayOfGoods = (line: Line) =>
  events.COMPENSATIONS.includes(line["sellerOperName"]) ? ZERO : signed(line, "forPay")

const DIRECTIONS = {
  Продажа: 1,
  "Корректная продажа": 1,
  "Сторно возвратов": 1,
  Возврат: -1,
  "Корректный возврат": -1,
  "Сторно продаж": -1
}

const costOfGoods = (line: Dated, all: Array<Dated>, costs: Array<Cost>) => {
  const units = (DIRECTIONS[line["sellerOperName"]] ?? 0) * (line["quantity"] ?? 0)
  const sameUnit = all
    .filter((other) => line["srid"] && other["srid"] === line["srid"])
    .toSorted((a, b) => a.day.localeCompare(b.day))
  const first = (operation: string) => sameUnit.find((other) => other["sellerOperName"] === operation)
  const { day } = first("Продажа") ?? first("Корректная продажа") ?? line
  const inForce = (barcode?: string) =>
    costs
      .filter((cost) => cost.nm_id === String(line["nmId"]) && cost.barcode === barcode)
      .filter((cost) => (cost.valid_from ?? "") <= day)
      .toSorted((a, b) => (a.valid_from ?? "").localeCompare(b.valid_from ?? ""))
      .at(-1)
  const cost = inForce(line["sku"]) ?? inForce()
  return cost ? { cost_of_goods: new Exact(cost.unit_cost).times(units) } : { units_without_cost: units }
}

const ownAmounts = (line: Dated) => {
  const deducted = (...reasons: Array<string>) => (reasons.includes(line.reason!) ? field(line, "deduction") : ZERO)
  const units = (operation: string) => (line["sellerOperName"] === operation ? line["quantity"] : 0)
  return {
    lines: 1,
    bare_lines: Number(line.report.isBare),
    units_sold: units("Продажа"),
    units_returned: units("Возврат"),
    deliveries: field(line, "deliveryAmount"),
    sales_at_seller_price: signed(line, "retailPriceWithDisc"),
    acquiring: signed(line, "acquiringFee"),
    sales: signed(line, "retailAmount"),
    for_pay: signed(line, "forPay"),
    commission: signed(line, "retailAmount").minus(forPayOfGoods(line)),
    compensations: signed(line, "forPay").minus(forPayOfGoods(line)).minus(deducted(events.VOLUNTARY)),
    logistics: field(line, "deliveryService"),
    storage: field(line, "paidStorage"),
    acceptance: field(line, "paidAcceptance"),
    penalties: field(line, "penalty"),
    deductions: field(line, "deduction"),
    advertising: deducted(events.PROMOTION, events.MEDIA),
    loan_principal: deducted(events.LOAN),
    advances: deducted(events.ADVANCE, events.REFUND),
    other_charges: Exact.sum(
      field(line, "additionalPayment"),
      field(line, "paymentSchedule"),
      signed(line, "cashbackAmount"),
      signed(line, "cashbackCommissionChange")
    )
  }
}

const split = (amount: Decimal.Value, weights: Weights): Weights => {
  const whole = total(weights, ([, weight]) => weight)
  return whole.greaterThan(0) ? weights.map(([nmId, weight]) => [nmId, weight.times(amount).div(whole)]) : []
}

const byStatistics = ({ statistics }: Detail["adverts"], charge: Detail["adverts"]["charges"][number]) =>
  split(
    charge.updSum,
    statistics
      .filter(({ advertId, day }) => advertId === charge.advertId && day === charge.day)
      .map(({ nmId, sum }) => [nmId, new Exact(sum)])
  )

/** The articles' shares of a line, under the names of the figures that they move. */
const sharesOf = (line: Dated, all: Array<Dated>, detail: Partial<Detail>): [Array<string>, Weights] => {
  const inWeek = (day: string) => weekOf(day) === weekOf(line.day)
  if (line["nmId"]) return [[], []]
  if (line.reason === events.PROMOTION && detail.adverts) {
    const charges = detail.adverts.charges.filter(({ day, paymentType }) => inWeek(day) && paymentType === "Баланс")
    const promotion = all.filter((other) => other.reason === events.PROMOTION && inWeek(other.day))
    const deducted = total(promotion, (other) => other["deduction"])
    const scale = Exact.min(1, deducted.div(total(charges, ({ updSum }) => updSum)))
    const ofLine = scale.times(line["deduction"]).div(deducted)
    const shares = charges.flatMap((charge) => byStatistics(detail.adverts!, charge))
    return [["advertising", "deductions"], shares.map(([nmId, share]) => [nmId, share.times(ofLine)])]
  }
  if (line["paidStorage"]) {
    const rows = detail.storage?.filter(({ date }) => inWeek(date)) ?? []
    return [
      ["storage"],
      split(
        line["paidStorage"],
        rows.map((row) => [row.nmId, new Exact(row.warehousePrice)])
      )
    ]
  }
  if (line["paidAcceptance"] && detail.acceptance) {
    const ofSupply = detail.acceptance.filter(({ incomeId }) => incomeId === line["giId"])
    const unnamed = detail.acceptance.filter(
      ({ incomeId, shkCreateDate }) => inWeek(shkCreateDate) && !all.some((other) => other["giId"] === incomeId)
    )
    const rows = ofSupply.length > 0 ? ofSupply : unnamed
    return [
      ["acceptance"],
      split(
        line["paidAcceptance"],
        rows.map((row) => [row.nmID, new Exact(row.total)])
      )
    ]
  }
  return [[], []]
}

const accountEntries = ({ id: account, reports, detail, costs }: Known) => {
  const entries: Array<Entry> = []
  const put = (day: string, nmId: number, amounts: Record<string, Decimal.Value | undefined>, more = {}) => {
    for (const [name, amount = 0] of Object.entries(amounts)) {
      if (!ZERO.equals(amount)) entries.push({ account, day, nmId, name, amount: new Exact(amount), ...more })
    }
  }
  const move = (day: string, names: Array<string>, shares: Weights) => {
    for (const name of names) {
      for (const [nmId, share] of shares) {
        put(day, nmId, { [name]: share })
        put(day, 0, { [name]: share.negated() })
      }
    }
  }

  const lines = reports.flatMap((report) => report.lines.map((line) => ({ ...line, report, day: dayOf(line, report) })))
  for (const line of lines as Array<Dated>) {
    const amounts = { ...ownAmounts(line), ...costOfGoods(line, lines, costs) }
    put(line.day, line["nmId"] ?? 0, amounts, { size: line["techSize"] ?? "", reason: line.reason ?? "" })
    move(line.day, ...sharesOf(line, lines, detail))
  }
  for (const { days, lines: own } of reports) {
    const excess = total(own, (line) => forPayOfGoods(line).minus(signed(line, "retailAmount")))
    put(days.at(-1)!, 0, { other_income: Exact.max(0, excess) })
  }
  for (const charge of detail.adverts?.charges.filter(({ paymentType }) => paymentType === "Счёт") ?? []) {
    put(charge.day, 0, { prepaid_advertising: charge.updSum })
    move(charge.day, ["prepaid_advertising"], byStatistics(detail.adverts!, charge))
  }

  const worded = (reason: string) =>
    lines
      .filter((line) => line.reason === reason)
      .map((line) => ({ day: line.day, amount: field(line, "deduction").abs() }))
  const open = worded(events.ADVANCE).toSorted((a, b) => a.amount.comparedTo(b.amount))
  for (const refund of worded(events.REFUND).toSorted((a, b) => a.day.localeCompare(b.day))) {
    const place = open.findIndex(({ day, amount }) => day <= refund.day && amount.gte(refund.amount))
    if (place >= 0) put(refund.day, 0, { spent_advances: open.splice(place, 1)[0]!.amount.minus(refund.amount) })
  }
  return entries
}

const expenseEntries = (expense: Expense, accounts: Array<string>, entries: Array<Entry>, lastDay: string) => {
  const days = daysFrom(
    expense.date_from,
    expense.date_to ?? (expense.repeats ? monthOf(lastDay).at(-1)! : expense.date_from)
  )
  const salesOn = (some: Array<string>) =>
    accounts.map((account) => {
      const sales = entries.filter((one) => one.account === account && one.name === "sales" && some.includes(one.day))
      return Exact.max(
        0,
        total(sales, ({ amount }) => amount)
      )
    })
  return days.flatMap((day): Array<Entry> => {
    const together = expense.repeats ? days.filter(sameMonth(day)) : days
    const amount = new Exact(expense.amount).div(expense.repeats ? monthOf(day).length : days.length)
    const weights = expense.account_id
      ? accounts.map((account) => new Exact(Number(account === expense.account_id)))
      : ([salesOn(together), salesOn(together.flatMap(monthOf))].find((sales) => Exact.sum(...sales).greaterThan(0)) ??
        accounts.map(() => new Exact(1)))
    return accounts
      .map((account, index) => ({ account, amount: amount.times(weights[index]!).div(Exact.sum(...weights)) }))
      .filter((share) => !share.amount.isZero())
      .map((share) => ({ ...share, day, nmId: Number(expense.nm_id ?? 0), name: "expenses", reason: expense.category }))
  })
}

export const entriesOf = (accounts: Array<Known>, expenses: Array<Expense>, lastDay: string) => {
  const entries = accounts.flatMap(accountEntries)
  const ids = accounts.map(({ id }) => id)
  return [...entries, ...expenses.flatMap((expense) => expenseEntries(expense, ids, entries, lastDay))]
}

const CHARGES = ["logistics", "storage", "acceptance", "penalties", "deductions", "other_charges"]
const SERVICES = ["commission", "logistics", "storage", "acceptance", "advertising", "prepaid_advertising"]
const COSTS = [...CHARGES, "cost_of_goods", "prepaid_advertising", "spent_advances"]

const inProfit = ({ name, amount }: Entry) =>
  ["for_pay", "loan_principal", "advances"].includes(name) ? amount : amount.times(COSTS.includes(name) ? -1 : 0)

const settingOn = (day: string, settings: Array<TaxSetting>) => settings.findLast(({ from }) => from <= day)!

const inVat = ({ day, name, amount }: Entry, settings: Array<TaxSetting>) => {
  const [own, ofServices] = [Number(settingOn(day, settings).vat_rate), day >= "2026" ? 22 : 20]
  if (name === "sales") return amount.times(own).div(100 + own)
  return own >= 10 && SERVICES.includes(name) ? amount.times(-ofServices).div(100 + ofServices) : ZERO
}

const inTax = (entry: Entry, settings: Array<TaxSetting>) => {
  const { tax_base, tax_rate } = settingOn(entry.day, settings)
  const { name, amount } = entry
  const income = name === "sales" ? amount.minus(inVat(entry, settings)) : amount
  const base =
    tax_base === "income"
      ? income.times(Number(["sales", "compensations", "other_income"].includes(name)))
      : (name === "expenses" ? amount.negated() : inProfit(entry)).minus(inVat(entry, settings))
  return base.times(tax_rate).div(100)
}

/** How much the dates changed each year's tax, which is never below zero. */
export const accruedTax = (entries: Array<Entry>, settings: Array<TaxSetting>, from: string, to: string) =>
  total([...new Set([from.slice(0, 4), to.slice(0, 4)])], (year) => {
    const dueBy = (last: string) => {
      const soFar = entries.filter(({ day }) => day.startsWith(year) && day <= last)
      return Exact.max(
        0,
        total(soFar, (entry) => inTax(entry, settings))
      )
    }
    return dueBy(to).minus(dueBy(dayAfter(from, -1)))
  })

export const articlesWithoutCost = (entries: Array<Entry>) => {
  const uncosted = entries.filter(({ name }) => name === "units_without_cost")
  const days = Object.values(Object.groupBy(uncosted, ({ nmId, size, day }) => `${nmId} ${size} ${day}`))
  return new Set(days.filter((day) => !total(day!, ({ amount }) => amount).isZero()).map((day) => day![0]!.nmId)).size
}

const percent = (part: Decimal | null, whole: Decimal | null) =>
  part && whole?.greaterThan(0) ? part.times(100).div(whole) : null

const PLAIN_SUMS = [
  ...COSTS,
  "lines",
  "units_sold",
  "units_returned",
  "sales",
  "for_pay",
  "commission",
  "compensations",
  "advertising",
  "loan_principal",
  "advances",
  "expenses"
]

/** The unrounded figures of some entries. A row of articles takes its own `tax`, without the year's losses. */
export const rightFigures = (
  entries: Array<Entry>,
  settings: Array<TaxSetting>,
  { hasData = true, tax = total(entries, (entry) => inTax(entry, settings)) as Decimal | null } = {}
): Record<string, Decimal | null> => {
  const byName = Object.groupBy(entries, ({ name }) => name)
  const sum = (name: string) => total(byName[name] ?? [], ({ amount }) => amount)
  const detailed = (name: string) => (sum("bare_lines").isZero() ? sum(name) : null)
  const [known, uncosted] = [total(entries, inProfit), articlesWithoutCost(entries)]
  const profit = hasData && uncosted === 0 ? known : null
  const vat = total(entries, (entry) => inVat(entry, settings))
  const discount = detailed("sales_at_seller_price")?.minus(sum("sales")) ?? null
  return {
    ...Object.fromEntries(PLAIN_SUMS.map((name) => [name, sum(name)])),
    sales_at_seller_price: detailed("sales_at_seller_price"),
    acquiring: detailed("acquiring"),
    wb_discount: discount,
    wb_share: percent(discount?.plus(sum("commission")) ?? null, detailed("sales_at_seller_price")),
    buyout_rate: percent(sum("units_sold").minus(sum("units_returned")), detailed("deliveries")),
    advertising_share: percent(sum("advertising").plus(sum("prepaid_advertising")), sum("sales")),
    payout: sum("for_pay").minus(total(CHARGES, sum)),
    articles_without_cost: new Exact(uncosted),
    profit_with_known_costs: known,
    profit,
    margin: percent(profit, sum("sales")),
    vat: hasData ? vat : null,
    tax: hasData ? tax : null,
    net_profit: profit && tax && profit.minus(vat).minus(tax).minus(sum("expenses"))
  }
}

/** Gives each share and expense of an article to its sizes, by the units that each sold. */
export const amongSizes = (entries: Array<Entry>) =>
  entries.flatMap((entry) => {
    if (entry.size !== undefined) return entry
    const sales = entries.filter(({ nmId, name }) => nmId === entry.nmId && name === "units_sold")
    const units = total(sales, ({ amount }) => amount)
    if (sales.length === 0) return { ...entry, size: "" }
    return sales.map(({ size, amount }) => ({ ...entry, size: size!, amount: entry.amount.times(amount).div(units) }))
  })
