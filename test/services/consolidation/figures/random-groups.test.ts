import { Struct } from "effect"
import fc from "fast-check"
import { expect, it } from "vitest"
import type { LedgerRow } from "../../../../src/demo/trial-balance/ledger.ts"
import { Decimal, toMoney } from "../../../../src/domain/money.ts"
import { addEntity } from "../../../harness/client.ts"
import { allReports, balance, faultsOf, openVersion, posted, type Entry } from "../../../harness/group.ts"
import { useService } from "../../../harness/service.ts"

const service = useService()

const NAMES = ["Кедр", "Клён", "Кедр-Юг", "Липа"]
/** The creditor's account and the debtor's. */
const MIRRORS = [
  ["62.01", "60.01"],
  ["60.02", "62.02"],
  ["76.05", "76.06"],
  ["76.05", "60.01"],
  ["58.03", "66.03"],
  ["58.03", "67.03"]
]
const OTHER = ["01", "10.01", "41.01", "51", "68.04.2", "80", "90.01.1"]
const OUTSIDE = ["62.01 АО Кедр", "60.01 Кедр Плюс ООО", "76.05 Иванов И. И.", "66.03 Банк", "76.АВ ООО Липа"]

const spelled = (entity: number, books: number) =>
  [`ООО "${NAMES[entity]}"`, `${NAMES[entity]} ООО`, NAMES[entity]!.toUpperCase().replace("Ё", "Е")][
    (entity + books) % 3
  ]

const amount = fc.integer({ min: 1, max: 2_000_000_000 }).map((kopecks) => toMoney(new Decimal(kopecks).div(100)))
const stage = fc.constantFrom("opening", "turnover", "turnover")
const other = fc.constantFrom(...OTHER)

const groups = fc.integer({ min: 2, max: NAMES.length }).chain((size) => {
  const entity = fc.nat(size - 1)
  const outside = fc.record({
    entity,
    amount,
    stage,
    debit: fc.constantFrom(...OTHER, ...OUTSIDE),
    credit: fc.constantFrom(...OTHER, ...OUTSIDE)
  })
  const inside = fc.record({
    pair: fc.uniqueArray(entity, { minLength: 2, maxLength: 2 }),
    mirror: fc.nat(MIRRORS.length - 1),
    isRepayment: fc.boolean(),
    amount,
    stage,
    against: fc.tuple(other, other),
    /** What the debtor books instead, when its books are wrong. */
    slip: fc.option(amount, { nil: undefined, freq: 2 })
  })
  return fc.record({
    size: fc.constant(size),
    outside: fc.array(outside, { minLength: 5, maxLength: 25 }),
    inside: fc.array(inside, { minLength: 8, maxLength: 30 }),
    overlaps: fc.boolean(),
    printsNegatives: fc.boolean(),
    order: fc.shuffledSubarray([0, 1, 2, 3, 4, 5, 6, 7].slice(0, size * 2), { minLength: size * 2 })
  })
})
type Group = typeof groups extends fc.Arbitrary<infer Value> ? Value : never

const journalsOf = ({ size, outside, inside }: Group, slips: boolean) => {
  const journals = Array.from({ length: size }, (): Array<Entry> => [["51", "80", "10000.00", "opening"]])
  for (const one of outside) journals[one.entity]!.push([one.debit, one.credit, one.amount, one.stage])
  for (const { pair, mirror, isRepayment, against, ...one } of inside) {
    const [creditor, debtor] = pair as [number, number]
    // Both sides keep a debt under the same contract, or they would net it differently.
    const contract = `Договор ${creditor}-${debtor}-${mirror}`
    const claim = `${MIRRORS[mirror]![0]} ${spelled(debtor, creditor)} / ${contract}`
    const debt = `${MIRRORS[mirror]![1]} ${spelled(creditor, debtor)} / ${contract}`
    const booked = (slips && one.slip) || one.amount
    journals[creditor]!.push(
      isRepayment ? [against[0], claim, one.amount, one.stage] : [claim, against[0], one.amount, one.stage]
    )
    journals[debtor]!.push(isRepayment ? [debt, against[1], booked, one.stage] : [against[1], debt, booked, one.stage])
  }
  return journals
}

