import { describe, expect, test } from "vitest"
import { closeGroup } from "../../../src/domain/consolidation/statements/close.ts"

const ID = {
  A: "00000000-0000-4000-8000-00000000000a",
  B: "00000000-0000-4000-8000-0000000000b0",
  C: "00000000-0000-4000-8000-000000000c00"
}
type Name = keyof typeof ID

/** "62.01 B: 100 +500 -300" is account 62.01 with B: an opening debit of 100, debits of 500 and credits of 300. */
const parse = (text: string) => {
  const [, account_code, party, item, figures] = /^(\S+?)(?: ([ABC]))?(?: «(.+)»)?: (.+)$/u.exec(text)!
  const part = (pattern: RegExp) => BigInt(pattern.exec(figures!)?.[1] ?? 0) * 100n
  const opening = part(/^(\d+)/u) - part(/^\((\d+)\)/u)
  const [turnover_debit, turnover_credit] = [part(/\+(\d+)/u), part(/-(\d+)/u)]
  const sides = (name: string, net: bigint) => ({
    [`${name}_debit`]: net > 0n ? net : 0n,
    [`${name}_credit`]: net < 0n ? -net : 0n
  })
  const amounts = {
    ...sides("opening", opening),
    turnover_debit,
    turnover_credit,
    ...sides("closing", opening + turnover_debit - turnover_credit)
  }
  return { account_code, party, item, amounts }
}

const booksOf = (name: Name, text: string, entity: object = {}) => {
  const lines = text.split(/;\s*/u).map(parse)
  const sum = (parts) =>
    Object.fromEntries(
      Object.keys(parts[0].amounts).map((key) => [key, parts.reduce((total, { amounts }) => total + amounts[key], 0n)])
    )
  return {
    entity: { id: ID[name], name, chart: "RU", currency: "RUB", ...entity },
    rows: [...Map.groupBy(lines, ({ account_code }) => account_code)].map(([account_code, parts]) => ({
      account_code,
      amounts: sum(parts)
    })),
    items: lines
      .filter(({ item }) => item)
      .map(({ account_code, item, amounts }) => ({ account_code, name: item, amounts })),
    dealings: lines
      .filter(({ party }) => party)
      .map(({ account_code, party, amounts }) => ({
        account_code,
        row_code: account_code,
        counterparty_id: ID[party!],
        isDebt: !/^(?:58\.01|22[12]0|76\.[А-Я])/u.test(account_code!),
        amounts,
        lines: []
      }))
  }
}

const Q3 = { date_from: "2026-07-01", date_to: "2026-09-30" }
const YEAR = { date_from: "2026-01-01", date_to: "2026-12-31" }

const decided = (kind: string, own: Name, other: Name, typed: object, status = "proposed", basis = "") => ({
  kind,
  legal_entity_id: ID[own],
  counterparty_id: ID[other],
  status,
  basis,
  typed
})

const close = (
  group: Partial<Record<Name, string>>,
  { chart = "RU", rules = [], ...inputs }: Record<string, unknown> = {}
) => {
  const books = Object.entries(group).map(([name, text]) => booksOf(name as Name, text, { chart }))
  const blank = {
    rules: { [chart as string]: rules },
    rates: [],
    historicalAmounts: [],
    decisions: [],
    previousDecisions: [],
    adjustments: [],
    filedProfits: {}
  }
  const result = closeGroup({ versionId: ID.A, currency: "RUB", period: Q3, books, ...blank, ...inputs })
  const { balance_sheet, income_statement } = result.statements
  const figures = (rows, column: string) =>
    Object.fromEntries(
      rows.map((row) => [row.line, Number(row[column].consolidated)]).filter(([, amount]) => amount !== 0)
    )
  const [opening, closing] = [figures(balance_sheet, "opening"), figures(balance_sheet, "closing")]
  for (const column of [opening, closing]) expect(column["1600"]).toBe(column["1700"])
  const lines = (all: object) =>
    Object.fromEntries(Object.entries(all).filter(([line]) => !line.endsWith("00") || line === "2400"))
  return {
    ...result,
    opening: lines(opening),
    closing: lines(closing),
    income: lines(figures(income_statement, "period"))
  }
}

