import { addDays, type Day, weekOf } from "../../domain/calendar.ts"
import type { Row } from "./seller.ts"

const all = (value: unknown, fields: string): Row =>
  Object.fromEntries(fields.split(/\s+/u).map((field) => [field, value]))

const blanks: Row = {
  ...all(
    "0",
    `retailPrice retailAmount retailPriceWithDisc deliveryService sellerPromo ppvzSalesCommission forPay ppvzReward
     acquiringFee vw vwNds penalty additionalPayment rebillLogisticCost paidStorage deduction paidAcceptance
     installmentCofinancingAmount cashbackAmount cashbackDiscount cashbackCommissionChange paymentSchedule`
  ),
  ...all(
    0,
    `giId dlvPrc nmId quantity salePercent commissionPercent shkId deliveryAmount returnAmount
     productDiscountForReport spp kvwBase kvw supRatingUp isKgvpV2 acquiringPercent ppvzOfficeId orderId
     wibesDiscountPercent sellerPromoId sellerPromoDiscount loyaltyId loyaltyDiscount salePricePromocodeDiscountPrc
     salePriceAffiliatedDiscountPrc salePriceWholesaleDiscountPrc warehouseLogisticsCoeff`
  ),
  ...all(
    "",
    `fixTariffDateFrom fixTariffDateTo subjectName brandName vendorCode title techSize sku docTypeName officeName
     sellerOperName giBoxTypeName paymentProcessing acquiringBank ppvzOfficeName ppvzSupplierName ppvzSupplierInn
     declarationNumber stickerId country trbxId deliveryMethod uuidPromocode articleSubstitution b2bCustomerTin
     orderUid srid`
  ),
  ...all(false, `srvDbs isB2b paidWithSocialCertificate`)
}

/** A line with every field that Wildberries always sends, all blank but its day and its week's main report. */
export const blankLine = (rrDate: Day): Row => {
  const monday = weekOf(rrDate)
  return {
    reportId: Number(`${monday.replaceAll("-", "")}1`),
    dateFrom: monday,
    dateTo: addDays(monday, 6),
    createDate: addDays(monday, 7),
    currency: "RUB",
    reportType: 1,
    rrdId: 1,
    rrDate,
    orderDt: `${rrDate}T00:00:00Z`,
    saleDt: `${rrDate}T00:00:00Z`,
    ...blanks
  }
}

export const reportLine = (fields: Row & { readonly rrDate: Day; readonly rrdId: unknown }): Row => ({
  ...blankLine(fields.rrDate),
  ...fields
})

type FeedFields = Row & { readonly date: string }

const feedRow = (fields: FeedFields): Row => ({
  ...all("", "regionName oblastOkrugName supplierArticle barcode category subject brand techSize sticker gNumber srid"),
  ...all(0, "nmId incomeID totalPrice discountPercent spp finishedPrice priceWithDisc"),
  lastChangeDate: fields.date,
  warehouseName: "Коледино",
  warehouseType: "Склад WB",
  countryName: "Россия",
  isSupply: false,
  isRealization: true,
  ...fields
})

export const orderRow = (fields: FeedFields): Row =>
  feedRow({ isCancel: false, cancelDate: "0001-01-01T00:00:00", ...fields })

export const saleRow = (fields: FeedFields): Row => feedRow({ paymentSaleAmount: 0, forPay: 0, ...fields })

export const chargeRow = (fields: Row): Row => ({
  updNum: 0,
  updTime: null,
  updSum: 0,
  advertId: 1,
  campName: "Кампания",
  advertType: 9,
  paymentType: "Баланс",
  advertStatus: 9,
  ...fields
})

export const storageRow = (fields: Row & { readonly date: Day }): Row => ({
  ...all(0, "logWarehouseCoef officeId giId chrtId nmId warehousePrice palletPlaceCode palletCount loyaltyDiscount"),
  ...all("", "barcode subject brand vendorCode tariffFixDate tariffLowerDate"),
  warehouse: "Склад WB РФ",
  warehouseCoef: 1,
  size: "0",
  volume: 1,
  calcType: "короба: без габаритов",
  barcodesCount: 1,
  originalDate: fields.date,
  ...fields
})

export const acceptanceRow = (fields: Row & { readonly shkCreateDate: Day }): Row => ({
  ...all(0, "incomeId nmID total"),
  count: 1,
  giCreateDate: addDays(fields.shkCreateDate, -3),
  subjectName: "",
  ...fields
})
