import type { DateRange } from "../../domain/calendar.ts"
import { trialBalanceFile } from "../trial-balance/file.ts"
import type { Seller } from "../wb/seller.ts"
import { type Company, companyNames, millJournal, shopJournal, warehouseJournal } from "./companies.ts"
import { postJournal, withParentNames } from "./journal.ts"

export interface Upload {
  readonly company: Company
  readonly file: File
}

const DAMAGED_BYTES = 1500

/** Each company's trial balances for the quarter, two of them in need of the accountant. */
export const inventUploads = (seller: Seller, quarter: DateRange): Array<Upload> => {
  const rows = {
    shop: postJournal(shopJournal(seller, quarter)),
    mill: postJournal(millJournal),
    warehouse: postJournal(warehouseJournal)
  }
  const report = (company: Company, account?: string, period: DateRange | string = quarter): Upload => {
    const name = companyNames[company]
    const bytes = trialBalanceFile({
      company: name,
      period,
      ...(account ? { account, rows: rows[company] } : { rows: withParentNames(rows[company]) })
    })
    const title = `ОСВ ${account ? `${account} ` : ""}${name.replaceAll(/^ООО «|»$/gu, "")}.xlsx`
    return { company, file: new File([bytes.slice()], title) }
  }
  const cutShort = ({ company, file }: Upload): Upload => ({
    company,
    file: new File([file.slice(0, DAMAGED_BYTES)], file.name)
  })
  return [
    ...[undefined, "60", "62", "67"].map((account) => report("shop", account)),
    ...[undefined, "58", "62"].map((account) => report("mill", account)),
    ...[undefined, "62"].map((account) => report("warehouse", account)),
    // Its title names no period, so its header has to be corrected.
    report("mill", "60", ""),
    cutShort(report("warehouse", "60"))
  ]
}
