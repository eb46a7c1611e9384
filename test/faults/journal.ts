export interface Week {
  accountId: string
  monday: string
  /** Each line as "day amount", sorted. */
  lines: Array<string>
  forPay: string
}

/** What the load did and was told, kept outside Svod. The checker holds Svod to it. */
export interface Journal {
  /** By the hash of each file that was ever sent: the documents in it, none for a file that is no trial balance. */
  contents: Map<string, Array<{ lines: number; turnover: string }>>
  uploads: Array<{ fileId: string; sha256: string }>
  /** Every acknowledged change, as the event that it must have left. */
  changes: Array<{ action: string; objectId: string; after?: Record<string, unknown> }>
  /** Both answers to a request that was sent again with its key after it had succeeded. */
  repeats: Array<{ first: unknown; second: unknown }>
  /** Imports of weekly reports. One from a portal file has its hash. */
  imports: Array<Week & { id: string; sha256?: string }>
  /** What Wildberries had for a week, whose first task it purged if `isTaskLost`. */
  storage: Array<{ accountId: string; sellerId: string; monday: string; amount: string; isTaskLost: boolean }>
  /** A week's summary while only its daily reports had come. */
  dailies: Array<{ monday: string; forPay: string; shown: { for_pay: string; provisional_from: string | null } }>
  /** The cash in a version's books, its statements when just verified, and the answer to deleting its file. */
  verified: Array<{ id: string; cash: string; statements: unknown; deletion: string }>
  backups: Array<{ code: number | null; stderr: string; leftovers: Array<string> }>
  /** What readiness answered each time that the disk was full. */
  fullDisks: Array<string>
  /** How many requests got each status; 0 stands for no answer. */
  statuses: Map<number, number>
}

export const newJournal = (): Journal => ({
  contents: new Map(),
  uploads: [],
  changes: [],
  repeats: [],
  imports: [],
  storage: [],
  dailies: [],
  verified: [],
  backups: [],
  fullDisks: [],
  statuses: new Map()
})

const ACTIONS = ["FILE_REPROCESS", "FILE_DELETE", "RECOGNIZED_DATA_EDIT", "DOCUMENT_CONFIRM", "WB_REPORT_FILE_UPLOAD"]

/** The kinds of work that every installation gets, and that this one has not had yet. */
export const missingWork = ({ changes, repeats, verified }: Journal) => [
  ...ACTIONS.filter((kind) => !changes.some(({ action }) => action === kind)),
  ...(repeats.length === 0 ? ["repeated request"] : []),
  ...(verified.length === 0 ? ["verified version"] : [])
]

export const roubles = (kopecks: number) => `${Math.floor(kopecks / 100)}.${String(kopecks % 100).padStart(2, "0")}`

export const total = (kopecks: Array<number>) => roubles(kopecks.reduce((sum, amount) => sum + amount))
