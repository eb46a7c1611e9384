import { read, utils } from "@e965/xlsx"
import { expect, it } from "vitest"
import { daysOf } from "../../../../src/domain/calendar.ts"
import { addEntity, ok } from "../../../harness/client.ts"
import { allReports, type Entry, faultsOf, figuresOf, openVersion, posted, Q3 } from "../../../harness/group.ts"
import { useService } from "../../../harness/service.ts"

const service = useService()

const Q2 = { ...Q3, period_quarter: "Q2" }
const RATES = { units: 100, opening: "18", average: "16", closing: "17" }

const addKazakh = () => addEntity(service.admin, { name: "ТОО «Арча»", chart: "KZ" })
const setRates = (version, rates: object) => service.admin.put(`${version.path}/rates/KZT`, rates)
const flowsOf = ({ cash_flow }) => Object.fromEntries(cash_flow.map(({ line, amount }) => [line, amount]))
const codesOf = (findings) => findings.map(({ code }) => code)

/** Кедр has paid 1,440 for 80% of Арча, has lent it 1,700 and sells it goods for 1,600, which Арча sells on. */
const openGroup = async () => {
  const [cedar, juniper] = [await addEntity(service.admin, { name: "ООО «Кедр»" }), await addKazakh()]
  const version = await openVersion(service.admin, [cedar, juniper])
  const russian: Array<Entry> = [
    ["51", "80", 10_000, "opening"],
    ["58.01 ТОО «Арча»", "51", 1440, "opening"],
    ["58.03 ТОО «Арча»", "51", 1700],
    ["62.01 ТОО «Арча»", "90.01", 1600],
    ["51", "62.01 ТОО «Арча»", 1600],
    ["90.09", "99", 1600]
  ]
  const kazakh: Array<Entry> = [
    ["1030", "5030", 10_000, "opening"],
    ["2410", "1030", 4000, "opening"],
    ["1030", "3010 ООО «Кедр»", 10_000],
    ["7010", "3310 ООО «Кедр»", 10_000],
    ["3310 ООО «Кедр»", "1030", 10_000],
    ["1030", "6010", 15_000]
  ]
  await version.add(cedar, ...allReports(posted(russian)))
  await version.add(juniper, ...allReports(posted(kazakh)))
  return { ...version, cedar, juniper }
}

it("carries capital and earlier earnings at their amounts, and the rest is FX", async () => {
  const entity = await addKazakh()
  const before = await openVersion(service.admin, [entity], { ...Q2, currency: "RUB" })
  const earned: Array<Entry> = [
    ["1030", "5030", 10e6, "opening"],
    ["1030", "6010", 5e6]
  ]
  await before.add(entity, { period: "2 квартал 2025 г.", rows: posted(earned) })
  await ok(setRates(before, { units: 1, opening: "0.18", average: "0.17", closing: "0.2" }))
  await ok(before.verify())

  const version = await openVersion(service.admin, [entity], { ...Q3, currency: "RUB" })
  const books: Array<Entry> = [
    ["1030", "5030", 10e6, "opening"],
    ["1030", "6010", 5e6, "opening"],
    ["1030", "6010", 3e6]
  ]
  await version.add(entity, { rows: posted(books) })
  const rates = await ok(setRates(version, { units: 100, average: "16", closing: "17" }))
  expect(rates).toMatchObject({ opening: "20.0000", previous_closing: "20.0000" })

  const statements = await version.read("statements")
  const { opening, closing, period } = figuresOf(statements)
  expect(closing).toMatchObject({ 1310: "1800000.00", 1370: "1330000.00", FX: "-70000.00", 1300: "3060000.00" })
  expect([opening, period["2400"]]).toEqual([figuresOf(await before.read("statements")).closing, "480000.00"])
  expect(flowsOf(statements)).toMatchObject({
    4100: "480000.00",
    4300: "0.00",
    4490: "-420000.00",
    CF_CHANGE: "60000.00"
  })
  expect((await version.read("readiness")).warnings).toEqual([])
})

