import { expect, test } from "vitest"
import { trialBalanceFile } from "../../src/demo/trial-balance/file.ts"

const rows = [
  { account: "60.01", counterparty: "Клевер", contract: "№ 1", opening_credit: "1500", turnover_debit: "200" },
  { account: "60.01", counterparty: "Клевер", contract: "№ 2", opening_debit: "500" },
  { account: "51", opening_debit: "1000", turnover_credit: "200" }
]

const printed = (account?: string) =>
  new TextDecoder()
    .decode(
      trialBalanceFile(
        { company: "Лютик", period: "2025 г.", rows, layout: { names: "none" }, ...(account && { account }) },
        "txt"
      )
    )
    .replaceAll("\t", "|")
    .replaceAll("\u00a0", " ")
    .trimEnd()
    .split("\r\n")

test("an account's report nets its parents, and works out closing balances", () => {
  expect(printed("60").slice(-6)).toEqual([
    "60||1 000,00|200,00|||800,00",
    "  60.01||1 000,00|200,00|||800,00",
    "    Клевер||1 000,00|200,00|||800,00",
    "      № 1||1 500,00|200,00|||1 300,00",
    "      № 2|500,00||||500,00|",
    "Итого||1 000,00|200,00|||800,00"
  ])
})

test("the company's report has every account and no details", () => {
  expect(printed().slice(-4)).toEqual([
    "51|1 000,00|||200,00|800,00|",
    "60||1 000,00|200,00|||800,00",
    "  60.01||1 000,00|200,00|||800,00",
    "Итого|1 000,00|1 000,00|200,00|200,00|800,00|800,00"
  ])
})
