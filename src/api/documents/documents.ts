import { HttpApiEndpoint, HttpApiGroup, OpenApi } from "effect/http-api"
import { Document, DocumentLine, documentQuery } from "../../domain/documents/document.ts"
import { NotFound } from "../../domain/errors.ts"
import { DocumentId } from "../../domain/ids.ts"
import { Page, pageQuery } from "../../domain/page.ts"
import { parameterErrors } from "../conventions.ts"

const params = { id: DocumentId }
const error = [...parameterErrors, NotFound] as const

export const documentsApi = HttpApiGroup.make("documents")
  .add(
    HttpApiEndpoint.get("list", "/documents", {
      query: documentQuery,
      success: Page(Document),
      error: parameterErrors
    }).annotate(OpenApi.Summary, "List recognized trial balances, newest first"),
    HttpApiEndpoint.get("get", "/documents/:id", { params, success: Document, error }).annotate(
      OpenApi.Summary,
      "Read a document"
    ),
    HttpApiEndpoint.get("lines", "/documents/:id/lines", {
      params,
      query: pageQuery,
      success: Page(DocumentLine),
      error
    }).annotate(OpenApi.Summary, "List a document's lines, parents before their children")
  )
  .annotate(OpenApi.Title, "Documents")
