import { expect, it } from "vitest"
import { pick, roll } from "../../../../src/demo/wb/dice.ts"
import { addEntity, ok } from "../../../harness/client.ts"
import { allReports, type Entry, figuresOf, openVersion, posted } from "../../../harness/group.ts"
import { useService } from "../../../harness/service.ts"

// A Russian owner and its Kazakh subsidiary. Amounts are whole thousands of tenge, rates whole roubles for 100 and the
// share whole tens of percent, so every right figure is whole roubles and depends on no rule of rounding.

const service = useService()

const SEEDS = (process.env["SEEDS"] ?? "1,2").split(",").map(Number)
const OWNERS_CAPITAL = 50_000_000
const [OWNER, SUBSIDIARY] = ["ООО «Кедр»", "ТОО «Арча»"]

const KINDS = [
  "sale",
  "wages",
  "equipment",
  "depreciation",
  "bank loan",
  "owner's loan",
  "interest",
  "service",
  "dividend"
] as const
type Kind = (typeof KINDS)[number]

const invent = (seed: number) => {
  let throws = 0
  const between = (least: number, most: number) => least + Math.floor(roll(seed, throws++) * (most - least + 1))
  const ends = Array.from({ length: 5 }, () => between(12, 24))
  return {
    percent: pick([60, 80, 90, 100], roll(seed, throws++)),
    capital: between(5000, 9000) * 1000,
    premium: between(0, 90) * 1000,
    quarters: [1, 2, 3, 4].map((number) => ({
      number,
      rates: { opening: ends[number - 1]!, average: between(12, 24), closing: ends[number]! },
      tenge: Object.fromEntries(KINDS.map((kind) => [kind, between(1, 900) * 1000])) as Record<Kind, number>
    }))
  }
}
type Group = ReturnType<typeof invent>
type Quarter = Group["quarters"][number]

const roubles = (tenge: number, rate: number) => (tenge * rate) / 100

const costOf = ({ capital, percent, premium, quarters }: Group) =>
  (roubles(capital, quarters[0]!.rates.opening) * percent) / 100 + premium

/** The owner lends in tenge, and so gains or loses on the loan as the rate moves. */
const gainOnLoan = ({ quarters }: Group, { number, rates, tenge }: Quarter) => {
  const lentBefore = quarters.slice(0, number - 1).reduce((sum, earlier) => sum + earlier.tenge["owner's loan"], 0)
  return (
    roubles(lentBefore, rates.closing - rates.opening) + roubles(tenge["owner's loan"], rates.closing - rates.average)
  )
}

/** What the two accountants post in a quarter. All between them is paid at once, at the average rate. */
const journalsOf = (group: Group, quarter: Quarter): [Array<Entry>, Array<Entry>] => {
  const { tenge, rates } = quarter
  const paid = (amount: number) => roubles(amount, rates.average)
  const ownersDividend = (tenge.dividend * group.percent) / 100
  const gain = gainOnLoan(group, quarter)
  const billed = (account: string, income: string, amount: number): Array<Entry> => [
    [`${account} ${SUBSIDIARY}`, income, paid(amount)],
    ["51", `${account} ${SUBSIDIARY}`, paid(amount)]
  ]
  const owed = (expense: string, account: string, amount: number): Array<Entry> => [
    [expense, account, amount],
    [account, "1030", amount]
  ]
  return [
    [
      [`58.03 ${SUBSIDIARY}`, "51", paid(tenge["owner's loan"])],
      [`58.03 ${SUBSIDIARY}`, "91.01", gain],
      ...billed("62.01", "90.01", tenge.service),
      ...billed("76.09", "91.01", tenge.interest),
      ...billed("76.03", "91.01", ownersDividend)
    ],
    [
      ["1030", "6010", tenge.sale],
      ["7210", "1030", tenge.wages],
      ["2410", "1030", tenge.equipment],
      ["7210", "2420", tenge.depreciation],
      ["1030", "4010 Банк Тобол АО", tenge["bank loan"]],
      ["1030", `3010 ${OWNER}`, tenge["owner's loan"]],
      ...owed("7010", `3310 ${OWNER}`, tenge.service),
      ...owed("7310", `3050 ${OWNER}`, tenge.interest),
      ...owed("5620", `3040 ${OWNER}`, ownersDividend),
      ...owed("5620", "3040 Фонд Опушка АО", tenge.dividend - ownersDividend)
    ]
  ]
}

