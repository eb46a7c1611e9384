import { Cron } from "effect"
import { expect, test } from "vitest"
import { accountConcerns } from "../../../src/domain/attention/accounts.ts"
import { backupConcerns } from "../../../src/domain/attention/backups.ts"
import { listItems } from "../../../src/domain/attention/items.ts"
import { addDays, datesOfWeek } from "../../../src/domain/calendar.ts"

// A Wednesday: the week that ended on 15 March may still lack its report.
const moment = {
  now: new Date("2026-03-18T09:00:00Z"),
  today: "2026-03-18",
  syncSchedule: Cron.parseUnsafe("0 5 * * *", "Europe/Moscow")
}

const account = (facts: object) => ({
  id: "a",
  name: "Лавка",
  currency: "RUB",
  tokenProblem: null,
  tokenExpiresAt: "2026-09-01T00:00:00.000Z",
  tokenReplacedAt: null,
  importableKinds: ["report", "orders"],
  imports: [],
  sync: { last_ended_at: "2026-03-18T02:05:00.000Z", is_busy: false },
  gaps: [],
  lastReportDay: "2026-03-01",
  articlesWithoutCost: 0,
  ...facts
})

const gap = (week: string, reason = "not_imported") => ({ account_id: "a", ...datesOfWeek(week), reason })

const job = (status: string, endedOn: string | null, fields: object = {}) => ({
  id: `${status} ${endedOn}`,
  kind: "report",
  source: "api",
  origin: "user",
  status,
  ...datesOfWeek("2026-03-02"),
  file_name: null,
  error_code: status === "failed" ? "WB_SERVER_ERROR" : null,
  error_explanation: null,
  finished_at: endedOn && `2026-${endedOn}T10:00:00.000Z`,
  ...fields
})

const failed = job("failed", "03-16")
const night = (status: string, day: string) =>
  job(status, day, {
    kind: "orders",
    origin: "nightly",
    date_from: addDays(`2026-${day}`, -14),
    date_to: `2026-${day}`
  })
const file = (status: string, day: string, file_name: string) =>
  job(status, day, { source: "file", file_name, date_from: null, date_to: null })
const silent = { last_ended_at: "2026-03-17T02:05:00.000Z", is_busy: false }

const listed = (...accounts: Array<object>) => listItems(accountConcerns(accounts.map(account), moment), "admin")