describe("an entity's own statements", () => {
  const closedYear =
    "51: +1000; 68.04.1: -250; 90.01.1: +1000 -1000; 90.09: +1000 -1000; 99.01.1: +1000 -1000; 84.01: -750"

  test.each([
    ["Доходы (расходы), связанные с участием в других организациях", "2310"],
    ["Долевое участие в российских организациях", "2310"],
    ["Дивиденды", "2310"],
    ["Компенсация за участие в акции", "2340"]
  ])("the item «%s» is on the line %s", (item, line) => {
    expect(close({ A: `51: +100; 91.01 «${item}»: -100` }).income).toEqual({ [line]: 100, 2400: 100 })
  })

  test("after the year-end closing, net profit is the sum of the lines, with tax from 68, and an estimate", () => {
    const { income, statements, facts } = close({ A: closedYear }, { period: YEAR })
    expect(income).toEqual({ 2110: 1000, 2410: -250, 2400: 750 })
    expect(statements.estimates).toMatchObject([{ legal_entity_id: ID.A, reason: "year_closed" }])
    expect(facts().unexplainedEarnings).toEqual([])
  })

  test("the filed net profit is the control, and the difference goes to 2460", () => {
    const { income, statements, facts } = close({ A: closedYear }, { period: YEAR, filedProfits: { [ID.A]: "700.00" } })
    expect([income, statements.estimates]).toEqual([{ 2110: 1000, 2410: -250, 2460: -50, 2400: 700 }, []])
    expect(facts().unexplainedEarnings).toEqual([{ legal_entity_id: ID.A, amount: "50.00" }])
  })

  test("before it, net profit is the change of 90, 91 and 99, and a fine on 99 is on 2460", () => {
    const { income, closing } = close({ A: "51: +1220 -30; 90.01.1: -1220; 90.03: +220; 68.02: -220; 99.01.1: +30" })
    expect(income).toEqual({ 2110: 1000, 2460: -30, 2400: 970 })
    expect(closing).toEqual({ 1250: 1190, 1370: 970, 1520: 220 })
  })

  test("items of 91 have their own lines, and deferred tax is part of the tax", () => {
    const books =
      "51: +160 -70; 91.01 «Проценты к получению (уплате)»: -100; 91.01 «Аренда»: -60; 91.02 «Проценты к получению (уплате)»: +70"
    expect(close({ A: `${books}; 09: +5; 99.02.О: -5` }).income).toEqual({
      2320: 100,
      2340: 60,
      2330: -70,
      2410: 5,
      2400: 95
    })
  })

  test("accounts with no rule stand on each side, never netted, until a rule names them", () => {
    const books = { A: "000: 40; 79.02: (100); 51: 60" }
    const unmapped = close(books).statements.balance_sheet.filter(({ line }) => line === "UNMAPPED")
    expect(unmapped.map(({ closing }) => closing.consolidated)).toEqual(["40.00", "100.00"])
    const rule = (legal_entity_id, line) => ({
      account_code: "79",
      legal_entity_id,
      item: null,
      debit_line: line,
      credit_line: line
    })
    const { closing, facts } = close(books, { rules: [rule(null, "1520"), rule(ID.A, "1550"), rule(ID.B, "1410")] })
    expect([closing["1550"], facts().unmapped]).toEqual([100, [{ legal_entity_id: ID.A, account_code: "000" }]])
  })

  test("in the Kazakh chart net profit is what reached 5610, and what the turnovers overstate goes to 2460", () => {
    const { income, statements } = close(
      { A: "1030: +1000 -600; 6010: +1000 -1000; 7010: +650 -650; 5710: +1000 -1000; 5610: -400" },
      { chart: "KZ" }
    )
    expect(income).toEqual({ 2110: 1000, 2120: -650, 2460: 50, 2400: 400 })
    expect(statements.estimates).toMatchObject([
      { line: "2400", reason: "profit_from_earnings" },
      { line: "2460", reason: "expenses_overstated" }
    ])
  })

  test("before the Kazakh year is closed, only the expenses are an estimate", () => {
    const { statements } = close({ A: "1030: +1050 -650; 6010: -1000; 7010: +650 -50" }, { chart: "KZ" })
    expect([statements.headline.net_profit, statements.estimates]).toMatchObject(["400.00", [{ line: "2460" }]])
  })

  const kazakhLoss = "6010: +1000 -1000; 7010: +1450 -1450; 5710: +1400 -1400"

  test.each([
    ["a loss that is closed to the debit of 5610", `1030: 400 -400; 5030: (400); ${kazakhLoss}; 5610: +400`, -400],
    ["a loss after a year of profit", `1030: 900 -400; ${kazakhLoss}; 5610: (900) +1300; 5620: -900`, -400],
    ["a profit after a year of loss", "1030: +70; 5030: (900); 6010: -70; 5610: 900 -900; 5620: +900", 70],
    ["dividends before the closing", "1030: 90 +70; 6010: -100; 7010: +40 -10; 5610: (90) +90; 3040: -90", 70]
  ])("in the Kazakh chart, %s", (_, A, profit) => expect(close({ A }, { chart: "KZ" }).income["2400"]).toBe(profit))
})

