import { describe, expect, it } from "vitest"
import { workOutPrinted, type Printed } from "./printed-books.ts"

const two = (Кедр: Printed, Липа: Printed = {}) => workOutPrinted({ Кедр, Липа })

const owesOn60 = (credit: number): Printed => ({ detail: { 60: { "60.01 Кедр": { credit } } } })

describe("debts that agree", () => {
  it.each<[string, Printed, Printed, Record<string, Array<number>>]>([
    [
      "a debit hidden in a net credit",
      { detail: { 76: { "76.09 Липа": { debit: 100 }, "76.09 Чужой": { credit: 300 } } } },
      { detail: { 76: { "76.09 Кедр": { credit: 100 } } } },
      { "76.09": [0, 300] }
    ],
    [
      "an account printed alone, with subaccounts in its detail",
      {
        rows: { 62: { debit: 1220, credit: 2000 } },
        detail: { 62: { "62.01 Липа": { debit: 1220 }, "62.02 Чужой": { credit: 2000 } } }
      },
      owesOn60(1220),
      { "62.02": [0, 2000] }
    ],
    [
      "an account with no subaccounts anywhere",
      { detail: { 62: { "62 Липа": { debit: 1220 }, "62 Чужой": { credit: 2000 } } } },
      owesOn60(1220),
      { 62: [0, 2000] }
    ],
    [
      "detail with no subaccounts under rows that have them",
      {
        rows: { "62.01": { debit: 1220 }, "62.02": { credit: 2000 } },
        detail: { 62: { "62 Липа": { debit: 1220 }, "62 Чужой": { credit: 2000 } } }
      },
      owesOn60(1220),
      { 62: [0, 2000] }
    ],
    [
      "detail filtered to the group's company",
      { rows: { "76.09": { debit: 100, credit: 300 } }, detail: { 76: { "76.09 Липа": { debit: 100 } } } },
      owesOn60(100),
      { "76.09": [0, 300] }
    ],
    [
      "a row that 1C leaves out, since it nets to zero",
      { rows: { 51: {} }, detail: { 76: { "76.09 Липа": { opening: 100 }, "76.09 Чужой": { opening: -100 } } } },
      { detail: { 60: { "60.01 Кедр": { opening: -100 } } } },
      { "76.09": [0, 100] }
    ],
    [
      "a loan with interest on another kind of account",
      { detail: { 58: { "58.03 Липа": { debit: 1000 } }, 76: { "76.09 Липа": { debit: 100 } } } },
      { detail: { 66: { "66.03 Кедр": { credit: 1000 }, "66.04 Кедр": { credit: 100 } } } },
      {}
    ],
    [
      "an advance that only one side has offset",
      { detail: { 62: { "62.01 Липа": { debit: 1000 }, "62.02 Липа": { credit: 400 } } } },
      { detail: { 60: { "60.01 Кедр": { debit: 400, credit: 1000 } } } },
      {}
    ],
    [
      "VAT with the same company",
      { detail: { 62: { "62.01 Липа": { debit: 1000 } }, 76: { "76.ОТ Липа": { debit: 220 } } } },
      owesOn60(1000),
      { "76.ОТ": [220, 0] }
    ],
    [
      "a note and dividends",
      {
        detail: {
          58: { "58.01 Липа": { opening: 10 }, "58.02 Липа": { debit: 500 } },
          76: { "76.03 Липа": { debit: 70 } }
        }
      },
      { detail: { 66: { "66.03 Кедр": { credit: 500 } }, 75: { "75.02 Кедр": { credit: 70 } } } },
      { "58.01": [10, 0] }
    ],
    [
      "negative balances",
      {
        detail: {
          62: { "62.01 Липа": { credit: 40, closing: [-40, 0] }, "62.01 Чужой": { credit: 5, closing: [-5, 0] } }
        }
      },
      { detail: { 60: { "60.02 Кедр": { debit: 40 } } } },
      { "62.01": [0, 5] }
    ]
  ])("leave nothing behind: %s", (_, cedar, lime, left) => {
    const { balances, pairs } = two(cedar, lime)
    expect(balances("consolidated")).toEqual(left)
    expect(pairs).toMatchObject([{ status: "matched", difference: "0.00" }])
  })
})

