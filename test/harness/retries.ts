import { receiveReply } from "../../src/services/documents/recognition/apply-reply.ts"
import { booksFile, openBooks, versionPath } from "./books.ts"
import { ok } from "./client.ts"
import { uploadFile } from "./files.ts"
import { startService, type Service } from "./service.ts"

/** Books on a service with no background fibers, where the test answers for the recognizer. */
export const openFailingBooks = async (service: Service) => {
  const { admin } = service
  const books = await openBooks(service)
  const file = (id: string) => ok(admin.get(`/files/${id}`))

  const reportFailure = (job_id: string) => {
    const failure = { status: "failed", error_code: "OUT_OF_MEMORY", error_message: "Try again." }
    const sender = { message_id: crypto.randomUUID(), schema_version: 1, recognizer: "stand-in", duration_ms: 7 }
    return service.run(receiveReply(JSON.stringify({ job_id, ...failure, ...sender })))
  }
  const fail = async (id: string) => {
    await reportFailure((await file(id)).current_job.id)
    return file(id)
  }
  const queued = ({ of = books.entity, within = books.consolidation } = {}) =>
    ok(
      uploadFile(admin, booksFile(of.name), { legal_entity_id: of.id, ...(within && { consolidation_id: within.id }) })
    )
  const failed = async (options?) => fail((await queued(options)).id)
  const retry = (id: string) => admin.post(`/files/${id}/retry`)

  /** Runs work while a replica with all its fibers recognizes what is uploaded. */
  const recognizing = async <A>(work: () => Promise<A>) => {
    await using _ = await startService({ env: service.env })
    return await work()
  }

  return {
    ...books,
    file,
    reportFailure,
    fail,
    queued,
    failed,
    retry,
    recognizing,
    exhausted: async () => {
      const { id } = await failed()
      for (const _ of [2, 3]) await ok(retry(id)).then(() => fail(id))
      return file(id)
    },
    retryAll: (version, client = admin) => client.post(`${versionPath(version)}/files/retry`),
    attempts: async (id: string) => (await ok(admin.get(`/files/${id}/jobs`))).items.map(({ attempt }) => attempt)
  }
}
