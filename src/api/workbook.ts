import { Schema } from "effect"
import { HttpApiSchema } from "effect/http-api"
import { Language } from "../domain/language/language.ts"

export const XLSX_CONTENT_TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"

export const Workbook = Schema.Uint8Array.pipe(HttpApiSchema.asUint8Array({ contentType: XLSX_CONTENT_TYPE }))

export const languageQuery = {
  lang: Schema.optionalKey(Language.annotate({ description: "Of the captions; ru by default" }))
}