it("shows nothing of books whose rate is missing or zero, and names the currency", async () => {
  const version = await openGroup()
  const needed = async () => (await version.read("readiness")).blockers.filter(({ code }) => code === "RATES_NEEDED")
  expect(await needed()).toMatchObject([
    { currency: "KZT", rates: ["opening", "average", "closing"], legal_entity_ids: [version.juniper.id] }
  ])
  await ok(setRates(version, { ...RATES, average: "0.00" }))
  expect(await needed()).toMatchObject([{ currency: "KZT", rates: ["average"] }])
  expect(await version.read("statements")).toMatchObject({ rates_needed: ["KZT"], headline: { cash: "8460.00" } })
  expect((await version.read("intercompany")).pairs).toEqual([])
  expect((await version.verify()).body.code).toBe("VERSION_NOT_READY")

  await ok(setRates(version, RATES))
  expect(await needed()).toEqual([])
  await ok(service.admin.delete(`${version.path}/rates/KZT`))
  expect((await version.read("rates")).items).toMatchObject([{ currency: "KZT", closing: null, is_stored: false }])
  expect((await service.admin.put(`${version.path}/rates/RUB`, RATES)).status).toBe(422)
})

it("closes a Russian owner with a Kazakh subsidiary, and keeps the rates once verified", async () => {
  const version = await openGroup()
  const { admin } = service
  await ok(setRates(version, RATES))
  expect((await version.read("intercompany")).pairs).toMatchObject([
    {
      status: "matched",
      receivable: "1700.00",
      payable: "1700.00",
      turnovers: [{ sold: "1600.00", bought: "1600.00" }]
    }
  ])
  const [sales, investment] = (await version.read("group-entries")).items
  expect([sales, investment]).toMatchObject([{ amount: "1600.00" }, { share: "100.00", needs: "share" }])
  await ok(admin.patch(`${version.path}/group-entries/${investment.id}`, { share: "80" }))

  // Арча has 15,000 of net assets, or 2,550, against 1,800 of capital and 800 of profit: 50 are lost on the rate.
  const statements = await version.read("statements")
  const { closing, period } = figuresOf(statements)
  expect(closing).toMatchObject({ 1150: "680.00", 1170: "0.00", 1250: "12030.00", 1510: "0.00", 1600: "12710.00" })
  expect(closing).toMatchObject({ 1310: "10000.00", 1370: "2240.00", FX: "-40.00", NCI: "510.00", 1700: "12710.00" })
  expect(period).toMatchObject({ 2110: "2400.00", 2120: "0.00", "2400_NCI": "160.00" })
  expect(flowsOf(statements)).toMatchObject({ 4200: "0.00", 4300: "0.00", 4490: "90.00", CF_CHANGE: "2390.00" })
  expect((await version.read("statements/sources?line=1150&column=closing")).contributions).toMatchObject([
    { account_code: "2410", amount: "680.00", original: { currency: "KZT", amount: "4000.00", rate: "17", units: 100 } }
  ])
  const own = await version.read(`statements/sources?line=1310&column=closing&legal_entity_id=${version.juniper.id}`)
  expect(own.amount).toBe("1800.00")

  await ok(version.verify())
  await ok(admin.patch(`/legal-entities/${version.juniper.id}`, { chart: "RU", currency: "RUB" }))
  expect((await setRates(version, RATES)).status).toBe(409)
  expect(figuresOf(await version.read("statements")).closing).toEqual(closing)
  expect((await version.read("rates")).items).toMatchObject([RATES])
  const { lines } = await version.read(`trial-balance/sources?account_code=2400&legal_entity_id=${version.juniper.id}`)
  expect(lines).toMatchObject([{ account_code: "2410", closing_debit: "4000.00" }])

  const book = read(await version.read("export?lang=en"))
  expect(book.SheetNames).toEqual(expect.arrayContaining(["Trial balance RU RUB", "Trial balance KZ KZT"]))
  expect(utils.sheet_to_csv(book.Sheets["Balance sheet"]!)).toContain("RUB for 100 KZT: opening 18")
  expect(utils.sheet_to_csv(book.Sheets["Trial balance KZ KZT"]!)).toContain("Amounts in KZT")
})