describe("the Kazakh chart", () => {
  test("has an entry for interest", () => {
    const books = { A: "1150 B: +80; 6110: -80", B: "1030: 100; 5030: (100); 7310: +80; 3050 A: -80" }
    const { income, closing, entries } = close(books, { chart: "KZ" })
    expect([income, closing, entries()]).toMatchObject([{}, { 1250: 100 }, [{ kind: "interest", amount: "80.00" }]])
  })

  test("of before 2019 closes to 5610 and keeps its earnings on 5500", () => {
    const text =
      "1030: 90 +1000 -650; 1610: +50; 5520: (90); 6010: +1000 -1000; 7010: +600 -600; 5610: +1000 -1000; 5510: -400"
    const { income, closing } = close({}, { books: [{ ...booksOf("A", text, { chart: "KZ" }), isOldChart: true }] })
    expect([income, closing]).toEqual([
      { 2110: 1000, 2120: -600, 2400: 400 },
      { 1230: 50, 1250: 440, 1370: 490 }
    ])
  })

  test("has a line for every group of either edition", () => {
    const groups = [
      [10, 17],
      [20, 29],
      [30, 35],
      [40, 44],
      [50, 57],
      [60, 64],
      [70, 77],
      [80, 84]
    ]
    const codes = groups.flatMap(([first, last]) =>
      Array.from({ length: last! - first! + 1 }, (_, index) => first! + index)
    )
    const A = codes.map((code) => `${code}11: +1 -1`).join("; ")
    expect(close({ A }, { chart: "KZ" }).facts().unmapped).toEqual([])
  })
})

describe("books in another currency", () => {
  const inTenge = (group: Partial<Record<Name, string>>, rates: object) => {
    const books = Object.entries(group).map(([name, text]) =>
      booksOf(name as Name, text, { chart: "KZ", currency: "KZT" })
    )
    return close({}, { books, rates: [{ currency: "KZT", units: 100, legal_entity_ids: [ID.A, ID.B], ...rates }] })
  }

  test("a share in a company with the same currency is told from the books, and rates make no goodwill", () => {
    const group = { A: "1030: 400; 2220 B: 600; 5030: (1000)", B: "1030: 1000; 5030: (1000)" }
    const { closing, entries, statements } = inTenge(group, { opening: "20", average: "22", closing: "25" })
    expect(entries()).toMatchObject([{ share: "60.00", needs: null, amount: "120.00" }])
    expect(closing).toEqual({ 1250: 350, 1310: 200, FX: 50, NCI: 100 })
    expect(statements.cash_flow.filter((row) => !row.is_total && row.amount !== "0.00")).toMatchObject([
      { line: "4490", amount: "70.00" }
    ])
  })

  test("rounding leaves no debt behind, and no FX at the opening", () => {
    const group = { A: "1210 B: 1; 1210 C: 1; 5030: (2)", B: "1030: 1; 3310 A: (1)", C: "1030: 1; 3310 A: (1)" }
    const { opening } = inTenge(group, { opening: "16.6", average: "16.6", closing: "16.6" })
    expect(Object.keys(opening)).toEqual(["1250", "1310", "1370"])
  })
})

