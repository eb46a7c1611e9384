import { Record, Schema } from "effect"
import type { TokenType } from "../token.ts"

const SECOND = 1000
const MINUTE = 60 * SECOND
const HOUR = 60 * MINUTE

const finance = "https://finance-api.wildberries.ru"
const statistics = "https://statistics-api.wildberries.ru"
const advert = "https://advert-api.wildberries.ru"
const analytics = "https://seller-analytics-api.wildberries.ru"

/** Stands in a path for the id of a task. */
export const TASK_ID = "{task_id}"

const storage = "/api/v1/paid_storage"
const acceptance = "/api/v1/acceptance_report"

const ofTask = (report: string, action: "status" | "download", pause: number) => ({
  origin: analytics,
  path: `${report}/tasks/${TASK_ID}/${action}`,
  pause,
  basePause: 30 * MINUTE
})

/** Every call that Svod makes, with the milliseconds that Wildberries wants between two of a seller's requests. */
export const calls = {
  detailed: { origin: finance, path: "/api/finance/v1/sales-reports/detailed", pause: MINUTE, basePause: 12 * HOUR },
  list: { origin: finance, path: "/api/finance/v1/sales-reports/list", pause: MINUTE, basePause: undefined },
  orders: { origin: statistics, path: "/api/v1/supplier/orders", pause: MINUTE, basePause: 3 * HOUR },
  sales: { origin: statistics, path: "/api/v1/supplier/sales", pause: MINUTE, basePause: 2 * HOUR },
  fullstats: { origin: advert, path: "/adv/v3/fullstats", pause: 20 * SECOND, basePause: HOUR },
  campaigns: { origin: advert, path: "/adv/v1/promotion/count", pause: SECOND / 5, basePause: 15 * MINUTE },
  charges: { origin: advert, path: "/adv/v1/upd", pause: SECOND, basePause: HOUR },
  storageTask: { origin: analytics, path: storage, pause: MINUTE, basePause: HOUR },
  storageStatus: ofTask(storage, "status", 5 * SECOND),
  storageRows: ofTask(storage, "download", MINUTE),
  acceptanceTask: { origin: analytics, path: acceptance, pause: MINUTE, basePause: 3 * HOUR },
  acceptanceStatus: ofTask(acceptance, "status", 5 * SECOND),
  acceptanceRows: ofTask(acceptance, "download", MINUTE)
} as const

export const Call = Schema.Literals(Record.keys(calls))
export type Call = keyof typeof calls

export const mayCall = (call: Call, type: TokenType): boolean => type !== "base" || calls[call].basePause !== undefined

export const pauseBetween = (call: Call, type: TokenType): number =>
  (type === "base" ? calls[call].basePause : undefined) ?? calls[call].pause

export const REPORT_PAGE_LINES = 100_000
export const LIST_PAGE_REPORTS = 1000
export const FIRST_REPORT_DAY = "2024-01-29"
export const FEED_HISTORY_DAYS = 90
