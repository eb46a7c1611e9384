import { Schema } from "effect"

export const KnownArticle = Schema.Struct({ nm_id: Schema.String, vendor_code: Schema.String })
export const KnownBarcode = Schema.Struct({ nm_id: Schema.String, barcode: Schema.String })

/** What reports have named. */
export interface KnownCodes {
  readonly articles: ReadonlyArray<typeof KnownArticle.Type>
  readonly barcodes: ReadonlyArray<typeof KnownBarcode.Type>
}

/** Finds Wildberries' articles by any of their codes. */
export interface Catalogue {
  readonly has: (nmId: string) => boolean
  readonly withCode: (vendorCode: string) => ReadonlyArray<string>
  readonly withBarcode: (barcode: string) => ReadonlyArray<string>
}

/** The form in which two texts that people type are compared. */
export const codeKey = (code: string): string =>
  code
    .normalize()
    .toLowerCase()
    .replace(/\p{Cf}/gu, "")
    .replace(/\s+/gu, " ")
    .trim()

export const catalogueOf = ({ articles, barcodes }: KnownCodes): Catalogue => {
  const ids = new Set(articles.map(({ nm_id }) => nm_id))
  const byCode = new Map<string, Array<string>>()
  const byBarcode = new Map<string, Array<string>>()
  const add = (index: typeof byCode, key: string, nmId: string): void => {
    if (key !== "") index.set(key, [...(index.get(key) ?? []), nmId])
  }
  for (const { nm_id, vendor_code } of articles) add(byCode, codeKey(vendor_code), nm_id)
  for (const { nm_id, barcode } of barcodes) add(byBarcode, barcode, nm_id)
  return {
    has: (nmId) => ids.has(nmId),
    withCode: (code) => byCode.get(codeKey(code)) ?? [],
    withBarcode: (barcode) => byBarcode.get(barcode) ?? []
  }
}

/** Several accounts' catalogues as one. */
export const joinCatalogues = (catalogues: ReadonlyArray<Catalogue>): Catalogue => ({
  has: (nmId) => catalogues.some(({ has }) => has(nmId)),
  withCode: (code) => catalogues.flatMap(({ withCode }) => withCode(code)),
  withBarcode: (barcode) => catalogues.flatMap(({ withBarcode }) => withBarcode(barcode))
})
