import { describe, expect, it } from "vitest"
import { companyFinder, namesCompany } from "../../../src/domain/ledger/company-name.ts"

const company = (name: string, aliases: Array<string> = [], tax_id: string | null = null) => ({ name, aliases, tax_id })

describe("a printed company name", () => {
  const birch = company("ООО «Берёзовая роща»", ["Роща-Опт"], "7700000017")

  it.each([
    'ООО "Берёзовая роща"',
    "Березовая Роща ООО",
    "БЕРЕЗОВАЯ\u00A0 РОЩА, ооо",
    "ООО«Березоваяроща»",
    "Березовая роща (ООО)",
    "Общество с ограниченной ответственностью “Березовая роща”",
    "OOO Березовая роща",
    "Березовая роща",
    "ОOО Бepeзoвaя poщa",
    "LLC Березовая роща",
    'ООО "Березовая роща" с обособленными подразделениями',
    "Березовая роща ООО (с обособл. подразделениями)",
    "ООО «Березовая роща», включая филиалы",
    "Роща – Опт ООО",
    "7700000017",
    "Покупатель 12345678, ИНН 7700000017"
  ])("matches as %s", (printed) => expect(namesCompany(printed, birch)).toBe(true))

  it.each([
    "АО Березовая роща",
    "Березовая роща ИП",
    "ТОО Роща-Опт",
    "ООО Березовая роща 2",
    "ООО Березовая",
    "ООО Березовая с обособленными подразделениями",
    "Обособленное подразделение ООО Березовая роща",
    "ООО",
    "",
    "ИНН 177000000170"
  ])("does not match as %s", (printed) => expect(namesCompany(printed, birch)).toBe(false))

  it("means nobody when it has no legal form and fits two companies", () => {
    const [limited, joint] = [company("ООО Клён"), company("АО Клён")]
    const find = companyFinder([limited, joint])
    expect(find("Клен")).toBeUndefined()
    expect(find("Клен АО")).toBe(joint)
  })

  it("is settled by an alias without a legal form", () => {
    const limited = company("ООО Клён", ["Клён"])
    expect(companyFinder([limited, company("АО Клён")])("Клен")).toBe(limited)
  })

  it("matches a company that was entered without a legal form", () =>
    expect(namesCompany("ТОО «Клён»", company("Клён"))).toBe(true))
})