describe("the cash flow", () => {
  const flows = ({ statements }) =>
    Object.fromEntries(statements.cash_flow.map((row) => [row.line, Number(row.amount)]))

  test("has depreciation in operating, a disposal at its carrying amount, and no deferred tax in investing", () => {
    const A = [
      "01: 900 +500 -100; 02: (200) +60 -90; 26: +90 -90; 90.08: +90; 91.02: +40; 09: +7; 99.02.О: -7",
      "41: +300; 60.01: -120; 58.03: +50; 66.01: -400; 84: (200) +30; 80: (1000); 51: 500 +400 -760"
    ].join("; ")
    expect(flows(close({ A }))).toEqual({
      CF_PROFIT: -123,
      CF_DEPRECIATION: 90,
      CF_INVENTORIES: -300,
      CF_PAYABLES: 120,
      CF_OTHER: -7,
      4100: -220,
      CF_ASSETS: -460,
      CF_INVESTMENTS: -50,
      4200: -510,
      CF_BORROWINGS: 400,
      CF_EQUITY: -30,
      4300: 370,
      4400: -360,
      4450: 500,
      4500: 140,
      CF_CHANGE: -360
    })
  })

  test("holds no loan or dividend within the group", () => {
    const A = "51: 500 +80 -300; 58.03 B: +300; 76.03 B: +80 -80; 91.01: -80; 80: (500)"
    const B = "51: 100 +300 -80; 66.03 A: -300; 75.02 A: +80 -80; 84: (100) +80"
    expect(flows(close({ A, B }))).toMatchObject({ 4100: 0, 4200: 0, 4300: 0, CF_CHANGE: 0 })
  })
})

describe("dealings within the group", () => {
  const seller = "51: +1000; 41: 700 -700; 80: (700); 62.01 B: +1000 -1000; 90.01.1: -1000; 90.02.1: +700"

  test("a sale that is paid within the period leaves no revenue, and its unsold margin leaves the stock", () => {
    const books = { A: seller, B: "51: 1000 -1000; 80: (1000); 60.01 A: +1000 -1000; 41: +1000" }
    const { income, closing, entries, facts } = close(books, {
      decisions: [decided("sales", "A", "B", { closing_stock_profit: "300.00" })]
    })
    expect([income, closing, facts().excesses]).toEqual([{}, { 1210: 700, 1250: 1000, 1310: 1700 }, []])
    expect(entries()).toMatchObject([
      { kind: "sales", amount: "1000.00", hints: { buyer_turnover: "1000.00", seller_margin: "30.00" } }
    ])
  })

  test("what would turn a line's sign goes to 2460", () => {
    const { income, facts } = close({ A: "76.09 B: +100; 91.01: -100", B: "08: +100; 66.04 A: -100" })
    expect([income, facts().excesses]).toMatchObject([{ 2460: 100, 2400: 100 }, [{ line: "2350", amount: "100.00" }]])
  })

  test("capitalised interest does not take the borrower's other expenses with it", () => {
    const { income } = close({
      A: "76.09 B: +100; 91.01 «Проценты к получению»: -100",
      B: "08: +100; 66.04 A: -100; 91.02 «Услуги банка»: +500; 76.09: -500"
    })
    expect(income).toEqual({ 2350: -500, 2460: 100, 2400: -400 })
  })

  test("dividends in the Kazakh chart are no profit of the group", () => {
    const books = { A: "1270 B: +80; 6120: -80", B: "1030: 100; 5620: (100) +80; 3040 A: -80" }
    const { income, closing } = close(books, { chart: "KZ" })
    expect([income, closing]).toEqual([{}, { 1250: 100, 1370: 100 }])
  })

  test("nothing is taken out for an entity that has detail and no trial balance yet", () => {
    const books = [booksOf("A", "41: +70; 60.01 B: -70"), { ...booksOf("B", "62.01 A: +70"), rows: [] }]
    const { closing, entries } = close({}, { books })
    expect([closing, entries()]).toEqual([{ 1210: 70, IC_LIABILITY: 70 }, []])
  })

  test("what the two disagree on is on a line of its own", () => {
    const { opening, closing } = close({ A: "62.01 B: 70 -70; 51: +70; 80: (70)", B: "60.01 A: (50) +70; 51: 50 -70" })
    expect([opening, closing]).toEqual([
      { 1250: 50, IC_ASSET: 20, 1310: 70 },
      { 1250: 50, IC_ASSET: 20, 1310: 70 }
    ])
  })

  test("VAT on an advance that is removed stands by itself", () => {
    const books = {
      A: "51: +1220; 62.02 B: -1220; 76.АВ B: +220; 68.02: -220",
      B: "51: 1220 -1220; 80: (1220); 60.02 A: +1220; 76.ВА A: -220; 68.02: +220"
    }
    expect(close(books).closing).toEqual({ 1230: 220, 1250: 1220, 1260: 220, 1310: 1220, 1520: 440 })
  })

  test("an entry stays decided while its figures do, and is then proposed again with what was typed", () => {
    const books = { A: seller, B: "80: (5); 51: 5" }
    const decisions = [
      decided("sales", "A", "B", { expense_line: "2210" }, "rejected", close(books).entries()[0]!.basis)
    ]
    expect(close(books, { decisions }).income).toMatchObject({ 2110: 1000 })
    const changed = close({ ...books, A: seller.replaceAll("1000", "900") }, { decisions })
    expect(changed.entries()).toMatchObject([{ status: "proposed", expense_line: "2210" }])
  })

  test("the next period opens with the profit in stock, also with no new sales", () => {
    const previousDecisions = [
      decided("sales", "A", "B", { closing_stock_profit: "300.00", amount: "5.00" }, "accepted")
    ]
    const books = { A: "51: 300; 84: (300)", B: "41: 1000 -1000; 80: (1000); 90.02.1: +1000" }
    const { opening, income, entries } = close(books, { previousDecisions })
    expect([opening["1210"], income]).toEqual([700, { 2120: -700, 2400: -700 }])
    expect(entries()).toMatchObject([{ amount: "0.00", opening_stock_profit: "300.00", status: "proposed" }])
    const decisions = [decided("sales", "A", "B", { opening_stock_profit: "0.00" })]
    expect(close(books, { previousDecisions, decisions }).entries()).toMatchObject([{ opening_stock_profit: "0.00" }])
  })

  test("a seller with no revenue is asked for the VAT rate", () => {
    const books = { A: "76.06 B: +122; 91.01: -122; 91.02: +22; 68.02: -22", B: "76.05 A: -122; 90.02.1: +122" }
    expect(close(books).entries()).toMatchObject([{ needs: "vat_rate", income_line: "2340" }])
    expect(close(books, { decisions: [decided("sales", "A", "B", { vat_rate: "22" })] }).entries()).toMatchObject([
      { needs: null, amount: "100.00" }
    ])
  })
})