/** As 1C prints an asset account: a credit balance is a negative debit. */
const asAsset = (row: LedgerRow): LedgerRow => {
  if (!["62.01", "58.03"].includes(row.account)) return row
  const opening_debit = balance(row as never, "opening")
  const closing_debit = toMoney(Decimal.sum(opening_debit, balance(row as never, "turnover")))
  return { ...row, opening_debit, opening_credit: "0.00", closing_debit }
}

const figuresOf = async (group: Group, journals: Array<Array<Entry>>, orders: Array<Array<number>>) => {
  const entities: Array<{ id: string; name: string }> = []
  for (const name of NAMES.slice(0, group.size))
    entities.push(await addEntity(service.admin, { name: `ООО «${name}»` }))
  const files = journals.flatMap((entries, index) => {
    const rows = posted(entries).map((row) => (group.printsNegatives ? asAsset(row) : row))
    const [company, ...accounts] = allReports(rows)
    if (group.overlaps && rows.some((row) => row.account === "62.01")) accounts.push({ account: "62.01", rows })
    return [[company!], accounts].map((reports) => ({ entity: entities[index]!, reports }))
  })
  const results = []
  for (const order of orders) {
    const version = await openVersion(service.admin, entities)
    for (const { entity, reports } of order.map((index) => files[index]!)) {
      if (reports.length > 0) await version.add(entity, ...reports)
    }
    const { rows, totals } = await version.read("trial-balance")
    const pairs = (await version.read("intercompany")).pairs.map((pair) => Struct.omit(pair, ["lines"]))
    results.push({ rows, totals, pairs, blockers: (await version.read("readiness")).blockers })
  }
  return results
}

const closingFromEntries = (entries: Array<Entry>) => {
  const balances: Record<string, Decimal> = {}
  for (const [debit, credit, sum] of entries) {
    for (const [place, sign] of [
      [debit, 1],
      [credit, -1]
    ] as const) {
      const account = place.split(" ")[0]!
      balances[account] = new Decimal(place.includes("Договор") ? 0 : sum).times(sign).plus(balances[account] ?? 0)
    }
  }
  return Object.fromEntries(Object.entries(balances).map(([account, sum]) => [account, toMoney(sum)]))
}

// One test for each group: shrinking a failure through uploads would take too long to be of use.
const sample = (seed: number) => fc.sample(groups, { seed, numRuns: 5, unbiased: true })

it.each(sample(60))(
  "closes as the entries do without the group's debts, in any order of uploads (%#)",
  async (group) => {
    const journals = journalsOf(group, false)
    const [first, second] = await figuresOf(group, journals, [group.order, group.order.toReversed()])
    const leaves = first!.rows.filter((row) => row.is_leaf)
    expect(Object.fromEntries(leaves.map((row) => [row.account_code, balance(row.consolidated)]))).toEqual(
      closingFromEntries(journals.flat())
    )
    expect(first!.blockers).toEqual([])
    expect(new Set(first!.pairs.map((pair) => pair.status))).toEqual(new Set(["matched"]))
    expect(first!.totals.remainder).toEqual({ turnover_debit: "0.00", turnover_credit: "0.00" })
    expect(faultsOf(first!)).toEqual([])
    expect(second).toEqual(first)
  }
)

it.each(sample(62))("stays balanced, with every row adding up, when the two sides disagree (%#)", async (group) => {
  const [figures] = await figuresOf(group, journalsOf(group, true), [group.order])
  expect(figures!.totals.remainder.turnover_debit).not.toBe("0.00")
  expect(faultsOf(figures!)).toEqual([])
})
