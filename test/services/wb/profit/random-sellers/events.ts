import { pick, roll } from "../../../../../src/demo/wb/dice.ts"
import type { Row } from "../../../../../src/demo/wb/seller.ts"

export const dayAfter = (day: string, count: number) =>
  new Date(Date.parse(day) + count * 86_400_000).toISOString().slice(0, 10)

export const daysFrom = (first: string, last: string) =>
  Array.from({ length: (Date.parse(last) - Date.parse(first)) / 86_400_000 + 1 }, (_, index) => dayAfter(first, index))

export const diceOf = (seed: number) => {
  let thrown = 0
  const next = () => roll(seed, thrown++)
  const between = (least: number, most: number) => least + Math.floor(next() * (most - least + 1))
  return {
    between,
    chance: (share: number) => next() < share,
    oneOf: <A>(items: ReadonlyArray<A>) => pick(items, next()),
    times: <A>(least: number, most: number, make: () => A) => Array.from({ length: between(least, most) }, make),
    shuffled: <A>(items: ReadonlyArray<A>) =>
      items
        .map((item) => ({ item, place: next() }))
        .toSorted((a, b) => a.place - b.place)
        .map(({ item }) => item),
    /** Roubles and kopecks, and now and then parts of a kopeck, as Wildberries sends them. */
    money: (least: number, most: number) =>
      `${between(least, most)}.${between(10, 99)}${next() < 0.2 ? between(101, 999) : ""}`
  }
}
export type Dice = ReturnType<typeof diceOf>

export interface Article {
  nmId: number
  brandName: string
  subjectName: string
  sizes: Array<{ techSize: string; sku: string }>
}

export const inventArticles = (dice: Dice, firstId: number): Array<Article> =>
  [0, 1, 2, 3].map((index) => ({
    nmId: firstId + index,
    brandName: dice.oneOf(["Север", "Юг"]),
    subjectName: dice.oneOf(["Кружки", "Пледы", "Шапки"]),
    sizes: dice
      .oneOf([["0"], ["S", "M"], ["M", "L", "XL"]])
      .map((techSize, size) => ({ techSize, sku: `46000${firstId + index}00${size}` }))
  }))

export const PROMOTION = "Оказание услуг «WB Продвижение»"
export const MEDIA = "Оказание услуг «WB Медиа»"
export const LOAN = "Перевод на баланс заёмщика для оплаты основного долга"
export const ADVANCE = 'Аванс за услугу "Баллы за отзывы"'
export const REFUND = 'Возврат неиспользованного остатка аванса за услугу "Баллы за отзывы"'
export const VOLUNTARY = "Добровольная выплата за товары, пострадавшие на складе"
export const COMPENSATIONS = ["Компенсация ущерба", "Добровольная компенсация при возврате"]

/** Wildberries' fields, and `reason`, which is the line's wording before a document's number was added to it. */
export type Line = { rrDate: string; saleDt: string; reason?: string } & Row

const SUPPLIES = [71, 72, 73]

