import { mkdtempSync, rmSync, writeFileSync } from "node:fs"
import { tmpdir } from "node:os"
import { join } from "node:path"
import { afterAll, expect, test } from "vitest"
import { trialBalanceFile } from "../../src/demo/trial-balance/file.ts"
import { readAll } from "../formats/trial-balance/reading.ts"
import { runSvod } from "../harness/process.ts"

const folder = mkdtempSync(join(tmpdir(), "svod-inspect-"))
afterAll(() => rmSync(folder, { recursive: true }))

const saved = (name: string, bytes: Uint8Array | string) => {
  writeFileSync(join(folder, name), bytes)
  return join(folder, name)
}

const report = trialBalanceFile({
  company: "ООО «Лютик»",
  period: "01.05.2025 - 20.05.2025",
  account: "51",
  rows: [{ account: "51", turnover_debit: "1200.50" }]
})

test("prints a trial balance for a person, or as JSON, whatever the file is called", async () => {
  const file = saved("осв за май.pdf", report)
  const text = await runSvod(["inspect", file])
  expect(text).toMatchObject({ code: 0, stderr: "" })
  expect(text.stdout).toMatch(/account 51.*ООО «Лютик».*Turnover +1200\.50 +0\.00.*PERIOD_NOT_A_QUARTER, row 2/su)
  expect(JSON.parse((await runSvod(["inspect", file, "--json"])).stdout)).toEqual({ documents: await readAll(report) })
})

test.each([
  ["a PDF", () => saved("report.xlsx", "%PDF-1.7"), /^UNSUPPORTED_FORMAT: .*PDF.*\n$/u],
  ["a missing file", () => join(folder, "missing.xlsx"), /^Cannot read .*missing\.xlsx.*\n$/u]
])("exits with 1 and one line for %s", async (_, file, line) => {
  expect(await runSvod(["inspect", file()])).toEqual({ code: 1, stdout: "", stderr: expect.stringMatching(line) })
})

test("--json gives the cause of a failure as a code with its fields", async () => {
  const { code, stdout } = await runSvod(["inspect", saved("scan.xlsx", "%PDF-1.7"), "--json"])
  expect([code, JSON.parse(stdout)]).toMatchObject([
    1,
    { error_code: "UNSUPPORTED_FORMAT", error_explanation: { code: "FILE_IS_PDF" } }
  ])
})