describe("ownership", () => {
  const earning = "51: 1500 +200; 80: (1000); 84: (500); 90.01.1: -200"

  test("60% and 40% leave no outside share, and the capital goes once", () => {
    const { closing, income, statements } = close({
      A: "58.01 C: 600; 80: (600)",
      B: "58.01 C: 400; 80: (400)",
      C: earning
    })
    expect([closing, income["2400_NCI"], statements.is_combined]).toEqual([
      { 1250: 1700, 1310: 1000, 1370: 700 },
      undefined,
      true
    ])
  })

  test("a price above the capital needs a typed share, and gives goodwill", () => {
    const books = { A: "58.01 B: 2000; 80: (2000)", B: earning }
    expect(close(books).entries()).toMatchObject([{ share: "100.00", needs: "share" }])
    const { closing, income, statements } = close(books, {
      decisions: [decided("investment", "A", "B", { share: "80", net_assets_at_entry: "1500.00" })]
    })
    expect(closing).toEqual({ 1105: 800, 1250: 1700, 1310: 2000, 1370: 160, NCI: 340 })
    expect([income["2400_NCI"], statements.is_combined]).toEqual([40, false])
  })

  test("an accepted entry is proposed again once the share that it inherited is gone", () => {
    const books = { A: "58.01 B: 2000; 80: (2000)", B: "51: 1000; 80: (1000)" }
    const previousDecisions = [decided("investment", "A", "B", { share: "80" }, "accepted")]
    const [{ basis }] = close(books, { previousDecisions }).entries()
    const decisions = [decided("investment", "A", "B", {}, "accepted", basis)]
    expect(close(books, { previousDecisions, decisions }).entries()).toMatchObject([{ status: "accepted" }])
    expect(close(books, { decisions }).entries()).toMatchObject([{ status: "proposed", needs: "share" }])
  })

  test("in a chain, the middle company's outside owners share what it owns, and not its dividends twice", () => {
    const { closing, income } = close({
      A: "58.01 B: 800; 80: (800)",
      B: "58.01 C: 500; 51: 500; 80: (1000); 76.03 C: +50; 91.01: -50",
      C: "51: 1500 +200; 80: (1000); 84: (500) +100; 90.01.1: -200; 75.02 B: -50; 75.02: -50"
    })
    // C has net assets of 1,600, half of them B's. B then has 1,350, of which a fifth is outside.
    expect(closing).toEqual({ 1250: 2200, 1310: 800, 1370: 280, NCI: 1070, 1520: 50 })
    expect(income).toEqual({ 2110: 200, 2400: 200, "2400_NCI": 120 })
  })

  test("a company that is bought during the period has no entry in the opening column", () => {
    const { opening, facts } = close({ A: "51: 1000 -1000; 58.01 B: +1000; 80: (1000)", B: earning })
    expect([opening["1310"], facts().changedOwnership.length]).toEqual([2000, 1])
  })

  test("a sale upwards lowers the outside share, and a loss can take it below zero", () => {
    const books = {
      A: "58.01 B: 60; 80: (60); 41: +1000; 60.01 B: -1000",
      B: "41: 100 +1100 -1200; 80: (100); 60.01: -1100; 62.01 A: +1000; 90.01.1: -1000; 90.02.1: +1200"
    }
    const { closing, income } = close(books, {
      decisions: [decided("sales", "B", "A", { closing_stock_profit: "50.00" })]
    })
    expect(closing).toEqual({ 1210: 950, 1310: 60, 1370: -150, NCI: -60, 1520: 1100 })
    expect(income).toEqual({ 2120: -250, 2400: -250, "2400_NCI": -100 })
  })

  test("a further purchase is a change of ownership, and the period opens as the previous one closed", () => {
    const books = { A: "58.01 B: 1200 +500; 51: 500 -500; 80: (1700)", B: earning }
    const { opening, closing, facts } = close(books, {
      previousDecisions: [decided("investment", "A", "B", { share: "60", net_assets_at_entry: "1500.00" }, "accepted")],
      decisions: [decided("investment", "A", "B", { share: "80" })]
    })
    expect([opening, closing]).toMatchObject([{ 1105: 300, NCI: 600 }, { NCI: 340 }])
    expect(facts().changedOwnership).toHaveLength(1)
    const alone = close(books, { decisions: [decided("investment", "A", "B", { share: "80" })] })
    expect(alone.facts().changedOwnership).toHaveLength(1)
  })

  test("capital that all owners add in proportion is no change of ownership", () => {
    const books = { A: "58.01 B: 600 +300; 51: 300 -300; 80: (900)", B: "51: 1000 +500; 80: (1000) -500" }
    const { closing, facts } = close(books)
    expect([closing, facts().changedOwnership]).toEqual([{ 1250: 1500, 1310: 900, NCI: 600 }, []])
  })

  test("a typed cost is a balance, and carries over", () => {
    const previousDecisions = [decided("investment", "A", "B", { amount: "600.00" }, "accepted")]
    const { opening, closing } = close({ A: "58.01 B: 700; 80: (700)", B: earning }, { previousDecisions })
    expect([opening, closing]).toMatchObject([
      { 1170: 100, NCI: 600 },
      { 1170: 100, NCI: 680 }
    ])
  })

  test("a circle is named and not applied", () => {
    const { closing, facts } = close({
      A: "58.01 B: 100; 80: (100)",
      B: "58.01 A: 50; 58.01 C: 50; 80: (100)",
      C: "51: 50; 80: (50)"
    })
    expect([facts().circle, closing["1170"]]).toEqual([[ID.A, ID.B], 150])
  })
})