it("gives a trial balance for each chart and currency, with adjustments only in the statements' currency", async () => {
  const version = await openGroup()
  await ok(setRates(version, RATES))
  const lines = [
    { account_code: "51", debit: "30.00" },
    { account_code: "2410", credit: "30.00" }
  ]
  await ok(service.admin.post(`${version.path}/adjustments`, { description: "Sold", lines }))
  expect(figuresOf(await version.read("statements")).closing).toMatchObject({ 1150: "650.00", 1250: "12060.00" })

  expect((await service.admin.get(`${version.path}/trial-balance`)).body).toMatchObject({
    code: "MIXED_PERIMETER",
    parts: [
      { chart: "RU", currency: "RUB" },
      { chart: "KZ", currency: "KZT" }
    ]
  })
  const [russian, kazakh] = [
    await version.read("trial-balance?currency=RUB"),
    await version.read("trial-balance?chart=KZ")
  ]
  expect([russian, kazakh].map(({ totals }) => totals.adjustments.turnover_debit)).toEqual(["30.00", "0.00"])
  expect(russian.rows.map(({ account_code }) => account_code)).not.toContain("2410")
  expect([russian, kazakh].flatMap(faultsOf)).toEqual([])
  expect((await service.admin.get(`${version.path}/trial-balance?chart=BY`)).body.code).toBe("VALIDATION_ERROR")
})

it("never reads amounts that were typed in one currency as another", async () => {
  const { admin } = service
  const [cedar, juniper] = [await addEntity(admin), await addKazakh()]
  const lines = [
    { line: "1250", debit: "500.00" },
    { line: "1370", credit: "500.00" }
  ]
  const alone = await openVersion(admin, [juniper], Q2)
  await alone.add(juniper, { period: "2 квартал 2025 г.", rows: posted([["1030", "5030", 100]]) })
  await ok(admin.post(`${alone.path}/adjustments`, { description: "In tenge", lines }))
  const refusals = [
    await admin.patch(alone.path, { legal_entity_ids: [juniper.id, cedar.id] }),
    await admin.patch(`/consolidations/${alone.consolidationId}`, { currency: "RUB" })
  ]
  expect(codesOf(refusals.map(({ body }) => body))).toEqual(["VALIDATION_ERROR", "VALIDATION_ERROR"])
  await ok(alone.verify())

  const group = await openVersion(admin, [cedar, juniper])
  expect((await ok(admin.get(group.path))).previous_version_id).toBeNull()
  expect((await admin.patch(group.path, { previous_version_id: alone.id })).status).toBe(422)
})

it("works the rates out from a table, keeps them when one is refused, and hands them to the next version", async () => {
  const version = await openVersion(service.admin, [await addEntity(service.admin), await addKazakh()])
  const upload = (to: string) => {
    const rows = daysOf({ from: "2025-06-30", to }).map((day) => `${day};100;${day < "2025-08-16" ? "15,5" : "16,5"}`)
    const form = new FormData()
    form.set("file", new File([["Дата;Номинал;Курс", ...rows].join("\n")], "тенге.csv"))
    return setRates(version, form)
  }
  const right = { units: 100, opening: "15.5000", average: "16.0000", closing: "16.5000", file_name: "тенге.csv" }
  expect(await ok(upload("2025-09-30"))).toMatchObject(right)
  expect((await upload("2025-09-17")).body).toMatchObject({ code: "INVALID_RATE_TABLE", date_from: "2025-09-18" })
  const next = await ok(version.addVersion())
  expect((await ok(service.admin.get(`/consolidations/versions/${next.id}/rates`))).items).toMatchObject([right])
})

