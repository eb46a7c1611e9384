import type { Stream } from "effect"
import { HttpServerResponse } from "effect/http"
import { XLSX_CONTENT_TYPE } from "../api/workbook.ts"
import type { Caption, Language } from "../domain/language/language.ts"

/** Headers that make a browser save the bytes under their name, and never show or run them. */
const downloadHeaders = (name: string, plainName = name): Record<string, string> => {
  const ascii = plainName.replaceAll(/[^\w .()-]/gu, "_")
  const utf8 = encodeURIComponent(name).replaceAll(/['()*]/gu, (mark) => `%${mark.charCodeAt(0).toString(16)}`)
  return {
    "content-disposition": `attachment; filename="${ascii}"; filename*=UTF-8''${utf8}`,
    "content-security-policy": "default-src 'none'; sandbox"
  }
}

interface OpenedFile<E> {
  readonly name: string
  readonly size: number
  readonly content: Stream.Stream<Uint8Array, E>
}

export const uploadedFileResponse = <E>({
  name,
  size,
  content
}: OpenedFile<E>): HttpServerResponse.HttpServerResponse =>
  HttpServerResponse.stream(content, {
    contentType: "application/octet-stream",
    contentLength: size,
    headers: downloadHeaders(name)
  })

/** A client that reads no UTF-8 name, such as curl, gets the English one. */
export const workbookResponse = (
  name: Caption,
  language: Language,
  bytes: Uint8Array
): HttpServerResponse.HttpServerResponse =>
  HttpServerResponse.uint8Array(bytes, {
    contentType: XLSX_CONTENT_TYPE,
    headers: downloadHeaders(`${name[language]}.xlsx`, `${name.en}.xlsx`)
  })