describe("a sale that is paid within the period", () => {
  const seller = { detail: { 62: { "62.01 Липа": { debit: 1000, credit: 1000 } } } }
  const buyer = (amount: number) => ({ detail: { 60: { "60.01 Кедр": { debit: amount, credit: amount } } } })
  const sale = { seller_id: "Кедр", buyer_id: "Липа", sold: "1000.00" }

  it("gives a pair, and its turnovers go", () => {
    const { pairs, rows } = two(seller, buyer(1000))
    expect(pairs).toMatchObject([{ status: "matched", turnovers: [{ ...sale, difference: "0.00" }] }])
    expect(new Set(rows.flatMap((row) => Object.values(row.consolidated)))).toEqual(new Set(["0.00"]))
  })

  it("differs in the turnover if the buyer books less", () =>
    expect(two(seller, buyer(700)).pairs).toMatchObject([
      { turnovers: [{ ...sale, bought: "700.00", difference: "300.00" }] }
    ]))

  it("does not count the offset of an advance as a sale", () => {
    const prepaid = { 62: { ...seller.detail[62], "62.02 Липа": { debit: 1000, credit: 1000 } } }
    expect(two({ detail: prepaid }, buyer(1000)).pairs[0]!.turnovers).toMatchObject([{ difference: "0.00" }])
  })

  it("is one-sided while the buyer has no detail", () =>
    expect(two(seller, { rows: { "60.01": { debit: 1000, credit: 1000 } } }).pairs).toMatchObject([
      { status: "one_sided", missing_detail_id: "Липа" }
    ]))
})

describe("debts that differ", () => {
  it("are not matched if only the opening does", () => {
    const { pairs, rows } = two(
      { detail: { 62: { "62.01 Липа": { opening: 70_000, credit: 70_000 } } } },
      { detail: { 60: { "60.01 Кедр": { opening: -50_000, debit: 50_000 } } } }
    )
    const opening = { receivable: "70000.00", payable: "50000.00", eliminated: "50000.00", difference: "20000.00" }
    expect(pairs).toMatchObject([{ creditor_id: "Кедр", status: "mismatched", difference: "0.00", opening }])
    expect(rows.at(-1)).toMatchObject({
      account_code: "ВГО",
      consolidated: { opening_debit: "20000.00", turnover_credit: "20000.00", closing_debit: "0.00" }
    })
  })

  it("go to one row, pair by pair and not netted", () => {
    const { balances } = workOutPrinted({
      Кедр: { detail: { 62: { "62.01 Липа": { debit: 100 }, "62.01 Ольха": { debit: 100 } } } },
      Липа: owesOn60(70),
      Ольха: owesOn60(105)
    })
    expect(balances("consolidated")).toEqual({ ВГО: [30, 5] })
  })

  it("agree on nothing when each claims to be the creditor", () => {
    const claim = (name: string, debit: number) => ({ detail: { 76: { [`76.09 ${name}`]: { debit } } } })
    expect(two(claim("Липа", 30), claim("Кедр", 100)).pairs).toMatchObject([
      { creditor_id: "Липа", receivable: "100.00", payable: "-30.00", eliminated: "0.00", difference: "130.00" }
    ])
  })
})

it("keeps a lease and a reserve out of the match, as dealings that are no debts", () => {
  const { pairs, balances, gross } = two(
    { detail: { 63: { "63 Липа": { credit: 10 } } } },
    { detail: { 76: { "76.07.1 Кедр": { credit: 900 }, "76.07.5 Кедр": { debit: 80 } } } }
  )
  expect(pairs).toEqual([])
  expect(balances("consolidated")).toEqual({ 63: [0, 10], "76.07.1": [0, 900], "76.07.5": [80, 0] })
  expect(gross.flatMap(({ dealings }) => dealings.map(({ isDebt }) => isDebt))).toEqual([false, false, false])
})

describe("the printed row stands", () => {
  it("where the detail does not agree with it", () => {
    const detail = { 76: { "76.09 Один": { debit: 100 }, "76.09 Другой": { credit: 301 } } }
    expect(two({ rows: { 76: { credit: 200 } }, detail }).balances("sum")).toEqual({ 76: [0, 200] })
  })

  it("where a report on 58 cannot tell a share from a loan", () => {
    const rows = { "58.01": { opening: 10 }, "58.03": { opening: 500 } }
    const { balances, pairs } = two(
      { rows, detail: { 58: { "58 Липа": { opening: 510 } } } },
      { detail: { 66: { "66.03 Кедр": { opening: -500 } } } }
    )
    expect(balances("sum")).toMatchObject({ "58.01": [10, 0], "58.03": [500, 0] })
    expect(pairs).toMatchObject([{ status: "one_sided", missing_detail_id: "Кедр" }])
  })
})
