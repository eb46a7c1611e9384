export interface Article {
  readonly nmId: number
  readonly vendorCode: string
  readonly title: string
  readonly subjectName: string
  /** In roubles, before Wildberries' own discount. */
  readonly price: number
  readonly unitCost: number
}

const goods = [
  ["ПЛЕД-ЛЁН", "Плед льняной 140×200", "Пледы", 4290, 1480],
  ["КПБ-САТИН", "Комплект постельного белья, сатин", "Постельное бельё", 5890, 2350],
  ["ПОЛОТЕНЦА-3", "Набор махровых полотенец, 3 шт.", "Полотенца", 1990, 690],
  ["КРУЖКА-350", "Кружка керамическая 350 мл", "Кружки", 790, 310],
  ["ЧАЙНИК-СТ", "Чайник заварочный стеклянный", "Чайники", 1690, 540],
  ["ДОСКА-ДУБ", "Доска разделочная дубовая", "Доски разделочные", 2190, 760],
  ["СВЕЧА-ПИХТА", "Свеча соевая «Пихта»", "Свечи", 890, 190],
  ["КОРЗИНА-ДЖУТ", "Корзина для хранения из джута", "Корзины", 1490, 520],
  ["ФАРТУК-СЕР", "Фартук хлопковый серый", "Фартуки", 1190, 380],
  ["ЛАМПА-НАСТ", "Лампа настольная с абажуром", "Светильники", 3490, 2240]
] as const

/** The first ten are a small home-goods shop; further ones are numbered variants of them. */
export const inventArticles = (count: number = goods.length): Array<Article> =>
  Array.from({ length: Math.ceil(count / goods.length) }, (_, variant) =>
    goods.map(([code, title, subjectName, price, unitCost], index) => ({
      nmId: 210_400_000 + (variant * goods.length + index) * 137,
      vendorCode: variant === 0 ? code : `${code}-${variant}`,
      title: variant === 0 ? title : `${title}, вариант ${variant}`,
      subjectName,
      price,
      unitCost
    }))
  )
    .flat()
    .slice(0, count)
