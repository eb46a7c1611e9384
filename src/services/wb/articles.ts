import { Effect } from "effect"
import type { SqlError } from "effect/sql"
import type { WbAccountId } from "../../domain/ids.ts"
import type { Line } from "../../domain/wb/line.ts"
import { Database } from "../../layers/database/database.ts"
import { applyWaitingCosts } from "./costs/waiting.ts"

// A line without names still lists its article, but never replaces a name.
const namedOn = (line: Line): string => (line.vendorCode === "" && line.title === "" ? "-infinity" : line.rrDate)

/** Gathers the latest names of the articles in some lines. */
export class ArticleNames {
  readonly #latest = new Map<string, Line>()
  readonly #articleOfBarcode = new Map<string, string>()

  note(line: Line): void {
    if (line.nmId === "0") return
    if (line.sku !== "") this.#articleOfBarcode.set(line.sku, line.nmId)
    const latest = this.#latest.get(line.nmId)
    if (latest === undefined || namedOn(line) > namedOn(latest)) this.#latest.set(line.nmId, line)
  }

  /** Costs that were waiting for these articles take effect. Needs `lockFigures`. */
  save(accountId: WbAccountId): Effect.Effect<void, SqlError.SqlError, Database> {
    const lines = [...this.#latest.values()]
    const all = (field: "nmId" | "vendorCode" | "title" | "brandName" | "subjectName") =>
      lines.map((line) => line[field])
    const barcodes = Array.from(this.#articleOfBarcode, ([barcode, nm_id]) => ({ nm_id, barcode }))
    const articles = lines.map(({ nmId, vendorCode }) => ({ nm_id: nmId, vendor_code: vendorCode }))
    return Database.use((sql) =>
      Effect.andThen(
        sql`
        WITH barcodes AS (
          INSERT INTO wb_barcodes (account_id, barcode, nm_id)
          SELECT ${accountId}::uuid, * FROM unnest(
            ${[...this.#articleOfBarcode.keys()]}::text[], ${[...this.#articleOfBarcode.values()]}::bigint[])
          ON CONFLICT DO NOTHING
        )
        INSERT INTO wb_articles AS known (account_id, nm_id, vendor_code, title, brand_name, subject_name, named_on)
        SELECT ${accountId}::uuid, * FROM unnest(
          ${all("nmId")}::bigint[], ${all("vendorCode")}::text[], ${all("title")}::text[],
          ${all("brandName")}::text[], ${all("subjectName")}::text[], ${lines.map(namedOn)}::date[])
        ON CONFLICT (account_id, nm_id) DO UPDATE
        SET (vendor_code, title, brand_name, subject_name, named_on) =
            (excluded.vendor_code, excluded.title, excluded.brand_name, excluded.subject_name, excluded.named_on)
        WHERE known.named_on <= excluded.named_on AND known IS DISTINCT FROM excluded`,
        applyWaitingCosts(accountId, { articles, barcodes })
      )
    )
  }
}