/** Makes one account's lines. It remembers the units sold, so that later lines can return them. */
export const lineMaker = (dice: Dice, articles: Array<Article>) => {
  const { between, chance, money, oneOf, times } = dice
  const sold: Array<Line> = []
  let serial = articles[0]!.nmId * 1000

  const unit = () => {
    const { sizes, ...article } = oneOf(articles)
    return { ...article, vendorCode: `code-${article.nmId}`, ...oneOf(sizes), srid: `unit-${++serial}` }
  }
  const prices = () => ({
    retailPriceWithDisc: money(1500, 2500),
    retailAmount: money(900, 1500),
    forPay: money(700, 1400),
    acquiringFee: money(10, 30),
    ...(chance(0.3) && { cashbackAmount: money(5, 40), cashbackCommissionChange: money(1, 4) })
  })
  const worded = (reason: string) => ({
    reason,
    bonusTypeName: reason + oneOf(["", `, документ №${between(1e6, 9e6)}`, ` от ${between(10, 28)}.11.2025`])
  })
  const deduction = (reason: string, amount: string) => ({
    sellerOperName: "Удержание",
    deduction: amount,
    ...worded(reason)
  })

  return (days: Array<string>, isMain: boolean): Array<Line> => {
    const dated = (fields: object, rrDate = oneOf(days)): Line => ({
      rrDate,
      // Late in the evening by UTC it is the next day in Moscow.
      saleDt: `${dayAfter(rrDate, -oneOf([0, 0, 1, 1, 9]))}T${oneOf(["09", "20", "22"])}:30:00Z`,
      ...fields
    })
    const sales = times(isMain ? 6 : 1, isMain ? 12 : 3, () =>
      dated({ ...unit(), ...prices(), docTypeName: "Продажа", sellerOperName: "Продажа", quantity: between(1, 2) })
    )
    if (isMain) sold.push(...sales)
    else return sales

    const aboutSold = (sellerOperName: string, docTypeName: string) => {
      const sale = oneOf(sold.filter(({ rrDate }) => rrDate <= days[6]!))
      const srid = oneOf([sale["srid"], sale["srid"], sale["srid"], "", `unknown-${++serial}`])
      const { rrDate, saleDt } = dated({}, oneOf(days.filter((day) => day >= sale.rrDate)))
      return { ...sale, ...prices(), rrDate, saleDt, srid, sellerOperName, docTypeName, quantity: 1 }
    }
    const corrections = [
      ["Корректный возврат", "Возврат"],
      ["Сторно продаж", "Возврат"],
      ["Корректная продажа", "Продажа"],
      ["Сторно возвратов", "Продажа"]
    ] as const
    const others = [
      ...times(1, 3, () => aboutSold("Возврат", "Возврат")),
      ...times(0, 2, () => aboutSold(...oneOf(corrections))),
      ...times(3, 6, () => ({
        ...unit(),
        ...worded(oneOf(["К клиенту при продаже", "От клиента при отмене"])),
        sellerOperName: "Логистика",
        deliveryService: money(40, 200),
        deliveryAmount: between(0, 4)
      })),
      ...times(0, 2, () => ({
        ...unit(),
        sellerOperName: oneOf(COMPENSATIONS),
        docTypeName: oneOf(["Продажа", "Продажа", "Возврат"]),
        quantity: 1,
        forPay: money(100, 900)
      })),
      ...times(0, 2, () => ({
        ...(chance(0.5) && unit()),
        ...worded(oneOf(["Занижение габаритов", "Невыполненный заказ"])),
        sellerOperName: "Штраф",
        penalty: money(-50, 300)
      })),
      ...times(0, 1, () => ({ sellerOperName: "Корректировка", additionalPayment: money(-90, 90) })),
      ...times(0, 1, () => ({ sellerOperName: "Досрочный вывод", paymentSchedule: money(10, 90) })),
      ...times(0, 2, () => ({
        sellerOperName: "Платная приемка",
        paidAcceptance: money(50, 400),
        giId: oneOf([0, 99, ...SUPPLIES.map((supply) => supplyOf(days[0]!, supply))])
      })),
      ...times(0, 1, () => ({
        ...unit(),
        sellerOperName: "Хранение",
        paidStorage: money(5, 20),
        saleDt: `${days[6]}T09:00:00Z`,
        rrDate: days[6]
      })),
      ...times(0, 3, () => deduction(PROMOTION, money(100, 900))),
      ...times(0, 1, () => deduction(MEDIA, money(100, 400))),
      ...times(0, 1, () => deduction(LOAN, money(1000, 4000))),
      ...times(0, 1, () => deduction(ADVANCE, `${between(2, 6)}000`)),
      ...times(0, 1, () => deduction(REFUND, `-${between(10, 50)}00`)),
      ...times(0, 1, () => deduction(VOLUNTARY, `-${money(100, 700)}`)),
      ...times(0, 1, () => deduction("Подписка «Джем»", money(100, 700)))
    ]
    const storage = days.map((day) =>
      dated({ sellerOperName: "Хранение", paidStorage: money(10, 90), saleDt: `${day}T09:00:00Z` }, day)
    )
    return [...sales, ...others.map((fields) => dated(fields)), ...storage]
  }
}