/** A verified second quarter of a Kazakh company, whose statements are in another currency. */
const closedInSpring = async (entity, currency = "RUB", dates: object = Q2, period = "2 квартал 2025 г.") => {
  const version = await openVersion(service.admin, [entity], { ...dates, currency })
  const books: Array<Entry> = [
    ["1030", "5030", 10_000, "opening"],
    ["1030", "6010", 5000]
  ]
  await version.add(entity, { period, rows: posted(books) })
  await ok(setRates(version, RATES))
  await ok(version.verify())
  const next = async (body: object) => {
    const path = `/consolidations/versions/${(await ok(service.admin.post(`${version.path}/next-period`, body))).id}`
    return { path, read: (route: string) => ok(service.admin.get(`${path}/${route}`)) }
  }
  return { ...version, next }
}

it("shows no carried capital of a company that has no trial balance yet, and says that it is left out", async () => {
  const entity = await addKazakh()
  const spring = await closedInSpring(entity)
  const summer = await spring.next({})
  await ok(setRates(summer, { units: 100, average: "19", closing: "20" }))
  const statements = await summer.read(`statements?compare_with=${spring.id}`)
  expect(new Set(Object.values(figuresOf(statements).closing))).toEqual(new Set(["0.00"]))
  expect([statements, statements.comparison].map((one) => one.trial_balances_needed)).toEqual([[entity.id], []])
  const { Sheets } = read(await summer.read(`export?lang=en&compare_with=${spring.id}`))
  expect(utils.sheet_to_csv(Sheets["Balance sheet"]!)).toContain("they have no trial balance: ТОО «Арча»")
  expect(utils.sheet_to_csv(Sheets["Comparison"]!)).toContain("the changes are not real")
})

it("opens at a known rate only if that is the rate of the day before", async () => {
  const firstHalf = { ...Q2, is_cumulative: true }
  const half = await closedInSpring(await addKazakh(), "RUB", firstHalf, "1 полугодие 2025 г.")
  const openingOf = async (date_from: string, date_to: string) =>
    (await (await half.next({ date_from, date_to })).read("rates")).items[0].opening
  expect(await openingOf("2025-07-01", "2025-09-30")).toBe("17.0000")
  expect(await openingOf("2025-09-01", "2025-09-30")).toBeNull()
  expect(await openingOf("2025-01-01", "2025-09-30")).toBe("18")
})

it("continues the version in its own currency, where the period before was closed in two", async () => {
  const entity = await addKazakh()
  const [inRoubles, inDollars] = [await closedInSpring(entity), await closedInSpring(entity, "USD")]
  const previousIn = async (currency: string) =>
    (await ok(service.admin.get((await openVersion(service.admin, [entity], { ...Q3, currency })).path)))
      .previous_version_id
  expect([await previousIn("RUB"), await previousIn("USD")]).toEqual([inRoubles.id, inDollars.id])
})

it("keeps a typed opening rate that a table lacks, and warns of a rate that is for other units", async () => {
  const version = await openVersion(service.admin, [await addKazakh()], { ...Q3, currency: "RUB" })
  const warnings = async () => codesOf((await version.read("readiness")).warnings)
  await ok(setRates(version, { ...RATES, average: "0.16" }))
  expect(await warnings()).toEqual(["RATES_FAR_APART"])

  const rows = daysOf({ from: "2025-07-01", to: "2025-09-30" }).map((day) => `${day};1;0,16`)
  const form = new FormData()
  form.set("file", new File([["Дата;Номинал;Курс", ...rows].join("\n")], "тенге.csv"))
  expect(await ok(setRates(version, form))).toMatchObject({ units: 1, opening: "0.1800", average: "0.1600" })
  expect(await warnings()).toEqual([])
})
