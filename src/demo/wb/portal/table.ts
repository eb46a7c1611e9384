import { type Row, textOf } from "../seller.ts"

export type PortalCell = string | number

/** The portal's columns as `field=header`, kept apart from the reader's list so that each checks the other. */
const COLUMNS = `
  giId=Номер поставки; subjectName=Предмет; nmId=Код номенклатуры; brandName=Бренд; vendorCode=Артикул поставщика;
  title=Название; techSize=Размер; sku=Баркод; docTypeName=Тип документа; sellerOperName=Обоснование для оплаты;
  orderDt=Дата заказа покупателем; saleDt=Дата продажи; quantity=Кол-во; retailPrice=Цена розничная;
  retailAmount=Вайлдберриз реализовал Товар (Пр); salePercent=Согласованный продуктовый дисконт, %;
  sellerPromo=Промокод, %; productDiscountForReport=Итоговая согласованная скидка, %;
  retailPriceWithDisc=Цена розничная с учетом согласованной скидки; supRatingUp=Размер снижения кВВ из-за рейтинга, %;
  isKgvpV2=Размер изменения кВВ из-за акции, %; spp=Платформенные скидки, %; commissionPercent=Размер кВВ, %;
  kvwBase=Размер  кВВ без НДС, % Базовый; kvw=Итоговый кВВ без НДС, %;
  ppvzSalesCommission=Вознаграждение с продаж до вычета услуг поверенного, без НДС;
  ppvzReward=Возмещение за выдачу и возврат товаров на ПВЗ; 
  acquiringFee=Компенсация платёжных услуг/Комиссия за интеграцию платёжных сервисов;
  vw=Вознаграждение Вайлдберриз (ВВ), без НДС; vwNds=НДС с Вознаграждения Вайлдберриз;
  forPay=К перечислению Продавцу за реализованный Товар; deliveryAmount=Количество доставок;
  returnAmount=Количество возврата; deliveryService=Услуги по доставке товара покупателю;
  fixTariffDateFrom=Дата начала действия фиксации; fixTariffDateTo=Дата конца действия фиксации;
  penalty=Общая сумма штрафов; additionalPayment=Корректировка Вознаграждения Вайлдберриз (ВВ);
  bonusTypeName=Виды логистики, штрафов и корректировок ВВ; stickerId=Стикер МП;
  acquiringBank=Наименование банка-эквайера; ppvzOfficeId=Номер офиса; ppvzOfficeName=Наименование офиса доставки;
  ppvzSupplierInn=ИНН партнера; ppvzSupplierName=Партнер; officeName=Склад; country=Страна; giBoxTypeName=Тип коробов;
  declarationNumber=Номер таможенной декларации; orderId=Номер сборочного задания; kiz=Код маркировки; shkId=ШК;
  srid=Srid; rebillLogisticCost=Возмещение издержек по перевозке/по складским операциям с товаром;
  rebillLogisticOrg=Организатор перевозки; paidStorage=Хранение; deduction=Удержания; paidAcceptance=Услуга по обработке Товара;
  dlvPrc=Фиксированный коэффициент склада по поставке; trbxId=Номер короба для платной приемки;
  installmentCofinancingAmount=Скидка по программе софинансирования; wibesDiscountPercent=Скидка Wibes, %;
  cashbackDiscount=Компенсация скидки по программе лояльности;
  cashbackCommissionChange=Стоимость участия в программе лояльности;
  cashbackAmount=Сумма баллов, удержанных по программе лояльности; orderUid=Id корзины заказа;
  paymentSchedule=Разовое изменение срока перечисления денежных средств`
  .split(";")
  .map((pair) => pair.trim().split("="))

/** Other headers by field, since Wildberries changes them every few months. */
export type Renamed = Readonly<Record<string, string>>

const TEXT_OF_DIGITS = new Set(["vendorCode", "title", "techSize", "sku", "srid"])

const cellOf = (row: Row, field: string): PortalCell => {
  const text = textOf(row[field] ?? "")
  if (field.endsWith("Dt")) return text.slice(0, 10)
  return !TEXT_OF_DIGITS.has(field) && /^-?\d+(?:\.\d+)?$/u.test(text) ? Number(text) : text
}

/** Report lines of the simulator as the portal prints them: the header, then a numbered row for each. */
export function* portalTable(lines: Iterable<Row>, renamed: Renamed = {}): Generator<Array<PortalCell>> {
  yield ["№", ...COLUMNS.map(([field = "", header = ""]) => renamed[field] ?? header)]
  let number = 0
  for (const line of lines) yield [++number, ...COLUMNS.map(([field = ""]) => cellOf(line, field))]
}

const LIST_COLUMNS = {
  retailAmountSum: "Продажа",
  cashbackDiscountSum: "В том числе Компенсация скидки по программе лояльности",
  forPaySum: "К перечислению за товар",
  deliveryServiceSum: "Стоимость доставки",
  paidStorageSum: "Стоимость хранения",
  paidAcceptanceSum: "Стоимость обработки товара",
  deductionSum: "Прочие удержания/выплаты",
  penaltySum: "Общая сумма штрафов",
  additionalPaymentSum: "Корректировка Вознаграждения Вайлдберриз (ВВ)",
  cashbackCommissionChangeSum: "Стоимость участия в программе лояльности",
  cashbackAmountSum: "Сумма баллов, удержанных по программе лояльности",
  paymentSchedule: "Разовое изменение срока перечисления денежных средств",
  bankPaymentSum: "Итого к оплате"
}

/** Entries of the simulator's `list` as the portal prints its list of weekly reports. */
export const listTable = (reports: ReadonlyArray<Row>, renamed: Renamed = {}): Array<Array<PortalCell>> => [
  [
    "№ отчета",
    "Юридическое лицо",
    "Дата начала",
    "Дата конца",
    "Тип отчета",
    ...Object.entries(LIST_COLUMNS).map(([field, header]) => renamed[field] ?? header),
    "Валюта"
  ],
  ...reports.map((report) => [
    cellOf(report, "reportId"),
    cellOf(report, "sellerFinanceName"),
    `${textOf(report["dateFrom"])}T00:00:00+03:00`,
    `${textOf(report["dateTo"])}T00:00:00+00:00`,
    report["reportType"] === 2 ? "По выкупам" : "Основной",
    ...Object.keys(LIST_COLUMNS).map((field) => cellOf(report, field)),
    report["currency"] === "RUB" ? "руб." : cellOf(report, "currency")
  ])
]
