import { readdir } from "node:fs/promises"
import { join, relative } from "node:path"
import { trialBalanceFile } from "../../src/demo/trial-balance/file.ts"
import { ok, type ApiClient } from "./client.ts"
import { until } from "./until.ts"

export const uploadFile = (client: ApiClient, bytes: Uint8Array | string, fields: Record<string, string>) =>
  client.upload("/files", "ОСВ.xlsx", bytes, fields)

/** The file, once its current job is final. */
export const settled = (client: ApiClient, fileId: string) =>
  until(async () => {
    const file = await ok(client.get(`/files/${fileId}`))
    return file.status !== "UPLOADED" && file.status !== "PROCESSING" && file
  }, 120_000)

/** Uploads a file that must be recognized, and gives it with its `document_ids`. */
export const recognized = async (client: ApiClient, bytes: Uint8Array | string, fields: Record<string, string>) => {
  const file = await settled(client, (await ok(uploadFile(client, bytes, fields))).id)
  if (file.status !== "RECOGNIZED") throw new Error(`The file was not recognized: ${JSON.stringify(file.current_job)}`)
  return file
}

/** A two-account trial balance. Different amounts give different bytes. */
export const smallTrialBalance = (amount: number, title: object = {}) =>
  trialBalanceFile({
    company: 'ООО "Ромашка"',
    period: "1 квартал 2026 г.",
    rows: [
      { account: "51", name: "Расчетные счета", turnover_debit: `${amount}.00` },
      { account: "80", name: "Уставный капитал", turnover_credit: `${amount}.00` }
    ],
    ...title
  })

/** The keys in a service's folder of objects, and the names of unfinished writes. */
export const storedObjects = async (dataDir: string) => {
  const entries = await readdir(dataDir, { recursive: true, withFileTypes: true })
  return entries
    .filter((entry) => entry.isFile() && /objects|incoming/u.test(relative(dataDir, entry.parentPath)))
    .map((entry) => relative(join(dataDir, "objects"), join(entry.parentPath, entry.name)))
    .toSorted()
}
