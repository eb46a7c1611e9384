import { hash } from "node:crypto"
import type { Day } from "../../../domain/calendar.ts"
import { Decimal } from "../../../domain/money.ts"
import type { MoneyField } from "../../../domain/wb/line.ts"
import type { PortalLine, PortalWorkbook } from "../../../domain/wb/portal/report-file.ts"
import { addLinesTo, formulas, noSums, payoutOf } from "../../../domain/wb/sums.ts"

const SALES_TO_KNOW_A_REPORT_BY = 20
const TOTALS = ["sales" as const, ...formulas.payout.plus, ...formulas.payout.minus]

/**
 * Never add to this list or reorder it. Stored reports are known by their fingerprints: with another list, a file that
 * is uploaded again would no longer be seen as a repeat.
 */
const FINGERPRINTED_AMOUNTS: ReadonlyArray<MoneyField> = [
  "retailAmount",
  "forPay",
  "deliveryService",
  "penalty",
  "additionalPayment",
  "paidStorage",
  "deduction",
  "paidAcceptance",
  "cashbackAmount",
  "cashbackDiscount",
  "cashbackCommissionChange",
  "paymentSchedule"
]

/** Leaves out what saving the file again can change: the spelling of an amount, the letter case and the names. */
const hashOf = (line: PortalLine): bigint => {
  const amounts = FINGERPRINTED_AMOUNTS.map((field) => Number(line[field]))
  const identity = [line.saleDay, line.nmId, line.srid, line.docTypeName, line.sellerOperName, line.quantity, amounts]
  return BigInt(`0x${hash("sha256", identity.join("\t").toLowerCase()).slice(0, 32)}`)
}

const isWeeklyCharge = (line: PortalLine): boolean =>
  /^(?:логистика|доставка|хранение)/iu.test(line.sellerOperName) ||
  Number(line.paidStorage) !== 0 ||
  Number(line.deliveryService) !== 0

/** Gathers from a workbook's lines what is needed to decide on it, so that they are not read again for that. */
export class LineDigest {
  #lines = 0
  #fingerprint = 0n
  #hasCharges = false
  #lastDay = ""
  #firstSales: Array<string> = []
  #sums = noSums
  readonly #storageDays = new Set<Day>()
  readonly #unknownTotals = new Map<string, Decimal>()

  add(lines: ReadonlyArray<PortalLine>): void {
    this.#sums = addLinesTo(
      this.#sums,
      TOTALS,
      lines.map((line) => ({ ...line, saleDt: line.saleDay }))
    )
    for (const line of lines) {
      this.#fingerprint += hashOf(line)
      this.#hasCharges ||= isWeeklyCharge(line)
      if (line.saleDay > this.#lastDay) this.#lastDay = line.saleDay
      if (line.saleDay !== "" && /^хранение$/iu.test(line.sellerOperName)) this.#storageDays.add(line.saleDay)
      for (const [header, amount] of Object.entries(line.unknownAmounts ?? {})) {
        this.#unknownTotals.set(header, (this.#unknownTotals.get(header) ?? new Decimal(0)).plus(amount))
      }
    }
    const sales = lines.flatMap((line) => (line.sellerOperName === "Продажа" && line.srid !== "" ? line.srid : []))
    this.#firstSales = [...this.#firstSales, ...sales].sort().slice(0, SALES_TO_KNOW_A_REPORT_BY)
    this.#lines += lines.length
  }

  result(): Omit<PortalWorkbook, "names" | "lackingColumns" | "batches"> {
    const { sales, storage } = this.#sums
    return {
      lines: this.#lines,
      fingerprint: this.#fingerprint,
      lastDay: this.#hasCharges ? this.#lastDay : "",
      storageDays: [...this.#storageDays],
      firstSales: this.#firstSales,
      totals: { sales: sales.toFixed(), storage: storage.toFixed(), payout: payoutOf(this.#sums).toFixed() },
      unknownTotals: Object.fromEntries([...this.#unknownTotals].map(([header, total]) => [header, total.toFixed()]))
    }
  }
}