describe("adjustments", () => {
  const entry = (applies_to: string, debit: object, credit: object) => ({
    adjustments: [
      {
        id: ID.C,
        applies_to,
        lines: [
          { ...debit, debit: "150.00", credit: "0.00" },
          { ...credit, debit: "0.00", credit: "150.00" }
        ]
      }
    ]
  })
  const books = { A: "62.01: 100; 80: (100)" }

  test("a turnover on an income line changes the profit and the closing earnings, and uses up the other side first", () => {
    const { opening, closing, income } = close(books, entry("turnover", { line: "2350" }, { account_code: "62.01" }))
    expect([opening, closing, income]).toEqual([
      { 1230: 100, 1310: 100 },
      { 1310: 100, 1370: -150, 1520: 50 },
      { 2350: -150, 2400: -150 }
    ])
  })

  test("a reversal leaves both sides of an account as the books have them", () => {
    const [account, provision] = [{ account_code: "76.09" }, { line: "1540" }]
    const adjustments = [entry("opening", account, provision), entry("turnover", provision, account)].flatMap(
      (one) => one.adjustments
    )
    const { closing } = close({ A: "76.09: 500; 76.09: (300); 80: (200)" }, { adjustments })
    expect(closing).toEqual({ 1230: 500, 1310: 200, 1520: 300 })
  })

  test("an opening entry on an income account is in the earnings and not in the period", () => {
    const { opening, income } = close(books, entry("opening", { account_code: "91.02" }, { line: "1540" }))
    expect([opening, income]).toEqual([{ 1230: 100, 1310: 100, 1370: -150, 1540: 150 }, {}])
  })
})
