import { setTimeout } from "node:timers/promises"
import { trialBalanceFile } from "../../src/demo/trial-balance/file.ts"
import { ok } from "../harness/client.ts"
import { sendFile } from "./accountants.ts"
import type { Ask } from "./client.ts"
import { roubles, type Journal } from "./journal.ts"
import { retryFile } from "./settle.ts"

const QUARTER = { period_year: 2026, period_quarter: "Q1", is_cumulative: true }

/** Corrects one quarter again and again. Each round replaces the books and the name that earlier versions froze. */
export const chiefAccountant = async (ask: Ask, journal: Journal) => {
  const post = (path: string, body: object) => ok(ask.once((api) => api.post(path, body)))
  const { id: legal_entity_id } = await post("/legal-entities", { name: 'ООО "Кедр"' })
  const { id: consolidation_id } = await post("/consolidations", { name: "Отчетность", ...QUARTER })
  let round = 0

  const documentOf = async (fileId: string): Promise<string> => {
    for (; ; await setTimeout(500)) {
      const { status, document_ids, current_job } = await ok(ask((api) => api.get(`/files/${fileId}`)))
      if (status === "RECOGNIZED") return document_ids[0]
      if (current_job.status === "failed") throw new Error(`A good file failed: ${JSON.stringify(current_job)}`)
      if (status === "ERROR") await retryFile(ask, journal, fileId)
    }
  }

  const closeQuarter = async () => {
    const [paidIn, adjusted] = [100_000 + 101 * ++round, round]
    await ok(ask((api) => api.patch(`/legal-entities/${legal_entity_id}`, { name: `ООО "Кедр ${round}"` })))
    const { id } = await post(`/consolidations/${consolidation_id}/versions`, { legal_entity_ids: [legal_entity_id] })
    journal.changes.push({ action: "VERSION_CREATE", objectId: id })
    const path = `/consolidations/versions/${id}`

    const rows = [
      { account: "51", name: "Расчетные счета", turnover_debit: roubles(paidIn) },
      { account: "80", name: "Уставный капитал", turnover_credit: roubles(paidIn) }
    ]
    const bytes = trialBalanceFile({ company: "", period: "1 квартал 2026 г.", rows })
    const documents = [{ lines: 2, turnover: roubles(paidIn) }]
    const fileId = await sendFile(ask, journal, { bytes, documents }, { legal_entity_id, consolidation_id })
    const documentId = await documentOf(fileId)
    await post(`/documents/${documentId}/confirm`, { replace: true })
    journal.changes.push({ action: "DOCUMENT_CONFIRM", objectId: documentId })

    const lines = [
      { account_code: "51", debit: roubles(adjusted) },
      { account_code: "80", credit: roubles(adjusted) }
    ]
    const adjustment = await post(`${path}/adjustments`, { description: "Взнос", lines })
    journal.changes.push({ action: "ADJUSTMENT_CREATE", objectId: adjustment.id })

    const reply = await ask((api) => api.patch(path, { status: "VERIFIED" }))
    // That refusal means that an earlier try got through and its answer was lost.
    if (reply.body.code !== "VERSION_NOT_EDITABLE") await ok(Promise.resolve(reply))
    journal.changes.push({ action: "VERSION_UPDATE", objectId: id, after: { status: "VERIFIED" } })
    const statements = await ok(ask((api) => api.get(`${path}/statements`)))
    const deletion = (await ask((api) => api.delete(`/files/${fileId}`))).body.code
    journal.verified.push({ id, cash: roubles(paidIn + adjusted), statements, deletion })
  }

  return [{ step: closeQuarter, pauses: 12 }]
}
