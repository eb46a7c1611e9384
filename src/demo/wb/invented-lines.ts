import { addDays, type Day, daysOf } from "../../domain/calendar.ts"
import type { Article } from "./articles.ts"
import { dayNumber, pick, roll } from "./dice.ts"
import { blankLine } from "./rows.ts"
import type { Row } from "./seller.ts"

export interface InventedWeek {
  readonly seed: number
  readonly monday: Day
  readonly size: number
  readonly articles: ReadonlyArray<Article>
  /** Roubles that the week's report deducts for promotion. */
  readonly advertising: number
}

const BUY_OUT_SHARE = 0.06

const mainSizeOf = ({ size }: InventedWeek): number => size - Math.floor(size * BUY_OUT_SHARE)

const roubles = (kopecks: number): string => {
  const whole = Math.round(kopecks)
  return `${Math.floor(whole / 100)}.${String(whole % 100).padStart(2, "0")}`
}

const goods = (article: Article): Row => ({
  nmId: article.nmId,
  vendorCode: article.vendorCode,
  title: article.title,
  subjectName: article.subjectName,
  brandName: "Тихий дом",
  sku: `2040${article.nmId}`,
  techSize: "0",
  giId: 31_000_000 + (article.nmId % 7),
  officeName: "Коледино",
  country: "Россия"
})

const trade = (operation: string, article: Article, chance: number): Row => {
  const kopecks = article.price * 100
  const paid = kopecks * (0.78 + chance * 0.14)
  return {
    ...goods(article),
    docTypeName: operation,
    sellerOperName: operation,
    quantity: 1,
    retailPrice: String(article.price),
    retailPriceWithDisc: String(article.price),
    retailAmount: roubles(paid),
    forPay: roubles(kopecks * 0.725 - paid * 0.018),
    acquiringFee: roubles(paid * 0.018),
    commissionPercent: 27.5,
    vw: (paid / 1234).toFixed(13)
  }
}

/** The mix of a real report, where about half of the lines carry no article and none of the seller's money. */
const operation = (kind: number, article: Article, chance: number): Row => {
  if (kind < 0.2) return trade("Продажа", article, chance)
  if (kind < 0.215) return trade("Возврат", article, chance)
  if (kind < 0.48) {
    const cancelled = kind < 0.45 ? "К клиенту при отмене" : "От клиента при отмене"
    const bonusTypeName = kind < 0.42 ? "К клиенту при продаже" : cancelled
    const deliveryService = roubles(5500 + chance * 7000)
    const trip = kind < 0.45 ? { deliveryAmount: 1 } : { returnAmount: 1 }
    return { ...goods(article), sellerOperName: "Логистика", bonusTypeName, ...trip, deliveryService }
  }
  if (kind < 0.481)
    return { ...goods(article), sellerOperName: "Штраф", bonusTypeName: "Неверные габариты", penalty: "500" }
  if (kind < 0.482) {
    const forPay = roubles(article.price * 55)
    return { ...goods(article), docTypeName: "Продажа", sellerOperName: "Компенсация ущерба", quantity: 1, forPay }
  }
  return kind < 0.78
    ? {
        sellerOperName: "Возмещение издержек по перевозке/по складским операциям с товаром",
        rebillLogisticCost: roubles(chance * 4000)
      }
    : {
        docTypeName: "Продажа",
        sellerOperName: "Возмещение за выдачу и возврат товаров на ПВЗ",
        ppvzReward: roubles(chance * 6000)
      }
}

/** Each day of the main report opens with its storage; the report ends with intake and promotion. */
const accountCharge = (week: InventedWeek, index: number, mainSize: number, chance: number): Row | undefined => {
  if (index === mainSize - 1) {
    return {
      sellerOperName: "Удержание",
      bonusTypeName: "Оказание услуг «WB Продвижение»",
      deduction: String(week.advertising)
    }
  }
  if (index === mainSize - 2)
    return {
      sellerOperName: "Услуга по обработке Товара",
      giId: 30_000_000 + dayNumber(week.monday),
      paidAcceptance: roubles(week.size * chance * 300)
    }
  const opensDay = Math.floor((index * 7) / mainSize) !== Math.floor(((index - 1) * 7) / mainSize)
  return opensDay ? { sellerOperName: "Хранение", paidStorage: roubles(week.size * (70 + chance * 20)) } : undefined
}

/** Line ids grow with the week and, within it, with the line's index. */
export const firstRrdId = (monday: Day): number => 1_000_000_000_000 + dayNumber(monday) * 100_000_000

/** The week's lines from an index on: the main report's, then the buy-out report's. */
export function* weekLines(week: InventedWeek, start = 0): Generator<Row> {
  const { articles, monday, seed, size } = week
  const mainSize = mainSizeOf(week)
  const main = daysOf({ from: monday, to: addDays(monday, 6) }).map(blankLine)
  const buyOuts = main.map((line) => ({ ...line, reportId: Number(line["reportId"]) + 1, reportType: 2 }))
  const key = dayNumber(monday)
  const firstId = firstRrdId(monday)
  for (let index = start; index < size; index++) {
    const inMain = index < mainSize
    const chance = roll(seed, key, index, 1)
    // Squared, so that a few articles sell far more than the rest.
    const article = pick(articles, roll(seed, key, index, 2) ** 2)
    yield {
      ...(inMain ? pick(main, index / mainSize) : pick(buyOuts, (index - mainSize) / (size - mainSize))),
      ...((inMain ? accountCharge(week, index, mainSize, chance) : undefined) ??
        operation(roll(seed, key, index, 3), article, chance)),
      rrdId: firstId + index,
      srid: `${Math.floor(chance * 2 ** 32).toString(16)}${firstId + index}.0.0`
    }
  }
}

/** The week's lines of storage and acceptance, without making all the others. */
export const warehouseLines = (week: InventedWeek): Array<Row> => {
  const mainSize = mainSizeOf(week)
  const dayOpeners = Array.from({ length: 7 }, (_, day) => Math.ceil((day * mainSize) / 7))
  return [...new Set([...dayOpeners, Math.max(0, mainSize - 2)])].flatMap((index) => {
    const [line] = weekLines(week, index)
    return line ? [line] : []
  })
}
