import { addDays } from "../../../src/domain/calendar.ts"
import { usualPeriods } from "../../../web/wb/periods.ts"
import { sale } from "../../harness/wildberries.ts"
import { hostile } from "../hostile.ts"

export const lastWeek = usualPeriods.lastWeek()
export const weekBefore = { from: addDays(lastWeek.from, -7), to: addDays(lastWeek.to, -7) }

export const MUG = hostile("Mug")

/** Sales of 2,500, of which 2,000 are due and 1,850 are paid out: two mugs at 1,000 and a plate at 500. */
export const weekOfLines = (monday: string, firstId = 1) => {
  const rrDate = addDays(monday, 1)
  const mug = { rrDate, nmId: 501, title: MUG, vendorCode: "=1+1" }
  const charge = { docTypeName: "", quantity: 0, retailAmount: "0", forPay: "0" }
  return [
    { ...mug, retailAmount: "1000", forPay: "800" },
    { ...mug, retailAmount: "1000", forPay: "800" },
    { rrDate, nmId: 502, title: "Тарелка", vendorCode: "PLATE", retailAmount: "500", forPay: "400" },
    { ...mug, ...charge, sellerOperName: "Логистика", deliveryService: "100" },
    { rrDate, nmId: 0, ...charge, sellerOperName: "Хранение", paidStorage: "50" }
  ].map((line, index) => sale(firstId + index, line))
}
