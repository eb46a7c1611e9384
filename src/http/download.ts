import { HttpServerResponse } from "effect/http"
import { XLSX_CONTENT_TYPE } from "../api/workbook.ts"

/** Headers that make a browser save the bytes under their name, and never show or run them. */
export const downloadHeaders = (name: string): Record<string, string> => {
  const ascii = name.replaceAll(/[^\w .()-]/gu, "_")
  const utf8 = encodeURIComponent(name).replaceAll(/['()*]/gu, (mark) => `%${mark.charCodeAt(0).toString(16)}`)
  return {
    "content-disposition": `attachment; filename="${ascii}"; filename*=UTF-8''${utf8}`,
    "content-security-policy": "default-src 'none'; sandbox"
  }
}

export const workbookResponse = (name: string, bytes: Uint8Array): HttpServerResponse.HttpServerResponse =>
  HttpServerResponse.uint8Array(bytes, { contentType: XLSX_CONTENT_TYPE, headers: downloadHeaders(`${name}.xlsx`) })
