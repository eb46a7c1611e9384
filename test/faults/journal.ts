/** What the load did and was told, kept outside Svod. The checker holds Svod to it. */
export interface Journal {
  /** By the hash of each file that was ever sent: the documents in it, none for a file that is no trial balance. */
  contents: Map<string, Array<{ lines: number; turnover: string }>>
  uploads: Array<{ fileId: string; sha256: string }>
  /** Every acknowledged change, as the event that it must have left. */
  changes: Array<{ action: string; objectId: string; after?: Record<string, unknown> }>
  imports: Array<{ id: string; accountId: string; monday: string; lines: number; forPay: string }>
  /** How many requests got each status; 0 stands for no answer. */
  statuses: Map<number, number>
}

export const newJournal = (): Journal => ({
  contents: new Map(),
  uploads: [],
  changes: [],
  imports: [],
  statuses: new Map()
})

export const roubles = (kopecks: number) => `${Math.floor(kopecks / 100)}.${String(kopecks % 100).padStart(2, "0")}`
