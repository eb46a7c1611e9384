import type { Decimal } from "decimal.js"
import { expect, test } from "vitest"
import { ok } from "../../../../harness/client.ts"
import { openAccount } from "../../../../harness/profit.ts"
import { useWildberries } from "../../../../harness/wildberries.ts"
import { type Article, dayAfter, daysFrom, type Dice, diceOf, type Expense, inventExpense } from "./events.ts"
import { inventHistory } from "./history.ts"
import * as right from "./right-figures.ts"
import { type Entry, Exact, type Known, type TaxSetting, total } from "./right-figures.ts"

const wildberries = useWildberries()
const { service } = wildberries

/** To try more sellers, name their seeds: `SEEDS=5,6,7,8 npm test -- random-sellers`. */
const SEEDS = (process.env["SEEDS"] ?? "1,2,3").split(",").map(Number)

/** Odd seeds span the new year, at which the VAT in services rose. Even ones end last Sunday, for daily reports. */
const weeksOf = (areRecent: boolean) => {
  const moscow = new Date(Date.now() + 3 * 3_600_000)
  const first = areRecent
    ? dayAfter(moscow.toISOString().slice(0, 10), -((moscow.getUTCDay() + 6) % 7) - 28)
    : "2025-12-15"
  return [0, 7, 14, 21].map((offset) => daysFrom(dayAfter(first, offset), dayAfter(first, offset + 6)))
}

interface Dates {
  date_from: string
  date_to: string
}

/** The accounts that a question is about, and what is right for them. */
interface View {
  query: object
  accounts: Array<Known>
  articles: Array<Article>
  entries: Array<Entry>
  settings: Array<TaxSetting>
  firstDay: string
  /** An expense is shared between accounts in whole kopecks, so one account's part can be off by so much. */
  slack: number
}

const read = (path: string, view: View, query: object) =>
  ok(service.admin.get(`${path}?${new URLSearchParams({ ...view.query, ...query })}`))

const within = (entries: Array<Entry>, { date_from, date_to }: Dates) =>
  entries.filter(({ day }) => day >= date_from && day <= date_to)

const HALF_A_KOPECK = 0.005_001
/** A part of a whole may take a kopeck that rounding the other parts leaves. */
const A_KOPECK = 0.01
const PERCENTAGES = ["margin", "wb_share", "buyout_rate", "advertising_share"]
const AFTER_EXPENSES = ["expenses", "tax", "net_profit"]

const expectFigures = (
  place: string,
  shown,
  exact: Record<string, Decimal | null>,
  view: View,
  off = HALF_A_KOPECK
) => {
  const wrong = Object.entries(exact).filter(([name, amount]) => {
    if (amount === null || shown[name] === null) return amount !== shown[name]
    return amount
      .minus(shown[name])
      .abs()
      .greaterThan(off + (AFTER_EXPENSES.includes(name) ? view.slack : 0))
  })
  expect(
    wrong.map(([name, amount]) => `${place}: ${name} is ${shown[name]}, not ${amount?.toFixed(4) ?? null}`)
  ).toEqual([])
}

const expectToAddUp = (place: string, rows, whole, names: Array<string>) => {
  const isKnown = (name: string) => [whole, ...rows].every((row) => row[name] !== null)
  const added = names.filter((name) => ![...PERCENTAGES, "articles_without_cost"].includes(name) && isKnown(name))
  const sums = added.map((name) => [name, total(rows, (row) => row[name]).toFixed(2)])
  const wholes = added.map((name) => [name, new Exact(whole[name]).toFixed(2)])
  expect(Object.fromEntries(sums), place).toEqual(Object.fromEntries(wholes))
}

const isCovered = ({ accounts }: View, days: Array<string>, { byDaily }: { byDaily: boolean }) =>
  accounts.every(({ reports }) =>
    days.every((day) => reports.some((one) => one.isMain && (byDaily || !one.isDaily) && one.days.includes(day)))
  )

const isWhole = (view: View, { date_from, date_to }: Dates) =>
  isCovered(view, daysFrom(date_from, date_to), { byDaily: false }) &&
  view.accounts.every(
    ({ reports }) => !reports.some(({ isDaily, days }) => isDaily && days[0]! >= date_from && days[0]! <= date_to)
  )

const newYearOf = ({ date_from }: Dates) => `${date_from.slice(0, 4)}-01-01`

