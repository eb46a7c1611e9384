// The console's addresses that the first page leads to.

/** The dialogs that `open` can name on a Wildberries screen. */
export type WbDialog = "token" | "import" | "upload" | "no-sales" | "fines"

interface WbQuery {
  readonly account?: string
  readonly from?: string
  readonly to?: string
  readonly week?: string
  readonly open?: WbDialog
  /** The failed import whose file is to be uploaded again. */
  readonly import?: string
}

export const wbAddress = (tab: "" | "reports" | "imports" | "costs" | "accounts", query: WbQuery = {}): string => {
  const search = Object.entries(query).map(([name, value]) => `${name}=${value}`)
  return `/wildberries${tab && `/${tab}`}${search.length > 0 ? "?" : ""}${search.join("&")}`
}

export const versionAddress = (
  { consolidation_id, number }: { readonly consolidation_id: string; readonly number: number },
  tab: "files" | "readiness" | "statements" | "trial-balance"
): string => `/consolidations/${consolidation_id}/versions/${number}/${tab}`
