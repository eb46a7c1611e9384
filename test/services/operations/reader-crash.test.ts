import { randomBytes } from "node:crypto"
import { expect, test } from "vitest"
import { problemOf } from "../../../web/problems/problem.ts"
import { addEntity, ok } from "../../harness/client.ts"
import { settled, smallTrialBalance, uploadFile } from "../../harness/files.ts"
import { archive, openAccount, storage, workbook } from "../../harness/profit.ts"
import { withReaderKilled } from "../../harness/readers.ts"
import { until } from "../../harness/until.ts"
import { useWildberries } from "../../harness/wildberries.ts"

const wildberries = useWildberries({ env: { IMPORT_BACKOFF_MS: "600000" } })

test("a crash of the reader blames no file, and each is read at the next try", async () => {
  const { admin } = wildberries.service
  const account = await openAccount(wildberries)
  const report = await workbook([storage(1)])
  const requests = [
    () => admin.upload("/files/title", "ОСВ.xlsx", smallTrialBalance(1)),
    () => admin.upload(`/wb/accounts/${account.id}/costs`, "costs.csv", "nm_id;unit_cost\n501;10"),
    () => account.send(report)
  ]
  for (const send of requests) {
    const { status, body } = await withReaderKilled("SIGKILL", send)
    expect([status, problemOf(body).explanation.code]).toEqual([503, "READER_CRASHED"])
  }

  const legal_entity_id = (await addEntity(admin)).id
  const file = await withReaderKilled("SIGKILL", async () =>
    settled(admin, (await ok(uploadFile(admin, smallTrialBalance(2), { legal_entity_id }))).id)
  )
  expect(file).toMatchObject({ status: "ERROR", current_job: { error_code: "RECOGNIZER_ERROR" } })

  // Too large to be checked before the answer, so only its import reads it.
  const large = await archive({ "report.xlsx": report, "filler.bin": randomBytes(2_200_000) })
  const job = await withReaderKilled("SIGKILL", async () => {
    const { id } = await ok(account.send(large))
    return until(() => ok(admin.get(`/wb/imports/${id}`)).then((now) => now.error_code !== null && now))
  })
  expect(job).toMatchObject({ error_code: "READER_CRASHED", finished_at: null })

  await ok(admin.post(`/files/${file.id}/retry`))
  expect(await settled(admin, file.id)).toMatchObject({ status: "RECOGNIZED" })
  for (const send of requests) await ok(send())
})
