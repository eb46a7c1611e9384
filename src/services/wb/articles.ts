import { Effect } from "effect"
import type { SqlError } from "effect/sql"
import type { WbAccountId } from "../../domain/ids.ts"
import type { Line } from "../../domain/wb/report-line.ts"
import { Database } from "../../layers/database/database.ts"

/** Gathers the latest names of the articles in some lines. */
export class ArticleNames {
  readonly #latest = new Map<string, Line>()

  note(line: Line): void {
    if (line.nmId === "0" || (line.vendorCode === "" && line.title === "")) return
    if (line.rrDate > (this.#latest.get(line.nmId)?.rrDate ?? "")) this.#latest.set(line.nmId, line)
  }

  /** Needs `lockFigures`. */
  save(accountId: WbAccountId): Effect.Effect<void, SqlError.SqlError, Database> {
    const lines = [...this.#latest.values()]
    const all = (field: "nmId" | "vendorCode" | "title" | "brandName" | "subjectName" | "rrDate") =>
      lines.map((line) => line[field])
    return Database.use((sql) =>
      Effect.asVoid(sql`
        INSERT INTO wb_articles AS known (account_id, nm_id, vendor_code, title, brand_name, subject_name, named_on)
        SELECT ${accountId}::uuid, * FROM unnest(
          ${all("nmId")}::bigint[], ${all("vendorCode")}::text[], ${all("title")}::text[],
          ${all("brandName")}::text[], ${all("subjectName")}::text[], ${all("rrDate")}::date[])
        ON CONFLICT (account_id, nm_id) DO UPDATE
        SET (vendor_code, title, brand_name, subject_name, named_on) =
            (excluded.vendor_code, excluded.title, excluded.brand_name, excluded.subject_name, excluded.named_on)
        WHERE known.named_on <= excluded.named_on AND known IS DISTINCT FROM excluded`)
    )
  }
}