/** The right figures of each quarter, from the events alone. */
function* rightFigures(group: Group) {
  const outside = (amount: number) => (amount * (100 - group.percent)) / 100
  const inTenge = { cash: group.capital, equipment: 0, bank: 0, netAssets: group.capital }
  const inRoubles = { cash: OWNERS_CAPITAL - costOf(group), earnings: 0, lostOnRates: 0 }
  for (const quarter of group.quarters) {
    const { tenge, rates } = quarter
    const atAverage = (amount: number) => roubles(amount, rates.average)
    const ofRates = (held: number, added: number) =>
      roubles(held, rates.closing - rates.opening) + roubles(added, rates.closing - rates.average)
    const toOwner = tenge.service + tenge.interest + tenge.dividend - outside(tenge.dividend) - tenge["owner's loan"]
    const fromOutside = tenge.sale - tenge.wages - tenge.equipment + tenge["bank loan"] - outside(tenge.dividend)
    const earnedOutside = tenge.sale - tenge.wages - tenge.depreciation
    const subsidiarysProfit = earnedOutside - tenge.service - tenge.interest
    const profit = atAverage(earnedOutside) + gainOnLoan(group, quarter)
    const cashOfRates = ofRates(inTenge.cash, fromOutside - toOwner)

    inRoubles.lostOnRates -= ofRates(inTenge.netAssets, subsidiarysProfit - tenge.dividend)
    inRoubles.earnings += profit - outside(atAverage(subsidiarysProfit))
    inRoubles.cash += atAverage(toOwner)
    inTenge.cash += fromOutside - toOwner
    inTenge.equipment += tenge.equipment - tenge.depreciation
    inTenge.bank += tenge["bank loan"]
    inTenge.netAssets += subsidiarysProfit - tenge.dividend
    yield {
      quarter,
      closing: {
        1105: group.premium,
        1150: roubles(inTenge.equipment, rates.closing),
        1250: inRoubles.cash + roubles(inTenge.cash, rates.closing),
        1310: OWNERS_CAPITAL,
        1370: inRoubles.earnings,
        FX: outside(inRoubles.lostOnRates) - inRoubles.lostOnRates,
        NCI: outside(roubles(inTenge.netAssets, rates.closing)),
        1410: roubles(inTenge.bank, rates.closing)
      },
      period: { 2110: atAverage(tenge.sale), 2400: profit, "2400_NCI": outside(atAverage(subsidiarysProfit)) },
      flows: {
        4100: atAverage(tenge.sale - tenge.wages),
        4200: -atAverage(tenge.equipment),
        4300: atAverage(tenge["bank loan"] - outside(tenge.dividend)),
        4490: cashOfRates
      }
    }
  }
}

/** Of the amounts, by line, those that are not zero and whose line fits. */
const figures = (amounts: object, fits: (line: string) => boolean = () => true) =>
  Object.fromEntries(
    Object.entries(amounts).flatMap(([line, amount]) =>
      Number(amount) !== 0 && fits(line) ? [[line, Number(amount)]] : []
    )
  )

it.each(SEEDS)(
  "translates the subsidiary of invented group %i quarter by quarter",
  { timeout: 180_000 },
  async (seed) => {
    const { admin } = service
    const group = invent(seed)
    const entities = [
      await addEntity(admin, { name: OWNER }),
      await addEntity(admin, { name: SUBSIDIARY, chart: "KZ" })
    ]
    const earlier: Array<Array<Entry>> = [
      [
        ["51", "80", OWNERS_CAPITAL],
        [`58.01 ${SUBSIDIARY}`, "51", costOf(group)]
      ],
      [["1030", "5030", group.capital]]
    ]
    let previous: object | undefined

    for (const { quarter, ...right } of rightFigures(group)) {
      const { number, rates } = quarter
      const version = await openVersion(admin, entities, {
        period_year: 2025,
        period_quarter: `Q${number}`,
        is_cumulative: false
      })
      for (const [index, journal] of journalsOf(group, quarter).entries()) {
        const opening = earlier[index]!.map(([debit, credit, amount]): Entry => [debit, credit, amount, "opening"])
        const reports = allReports(posted([...opening, ...journal]))
        await version.add(
          entities[index],
          ...reports.map((report) => ({ ...report, period: `${number} квартал 2025 г.` }))
        )
        earlier[index]!.push(...journal)
      }
      const typed = { average: String(rates.average), closing: String(rates.closing) }
      await ok(
        admin.put(`${version.path}/rates/KZT`, {
          units: 100,
          ...typed,
          ...(number === 1 && { opening: String(rates.opening) })
        })
      )
      if (number === 1) {
        const investment = (await version.read("group-entries")).items.find(({ kind }) => kind === "investment")
        await ok(admin.patch(`${version.path}/group-entries/${investment.id}`, { share: String(group.percent) }))
      }

      const statements = await version.read("statements")
      const { opening, closing, period } = figuresOf(statements)
      const flows = Object.fromEntries(statements.cash_flow.map(({ line, amount }) => [line, amount]))
      expect(
        [
          figures(closing, (line) => !line.endsWith("00")),
          figures(period, (line) => line in right.period),
          figures(flows, (line) => line in right.flows)
        ],
        `quarter ${number}`
      ).toEqual([right.closing, right.period, right.flows].map((amounts) => figures(amounts)))
      expect(figures(opening)).toEqual(previous ?? expect.not.objectContaining({ FX: expect.anything() }))
      expect((await version.read("intercompany")).pairs).toMatchObject([{ status: "matched" }])
      await ok(version.verify())
      previous = figures(closing)
    }
  }
)
