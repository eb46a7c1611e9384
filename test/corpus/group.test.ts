import { readdirSync } from "node:fs"
import { expect, test } from "vitest"
import { addEntity, ok } from "../harness/client.ts"
import { figuresOf, openVersion } from "../harness/group.ts"
import { useService } from "../harness/service.ts"
import { corpusFile, corpusPath } from "./corpus.ts"

const service = useService()

const CASE = "../cases/group"
const { entities: names, periods } = JSON.parse(corpusFile(`${CASE}/expected.json`).toString())

const withoutZeros = (figures: Record<string, string>) =>
  Object.fromEntries(Object.entries(figures).filter(([, amount]) => amount !== "0.00"))

/** A line with no amount may be left out. Of the totals, the answers have only some. */
const expectLines = (figures: Record<string, string>, rows, right: Record<string, string>) => {
  const unlisted = new Set(rows.filter((row) => row.is_total && !(row.line in right)).map(({ line }) => line))
  const compared = Object.fromEntries(Object.entries(figures).filter(([line]) => !unlisted.has(line)))
  expect(withoutZeros(compared)).toEqual(withoutZeros(right))
}

const isAccountFile = (file: string) => !file.includes("subconto")
/** Account 75 is kept by founder, so the analysis does not have it. */
const isAnalysisFile = (file: string) => !/-(?!75)\d/u.test(file)

const close = async (entities, name: string, { typesOpeningStock = true, takes = isAccountFile } = {}) => {
  const { consolidation, review, opening, closing, income } = periods[name]
  const version = await openVersion(service.admin, Object.values(entities), consolidation)
  for (const file of readdirSync(corpusPath(`${CASE}/${name}`)).filter(takes)) {
    const entity = entities[/^[a-z]+/u.exec(file)![0]]
    await version.confirm(await version.uploadBytes(entity, corpusFile(`${CASE}/${name}/${file}`)))
  }
  const { items } = await version.read("group-entries")
  for (const { kind, legal_entity, counterparty, opening_stock_profit, ...fields } of review) {
    const parties = [kind, entities[legal_entity].id, entities[counterparty].id].join()
    const { id } = items.find((entry) => [entry.kind, entry.legal_entity_id, entry.counterparty_id].join() === parties)
    const changes = { ...fields, ...(typesOpeningStock && { opening_stock_profit }) }
    await ok(service.admin.patch(`${version.path}/group-entries/${id}`, changes))
  }
  await ok(version.verify())
  expect(await version.read("readiness")).toMatchObject({ warnings: [], waived: [] })

  const statements = await version.read("statements")
  const figures = figuresOf(statements)
  expectLines(figures.opening, statements.balance_sheet, opening)
  expectLines(figures.closing, statements.balance_sheet, closing)
  expectLines(figures.period, statements.income_statement, income)
  expect((await version.read("intercompany")).pairs.filter(({ status }) => status !== "matched")).toEqual([])
  return { ...version, figures }
}

test("a group of three closes two quarters and the year, and a quarter opens as the one before closed; «Анализ субконто» gives the same year", async () => {
  const entities = {}
  for (const [key, name] of Object.entries(names)) entities[key] = await addEntity(service.admin, { name })

  const third = await close(entities, "q3", { typesOpeningStock: true })
  const fourth = await close(entities, "q4", { typesOpeningStock: false })
  expect((await ok(service.admin.get(fourth.path))).previous_version_id).toBe(third.id)
  expect(withoutZeros(fourth.figures.opening)).toEqual(withoutZeros(third.figures.closing))

  const year = await close(entities, "year", { typesOpeningStock: true })
  expect(withoutZeros(year.figures.closing)).toEqual(withoutZeros(fourth.figures.closing))

  expect((await close(entities, "year", { takes: isAnalysisFile })).figures).toEqual(year.figures)
}, 180_000)
