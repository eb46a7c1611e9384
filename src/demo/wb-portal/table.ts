import { type Row, textOf } from "../wb/seller.ts"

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
  ppvzReward=Возмещение за выдачу и возврат товаров на ПВЗ; acquiringFee=Эквайринг/Комиссии за организацию платежей;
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
  rebillLogisticOrg=Организатор перевозки; paidStorage=Хранение; deduction=Удержания; paidAcceptance=Операции на приёмке;
  dlvPrc=Фиксированный коэффициент склада по поставке; trbxId=Номер короба для платной приемки;
  installmentCofinancingAmount=Скидка по программе софинансирования; wibesDiscountPercent=Скидка Wibes, %;
  cashbackDiscount=Компенсация скидки по программе лояльности;
  cashbackCommissionChange=Стоимость участия в программе лояльности;
  cashbackAmount=Сумма удержанная за начисленные баллы программы лояльности; orderUid=Id корзины заказа;
  paymentSchedule=Разовое изменение срока перечисления денежных средств`
  .split(";")
  .map((pair) => pair.trim().split("="))

const TEXT_OF_DIGITS = new Set(["vendorCode", "title", "techSize", "sku", "srid"])

const cellOf = (row: Row, field: string): PortalCell => {
  const text = textOf(row[field] ?? "")
  if (field.endsWith("Dt")) return text.slice(0, 10)
  return !TEXT_OF_DIGITS.has(field) && /^-?\d+(?:\.\d+)?$/u.test(text) ? Number(text) : text
}

/** Report lines of the simulator as the portal prints them: the header, then a numbered row for each. */
export function* portalTable(lines: Iterable<Row>): Generator<Array<PortalCell>> {
  yield ["№", ...COLUMNS.map(([, header = ""]) => header)]
  let number = 0
  for (const line of lines) yield [++number, ...COLUMNS.map(([field = ""]) => cellOf(line, field))]
}