const supplyOf = (monday: string, supply: number) => Number(`${monday.slice(5).replace("-", "")}${supply}`)

/** What the three other sources say of one account's weeks. They only roughly agree with its reports, as in life. */
export const inventDetail = (dice: Dice, articles: Array<Article>, weeks: Array<Array<string>>) => {
  const { between, chance, oneOf, times } = dice
  const days = weeks.flat()
  const nmId = () => oneOf(articles).nmId
  const runs = [11, 12].flatMap((advertId) => days.filter(() => chance(0.4)).map((day) => ({ advertId, day })))
  return {
    adverts: {
      statistics: runs
        .filter(() => chance(0.8))
        .flatMap((run) => articles.filter(() => chance(0.6)).map((one) => ({ ...run, nmId: one.nmId })))
        .map((row) => ({ ...row, sum: between(1, 20_000) / 100 })),
      charges: runs.flatMap((run) =>
        times(1, 2, () => ({
          ...run,
          time: `${oneOf(["01", "12", "23"])}:${between(10, 59)}:${between(10, 59)}`,
          updSum: between(20, 300),
          paymentType: oneOf(["Баланс", "Баланс", "Баланс", "Счёт", "Бонусы"])
        }))
      )
    },
    storage: weeks
      .filter(() => chance(0.85))
      .flatMap((week) =>
        times(4, 9, () => ({ date: oneOf(week), nmId: nmId(), warehousePrice: between(300, 2000) / 100 }))
      )
      .flatMap((row) => oneOf([[row], [row, row], [row, { ...row, warehousePrice: -1.25 }]])),
    acceptance: weeks.flatMap((week) =>
      times(0, 5, () => ({
        shkCreateDate: oneOf(week),
        incomeId: supplyOf(week[0]!, oneOf(SUPPLIES)),
        nmID: nmId(),
        total: between(1000, 30_000) / 100
      }))
    )
  }
}
export type Detail = ReturnType<typeof inventDetail>

export interface Cost {
  nm_id: string
  barcode?: string
  valid_from: string | null
  unit_cost: string
}

export const inventCost = ({ between, chance, oneOf }: Dice, article: Article, valid_from: string | null): Cost => ({
  nm_id: String(article.nmId),
  ...(valid_from !== null && chance(0.5) && { barcode: oneOf(article.sizes).sku }),
  valid_from,
  unit_cost: `${between(100, 900)}.${between(10, 99)}`
})

export interface Expense {
  category: string
  amount: string
  date_from: string
  date_to?: string
  repeats?: "monthly"
  account_id?: string
  nm_id?: string
}

/** So many kopecks divide by the days of any month. */
const MONTHLY_KOPECKS = 4 * 7 * 29 * 15 * 31

/** Its amount divides by its days, so that the right figures depend on no rule for the odd kopecks. */
export const inventExpense = (dice: Dice, days: Array<string>, account: { id: string; articles: Array<Article> }) => {
  const { between, chance, oneOf } = dice
  const [date_from, length] = [oneOf(days), between(1, 12)]
  const timing = chance(0.4)
    ? { kopecks: MONTHLY_KOPECKS, repeats: "monthly", ...(chance(0.5) && { date_to: dayAfter(date_from, length) }) }
    : { kopecks: between(1000, 30_000) * length, ...(length > 1 && { date_to: dayAfter(date_from, length - 1) }) }
  const { kopecks, ...dates } = timing
  return {
    category: oneOf(["Аренда", "Зарплата", "Фото"]),
    amount: (kopecks / 100).toFixed(2),
    date_from,
    ...dates,
    ...(chance(0.5) && { account_id: account.id, ...(chance(0.6) && { nm_id: String(oneOf(account.articles).nmId) }) })
  } as Expense
}
