import { expect, test } from "vitest"
import { Decimal } from "../../../src/domain/money.ts"
import { dayOfLine, derivedFields } from "../../../src/domain/wb/line.ts"
import { matchRefunds } from "../../../src/domain/wb/profit/advances.ts"
import { reasonOf } from "../../../src/domain/wb/profit/charges.ts"

test.each([
  ["Оказание услуг «WB Продвижение», документ №271828", "Оказание услуг «WB Продвижение»"],
  ["Оказание услуг «WB Медиа», документ № 7 от 03.02.2026", "Оказание услуг «WB Медиа»"],
  ["Услуги доставки транзитных поставок. Поставка №31415926", "Услуги доставки транзитных поставок. Поставка"],
  ["Подписка «Джем» за период с 01.02.2026 по 28.02.2026", "Подписка «Джем»"],
  ["Утилизация за январь 2026 г.", "Утилизация"],
  ["Списание за отзыв aB-3_kQzXw9LmNoPqRs: акция №88, товар 210400137", "Списание за отзыв: акция, товар"],
  ["Оплата по займу 2026011500042 от 2026-01-15T10:00:00Z", "Оплата по займу"],
  ["Занижение габаритов (акт №А-17/3)", "Занижение габаритов (акт)"],
  ["Платное хранение возвратов на ПВЗ более 3 дней", "Платное хранение возвратов на ПВЗ более 3 дней"],
  ["  Возврат брака  (К продавцу) ", "Возврат брака (К продавцу)"],
  ["№ 12", "№ 12"]
])("the reason of «%s» is «%s»", (wording, reason) => {
  expect(reasonOf(wording)).toBe(reason)
})

test.each([
  ["Аванс за услугу «Баллы за отзывы», документ №4", "advance"],
  ['ВОЗВРАТ остатка аванса за услугу "Баллы за отзывы"', "advance_refund"],
  ["Списание за отзыв", "other"],
  ["Оказание услуг «ВБ.Медиа»", "media"],
  ["Добровольная выплата за товары, утраченные на складе", "compensation"],
  ["Проценты: перевод на баланс заемщика", "other"]
])("a deduction for «%s» is of the kind %s", (bonusTypeName, kind) => {
  expect(derivedFields.deductionKind.of({ bonusTypeName })).toBe(kind)
})

test.each([
  ["WB Продвижение", "2025-04-30T20:59:59Z", "2025-04-30"],
  ["WB Медиа", "2025-04-30T21:00:00Z", "2025-05-01"],
  ["WB Продвижение", "2025-04-30T23:30:00", "2025-04-30"],
  ["WB Продвижение", "2025-04-02T10:00:00Z", "2025-04-28"],
  ["WB Продвижение", "2025-05-04T22:00:00Z", "2025-05-04"],
  ["WB Продвижение", "", "2025-05-02"],
  ["WB Продвижение", null, "2025-05-02"],
  ["Подписка", "2025-04-30T10:00:00Z", "2025-05-02"]
])("a deduction for %s with saleDt %j counts on %s", (bonusTypeName, saleDt, day) => {
  const line = { dateFrom: "2025-04-28", dateTo: "2025-05-04", rrDate: "2025-05-02", deduction: "9" }
  expect(dayOfLine({ ...line, bonusTypeName, saleDt })).toBe(day)
})

test.each([
  [
    "the smallest advance that covers it",
    [
      [1, 900],
      [2, 300],
      [3, 100],
      [4, -250]
    ],
    [[4, 50]],
    [900, 100],
    []
  ],
  [
    "an advance of its own day",
    [
      [1, -70],
      [1, 80]
    ],
    [[1, 10]],
    [],
    []
  ],
  [
    "no later advance",
    [
      [1, -70],
      [2, 80]
    ],
    [],
    [80],
    [70]
  ],
  [
    "each advance once",
    [
      [1, 80],
      [2, -80],
      [3, -5]
    ],
    [[2, 0]],
    [],
    [5]
  ],
  [
    "no advance of another account",
    [
      [1, 80, "b"],
      [2, -70]
    ],
    [],
    [80],
    [70]
  ]
])("a refund closes %s", (_, payments, spent, open, unmatched) => {
  const result = matchRefunds(
    payments.map(([day, amount, account_id = "a"]) => ({
      account_id,
      date: `2025-03-0${day}`,
      amount: new Decimal(amount)
    }))
  )
  expect(result.spent.map(({ date, amount }) => [Number(date.at(-1)), amount.toNumber()])).toEqual(spent)
  expect(result.open.map(({ amount }) => amount.toNumber())).toEqual(open)
  expect(result.unmatchedRefunds.map(({ amount }) => amount.toNumber())).toEqual(unmatched)
})

test("a refund overrules the mark on an advance when no other covers it, and equal advances take a mark each", () => {
  const paid = { account_id: "a", date: "2025-03-01", amount: new Decimal(80) }
  const mark = { account_id: "a", paid_on: "2025-03-01", amount: "80.00", used_up_on: "2025-03-04" }
  const refund = { account_id: "a", date: "2025-03-09", amount: new Decimal(-30) }
  expect(matchRefunds([paid, refund], [mark])).toEqual({
    spent: [{ ...refund, amount: new Decimal(50) }],
    open: [],
    unmatchedRefunds: []
  })
  expect(matchRefunds([paid, { ...paid }], [mark])).toMatchObject({ spent: [{ date: "2025-03-04" }], open: [paid] })
})