/** A tax on profit needs the year's earlier weeks, and the costs of what was sold. */
const isTaxKnown = (view: View, dates: Dates, sold: Array<Entry>) => {
  if (view.settings[0]!.tax_base === "income") return true
  const [newYear, { date_to }] = [newYearOf(dates), dates]
  const lastSunday = dayAfter(date_to, -(new Date(date_to).getUTCDay() || 7))
  const earlier = daysFrom(view.firstDay, date_to).filter((day) => day >= newYear && day <= lastSunday)
  return right.articlesWithoutCost(sold) === 0 && isCovered(view, earlier, { byDaily: true })
}

const rightSummary = (view: View, dates: Dates) => {
  const entries = within(view.entries, dates)
  const ofYear = within(view.entries, { ...dates, date_from: newYearOf(dates) })
  return right.rightFigures(entries, view.settings, {
    hasData: isWhole(view, dates) || entries.some(({ name }) => name === "lines"),
    tax: isTaxKnown(view, dates, ofYear)
      ? right.accruedTax(view.entries, view.settings, dates.date_from, dates.date_to)
      : null
  })
}

const checkPeriods = async (view: View, dates: Dates) => {
  const exact = rightSummary(view, dates)
  for (const group_by of ["day", "week", "month"]) {
    const summary = await read("/financial-report/summary", view, { ...dates, group_by })
    expectFigures("the summary", summary, exact, view)
    expect(summary.complete, JSON.stringify(summary.gaps)).toBe(isWhole(view, dates))
    for (const period of summary.periods) {
      expectFigures(`${group_by} ${period.date_from}`, period, rightSummary(view, period), view, A_KOPECK)
    }
    expectToAddUp(group_by, summary.periods, summary, Object.keys(exact))
  }
}

const checkArticles = async (view: View, dates: Dates) => {
  const whole = rightSummary(view, dates)
  const entries = right.amongSizes(within(view.entries, dates).filter(({ nmId }) => nmId !== 0))
  const rightRow = (own: Array<Entry>) =>
    right.rightFigures(own, view.settings, {
      hasData: whole["vat"] !== null,
      ...(!isTaxKnown(view, dates, own) && { tax: null })
    })
  const articleOf = (entry: Entry) => view.articles.find(({ nmId }) => nmId === entry.nmId)!
  // An article has its names from the lines, so one that only a share or an expense names has none.
  const named = new Set(view.entries.filter(({ name }) => name === "lines").map(({ nmId }) => nmId))
  const groupings = [
    [{}, "nm_id", (entry: Entry) => `${entry.nmId}`],
    [{ group_by: "brand" }, "brand_name", (entry: Entry) => (named.has(entry.nmId) ? articleOf(entry).brandName : "")],
    [
      { group_by: "category" },
      "subject_name",
      (entry: Entry) => (named.has(entry.nmId) ? articleOf(entry).subjectName : "")
    ],
    [{ group_by: "size" }, "tech_size", (entry: Entry) => entry.size!]
  ] as const
  for (const [grouping, key, keyOf] of groupings) {
    const { items, summary } = await read("/digitization/profit", view, { ...dates, ...grouping })
    expectFigures(`the summary by ${key}`, summary, whole, view)
    expectToAddUp(key, items, summary, Object.keys(whole))
    const rows = items.filter(({ nm_id }) => nm_id !== "0")
    expect(items.slice(0, rows.length)).toEqual(rows)
    const groups = Object.groupBy(entries, keyOf)
    expect(rows.map((row) => row[key])).toEqual(expect.arrayContaining(Object.keys(groups)))
    for (const row of rows) {
      expectFigures(`${key} ${row[key]}`, row, rightRow(groups[row[key]] ?? []), view)
    }
  }

  const nmId = entries[0]?.nmId
  if (nmId === undefined) return
  const article = await read(`/digitization/profit/${nmId}`, view, dates)
  expectFigures(`the page of ${nmId}`, article, rightRow(entries.filter((entry) => entry.nmId === nmId)), view)
  for (const part of ["weeks", "sizes"]) expectToAddUp(part, article[part], article, Object.keys(whole))
}

