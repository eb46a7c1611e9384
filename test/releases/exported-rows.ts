import { read, utils } from "@e965/xlsx"
import { ok, type ApiClient } from "../harness/client.ts"

/** A version's workbook as text, sheet by sheet and row by row. */
export const exportedRows = async (client: ApiClient, versionId: string) => {
  const { SheetNames, Sheets } = read(await ok(client.get(`/consolidations/versions/${versionId}/export`)))
  return SheetNames.flatMap((name) => [`# ${name}`, ...utils.sheet_to_csv(Sheets[name]!, { FS: "|" }).split("\n")])
}
