import { readFileSync } from "node:fs"
import * as XLSX from "@e965/xlsx"
import { beforeAll, expect, it } from "vitest"
import { sum } from "../../../../src/domain/money.ts"
import { addEntity, ok } from "../../../harness/client.ts"
import {
  allReports,
  balance,
  faultsOf,
  openVersion,
  posted,
  type Entry,
  type OpenVersion
} from "../../../harness/group.ts"
import { quietWeeks, sale, useWildberries } from "../../../harness/wildberries.ts"

const page = readFileSync(new URL("../../../../docs/group-figures.md", import.meta.url), "utf8")

/** The rows of the table under a heading of the page. */
const table = (heading: string) =>
  page
    .split(`\n### ${heading}\n`)[1]!
    .split("\n#")[0]!
    .split("\n")
    .filter((line) => line.startsWith("|"))
    .slice(2)
    .map((line) =>
      line
        .split("|")
        .slice(1, -1)
        .map((cell) => cell.trim())
    )

const figure = (money: string) => String(Number(money))

const { service, connect } = useWildberries()
const NAMES = ["Кедр", "Липа", "Ольха"]
const entities: Array<{ id: string; name: string }> = []
const nameOf = (id: string) => NAMES[entities.findIndex((entity) => entity.id === id)]
let version: OpenVersion

beforeAll(async () => {
  const { admin } = service
  const lines = table("Wildberries' reports").map(([rrDate, , retailAmount], n) =>
    sale(n + 1, { rrDate, retailAmount })
  )
  const quarter = { date_from: "2025-07-01", date_to: "2025-09-30" }
  const seller = await connect({ lines: [...lines, ...quietWeeks(quarter)] })
  await seller.run(quarter)
  entities.push(
    await addEntity(admin, { name: "ООО «Кедр»" }),
    await addEntity(admin, { name: "ООО «Липа»" }),
    await ok(admin.patch(`/legal-entities/${seller.entityId}`, { name: "ООО «Ольха»" }))
  )
  version = await openVersion(admin, entities)
  for (const [index, entity] of entities.entries()) {
    const own = table("Entries").filter(([books]) => books === NAMES[index])
    const entries = own.map(([, stage, debit, credit, amount]): Entry => [debit!, credit!, amount!, stage!])
    await version.add(entity, ...allReports(posted(entries)))
  }
})

it("finds the debts that the page lists", async () => {
  const { pairs } = await version.read("intercompany")
  const found = pairs.map((pair) => [
    nameOf(pair.creditor_id),
    nameOf(pair.debtor_id),
    ...[pair.receivable, pair.payable, pair.eliminated, pair.difference].map(figure),
    ...["sold", "bought"].map((field) => String(sum(pair.turnovers.map((turnover) => turnover[field]))))
  ])
  expect(found).toEqual(table("Debts"))
})

it("gives the closing balances that the page lists", async () => {
  const figures = await version.read("trial-balance")
  const found = figures.rows
    .filter((row) => row.is_leaf)
    .map((row) => {
      const groups = [...entities.map(({ id }) => row.entities[id]), row.sum, row.eliminations]
      return [row.account_code, ...[...groups, row.consolidated].map((amounts) => figure(balance(amounts)))]
    })
  expect(found).toEqual(table("Closing balances"))
  expect(figures.totals.consolidated).toMatchObject({
    opening_debit: "1600.00",
    turnover_debit: "1910.00",
    closing_debit: "2360.00"
  })
  expect(faultsOf(figures)).toEqual([])
})

it("names the week that was never posted", async () => {
  const { rows } = await version.read("wb-reconciliation")
  const found = rows.map((row) => [
    row.rule.name,
    ...[row.wb, row.books, row.difference].map(figure),
    row.status,
    ...row.likely_causes.flatMap(({ code, reports }) => [code, ...reports.map((report) => report.date_from)])
  ])
  expect(found).toEqual(table("The comparison"))
})

it("warns of the unclosed books, both differences and Ольха's stock, and blocks nothing once the entries are accepted", async () => {
  await version.acceptEntries()
  const { blockers, warnings } = await version.read("readiness")
  expect(blockers).toEqual([])
  expect(warnings.map(({ code }) => code)).toEqual([
    ...NAMES.map(() => "BOOKS_NOT_CLOSED"),
    "INTERCOMPANY_MISMATCH",
    ...["Кедр", "Липа"].map(() => "STOCK_PROFIT_NOT_ENTERED"),
    "WB_DIFFERS_FROM_BOOKS"
  ])
  expect(warnings.at(-1).message).toContain("2025-07-14 to 2025-07-20")
})

it("exports the same figures", async () => {
  const { Sheets } = XLSX.read(await version.read("export?lang=en"))
  const rows = (name: string) => XLSX.utils.sheet_to_json<Array<unknown>>(Sheets[name]!, { header: 1, defval: null })
  const figures = await version.read("trial-balance")
  const cells = (amounts) => Object.values<string>(amounts).map(Number)
  const printed = rows("Trial balance").slice(-figures.rows.length - 1)
  expect(printed.map(([code, , ...amounts]) => [code, ...amounts])).toEqual([
    ...figures.rows.map((row) => [row.account_code, ...cells(row.consolidated)]),
    [null, ...cells(figures.totals.consolidated)]
  ])
  expect(rows("Intercompany")).toContainEqual([
    "ООО «Кедр»",
    "ООО «Ольха»",
    0,
    0,
    0,
    0,
    580,
    560,
    560,
    20,
    80,
    60,
    "Differs"
  ])
  expect(rows("Wildberries").flat()).toContain(
    "Explained to the kopeck: the report for 2025-07-14 – 2025-07-20 may not have been posted."
  )
  const { items: files } = await ok(service.admin.get("/files"))
  expect(rows("Sources").flat()).toEqual(expect.arrayContaining([0, 1, 2].map((index) => files[index].sha256)))
})