test.each([
  ["last week's report may yet come", { gaps: [gap("2026-03-09")] }, []],
  ["a week with daily reports", { gaps: [gap("2026-03-02", "provisional")] }, []],
  ["neighbouring weeks", { gaps: [gap("2026-02-23"), gap("2026-03-02")] }, ["REPORTS_MISSING import_reports"]],
  ["Wildberries has none", { gaps: [gap("2026-03-02", "empty")] }, ["REPORTS_MISSING confirm_no_sales"]],
  ["no token", { gaps: [gap("2026-03-02")], importableKinds: [] }, ["REPORTS_MISSING upload_report"]],
  ["a week on its way", { gaps: [gap("2026-03-02")], imports: [job("waiting", null)] }, []],
  ["a fresh mismatch", { gaps: [gap("2026-03-09", "mismatched")] }, ["REPORT_MISMATCHED check_report"]],
  ["an unread column", { gaps: [gap("2026-03-02", "unread_column")] }, ["REPORT_IN_DOUBT check_report"]],
  ["a failure and its gap", { gaps: [gap("2026-03-02")], imports: [failed] }, ["IMPORT_FAILED retry_imports"]],
  ["a success before it", { imports: [job("succeeded", "03-15"), failed] }, ["IMPORT_FAILED retry_imports"]],
  ["a success after it", { imports: [failed, job("succeeded", "03-17")] }, []],
  ["a file after it", { imports: [failed, job("succeeded", "03-17", { source: "file" })] }, []],
  ["a cancelled import after it", { imports: [failed, job("cancelled", "03-17")] }, ["IMPORT_FAILED retry_imports"]],
  ["another kind after it", { imports: [failed, night("succeeded", "03-17")] }, ["IMPORT_FAILED retry_imports"]],
  [
    "other days after it",
    { imports: [failed, job("succeeded", "03-17", datesOfWeek("2026-03-09"))] },
    ["IMPORT_FAILED retry_imports"]
  ],
  [
    "a token that cannot be decrypted",
    { imports: [{ ...failed, error_code: "WB_TOKEN_UNREADABLE" }], tokenReplacedAt: "2026-03-01T00:00:00.000Z" },
    ["IMPORT_FAILED replace_token"]
  ],
  ["a failure of long ago", { imports: [job("failed", "02-01")] }, []],
  [
    "two bad nights",
    { imports: [night("failed", "03-17"), night("failed", "03-18")] },
    ["NIGHTLY_SYNC_FAILED retry_imports"]
  ],
  ["a good night after a bad one", { imports: [night("failed", "03-17"), night("succeeded", "03-18")] }, []],
  [
    "a refused file, then another",
    { imports: [file("failed", "03-16", "1.xlsx"), file("succeeded", "03-17", "2.xlsx")] },
    ["REPORT_FILE_FAILED upload_report"]
  ],
  [
    "a refused file, sent again",
    { imports: [file("failed", "03-16", "1.xlsx"), file("queued", "03-17", "1.xlsx")] },
    []
  ],
  [
    "a refused report, downloaded again",
    {
      imports: [
        file("failed", "03-16", "Отчет №412000731_55.xlsx"),
        file("succeeded", "03-17", "Отчет №412000731_55 (1).zip")
      ]
    },
    []
  ],
  [
    "a refused report, then the next one",
    {
      imports: [
        file("failed", "03-16", "Отчет №412000731_55.xlsx"),
        file("succeeded", "03-17", "Отчет №412000732_55.xlsx")
      ]
    },
    ["REPORT_FILE_FAILED upload_report"]
  ],
  [
    "a refused token hides what it caused, and no older gap",
    { tokenProblem: "rejected", imports: [failed], sync: silent, gaps: [gap("2026-02-02"), gap("2026-03-02")] },
    ["TOKEN_NOT_ACCEPTED replace_token", "REPORTS_MISSING upload_report"]
  ],
  ["a token with 15 days left", { tokenExpiresAt: "2026-04-02T09:00:00.000Z" }, []],
  ["a token with 14", { tokenExpiresAt: "2026-04-01T09:00:00.000Z" }, ["TOKEN_EXPIRES_SOON replace_token"]],
  ["a night without a sync", { sync: silent, gaps: [gap("2026-03-02")] }, ["NIGHTLY_SYNC_STALLED import_reports"]],
  ["a sync that waits for its turn", { sync: { ...silent, is_busy: true } }, []]
])("%s", (_, facts, expected) => {
  expect(listed(facts).items.map(({ code, action }) => `${code} ${action.code}`)).toEqual(expected)
})

test("many of one kind are cut short and counted, below what is more urgent", () => {
  const many = Array.from({ length: 26 }, (_, id) => ({ id: String(id), articlesWithoutCost: 1, sync: silent }))
  const { items, more_items } = listed(...many)
  expect(items[0]).toMatchObject({ code: "NIGHTLY_SYNC_STALLED", severity: "critical", fields: { count: 26 } })
  expect(new Set(items.map(({ key }) => key)).size).toBe(21)
  expect(more_items).toEqual([{ code: "ARTICLES_WITHOUT_COST", count: 6 }])
})

const made = [{ made_at: "2026-03-10T00:00:00.000Z" }]

test.each([
  [null, made, []],
  ["old", made, ["BACKUP_IS_OLD"]],
  ["old", [], ["BACKUP_NEVER_MADE"]],
  ["failed", [], ["LAST_BACKUP_FAILED"]],
  ["files_lost", made, ["BACKUP_LACKS_FILES"]]
])("the backups' warning %s with %j", (warning, items, expected) => {
  const failure = warning === "failed" ? { at: "2026-03-18T00:00:00.000Z" } : null
  expect(backupConcerns({ warning, failure, items }).map(({ says }) => says.code)).toEqual(expected)
})
