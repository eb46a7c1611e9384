const BYTES_PER_PLACE = 8 * 1024 * 1024

interface Sized {
  readonly size: number
}

/** A large file keeps a recognizer busy for longer, so it takes several places. */
const placesOf = ({ size }: Sized): number => Math.max(1, Math.ceil(size / BYTES_PER_PLACE))

/** The waiting jobs that may be sent now. They go strictly in turn, so that small files cannot starve a large one. */
export const admit = <Job extends Sized>(
  waiting: ReadonlyArray<Job>,
  inFlight: ReadonlyArray<Sized>,
  places: number
): ReadonlyArray<Job> => {
  let taken = inFlight.reduce((total, job) => total + placesOf(job), 0)
  const admitted: Array<Job> = []
  for (const job of waiting) {
    if (taken > 0 && taken + placesOf(job) > places) break
    taken += placesOf(job)
    admitted.push(job)
  }
  return admitted
}

export const LONGEST_REPEAT_MS = 10_000

/** The wait before a request is repeated. It is short at first, while the likely cause of silence is a lost message. */
export const repeatAfterMs = (
  job: { readonly sends: number; readonly isAccepted: boolean },
  timeoutMs: number
): number => Math.ceil(Math.min(job.isAccepted ? Infinity : 1000 * 2 ** job.sends, LONGEST_REPEAT_MS, timeoutMs / 4))