const checkReasons = async (view: View, dates: Dates) => {
  const summary = await read("/financial-report/summary", view, { ...dates, group_by: "week" })
  const { items, periods } = await read("/financial-report/charges", view, { ...dates, group_by: "week" })
  for (const figure of ["logistics", "penalties", "deductions", "other_charges"]) {
    const shown = items.filter((item) => item.figure === figure)
    const added = (some) => total(some.items, (item) => (item.figure === figure ? item.amount : 0)).toFixed(2)
    expect([{ items }, ...periods].map(added), figure).toEqual([summary, ...summary.periods].map((one) => one[figure]))
    const entries = within(view.entries, dates).filter(({ name, size }) => name === figure && size !== undefined)
    const lines = await read("/financial-report/lines", view, { ...dates, figure, limit: 1000 })
    expect(total(lines.items, ({ amount }) => amount).toFixed(), figure).toBe(
      total(entries, ({ amount }) => amount).toFixed()
    )
    if (figure === "other_charges") continue

    const reasons = Object.groupBy(entries, ({ reason }) => reason!)
    expect(shown.map(({ reason }) => reason).toSorted()).toEqual(Object.keys(reasons).toSorted())
    for (const item of shown) {
      const own = reasons[item.reason]!
      const exact = { amount: total(own, ({ amount }) => amount), lines: new Exact(own.length) }
      expectFigures(item.reason, item, exact, view, A_KOPECK)
    }
  }
}

const inventSettings = ({ oneOf }: Dice, seed: number, days: Array<string>): Array<TaxSetting> =>
  ["2024-01-01", oneOf(days)].map((from) => ({
    from,
    vat_rate: oneOf(["0", "5", "10", "22"]),
    ...(seed % 4 < 2
      ? { tax_base: "income", tax_rate: oneOf(["6", "1"]) }
      : { tax_base: "profit", tax_rate: oneOf(["15", "25"]) })
  }))

test.each(SEEDS)("seller %i has the figures of its lines, in whatever order its data arrives", async (seed) => {
  const dice = diceOf(seed)
  const areRecent = seed % 2 === 0
  const weeks = weeksOf(areRecent)
  const days = weeks.flat()
  const first = await openAccount(wildberries)
  const entity = `/legal-entities/${first.entityId}`
  const second = await openAccount(wildberries, {}, { entityId: first.entityId })
  const histories = [first, second].map((account, index) =>
    inventHistory(dice, service.admin, account, { weeks, areRecent, firstId: seed * 100 + index * 10 + 5000 })
  )

  const settings = inventSettings(dice, seed, days)
  for (const { from, ...rates } of settings) await ok(service.admin.put(`${entity}/tax-settings/${from}`, rates))
  const lastQuietDay = dayAfter(days[0]!, -1)
  const quiet = { date_from: `${lastQuietDay.slice(0, 4)}-01-01`, date_to: lastQuietDay }
  for (const { id } of histories) await ok(service.admin.post(`/wb/accounts/${id}/empty-weeks`, quiet))

  const expenses: Array<Expense> = []
  const expenseSteps = dice.times(2, 5, () => {
    const expense = inventExpense(dice, days, dice.oneOf(histories))
    const take = () => ok(service.admin.post(`${entity}/expenses`, expense)).then(() => expenses.push(expense))
    return { name: `expense ${JSON.stringify(expense)}`, take }
  })
  const steps = dice.shuffled([...histories.flatMap((history) => history.steps), ...expenseSteps])
  for (const early of histories.flatMap((history) => history.earlySteps)) steps.splice(dice.between(0, 8), 0, early)
  steps.push(...histories.map((history) => history.lastStep))

  const check = async (chosen: typeof histories, dates: Dates) => {
    const accounts = chosen.map((history) => history.known())
    const entries = right.entriesOf(
      histories.map((history) => history.known()),
      expenses,
      days.at(-1)!
    )
    const isOne = chosen.length === 1
    const view: View = {
      query: isOne ? { account_id: chosen[0]!.id } : { legal_entity_id: first.entityId },
      accounts,
      articles: chosen.flatMap((history) => history.articles),
      entries: entries.filter(({ account }) => accounts.some(({ id }) => id === account)),
      settings,
      firstDay: days[0]!,
      slack: isOne ? 0.03 * expenses.filter((expense) => !expense.account_id).length : 0
    }
    for (const checkPart of [checkPeriods, checkArticles, checkReasons]) await checkPart(view, dates)
  }
  const someDates = () => ({ date_from: dice.oneOf(days.slice(0, 13)), date_to: dice.oneOf(days.slice(15)) })

  for (const [index, step] of steps.entries()) {
    try {
      await step.take()
      if (index % 12 === 11) await check(dice.oneOf([histories, [dice.oneOf(histories)]]), someDates())
      if (index < steps.length - 1) continue
      await check(histories, { date_from: days[0]!, date_to: days.at(-1)! })
      await check([dice.oneOf(histories)], someDates())
    } catch (error) {
      console.error(
        `After these steps:\n${steps
          .slice(0, index + 1)
          .map(({ name }) => name)
          .join("\n")}`
      )
      throw error
    }
  }
})
