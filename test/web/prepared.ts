import { addEntity, ok } from "../harness/client.ts"
import { settled } from "../harness/files.ts"
import type { Service } from "../harness/service.ts"

/** A consolidation of the first quarter of 2026 with one version. An entity given by name is created. */
export const prepareVersion = async (
  { admin }: Service,
  entities: Array<string | { id: string }>,
  title = "Q1 2026"
) => {
  const entityIds: Array<string> = []
  for (const entity of entities)
    entityIds.push((typeof entity === "string" ? await addEntity(admin, { name: entity }) : entity).id)
  const consolidation = await ok(
    admin.post("/consolidations", { name: title, period_year: 2026, period_quarter: "Q1", is_cumulative: false })
  )
  const version = await ok(admin.post(`/consolidations/${consolidation.id}/versions`, { legal_entity_ids: entityIds }))

  const upload = async (entityIndex: number, bytes: Uint8Array | string, name = "books.xlsx") => {
    const fields = { legal_entity_id: entityIds[entityIndex]!, consolidation_id: consolidation.id }
    return settled(admin, (await ok(admin.upload("/files", name, bytes, fields))).id)
  }
  return {
    entityIds,
    route: `/consolidations/versions/${version.id}`,
    address: `/consolidations/${consolidation.id}/versions/1`,
    upload,
    confirmed: async (...args: Parameters<typeof upload>) => {
      const file = await upload(...args)
      for (const id of file.document_ids) await ok(admin.post(`/documents/${id}/confirm`))
      return file
    }
  }
}
