/** One line of the report. */
export interface Figure {
  readonly measure: string
  readonly result: string
  /** Absent for a figure that is only reported. */
  readonly target?: { readonly text: string; readonly isMet: boolean }
}

/** What every `*.bench.ts` file exports by default. */
export type Benchmark = () => Promise<ReadonlyArray<Figure>>

/** `BENCH_SCALE=0.01` tries the largest measures quickly. The targets are for the full size. */
export const SCALE = Number(process.env["BENCH_SCALE"] ?? 1)

export const percentile = (values: ReadonlyArray<number>, share: number): number => {
  const value = values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1]
  if (value === undefined) throw new Error("Nothing was measured")
  return value
}

export const median = (values: ReadonlyArray<number>): number => percentile(values, 0.5)

export const millisecondsOf = async (work: () => unknown): Promise<number> => {
  const start = performance.now()
  await work()
  return performance.now() - start
}

/** Runs the contenders in turn, round after round, so that a busy moment hits all alike. Gives each one's median. */
export const alternate = async <Name extends string>(
  rounds: number,
  contenders: Record<Name, () => Promise<number>>
): Promise<Record<Name, number>> => {
  const names = Object.keys(contenders) as Array<Name>
  const results = names.map((): Array<number> => [])
  for (let round = 0; round < rounds; round++) {
    for (const [index, name] of names.entries()) results[index]!.push(await contenders[name]())
  }
  return Object.fromEntries(names.map((name, index) => [name, median(results[index]!)])) as Record<Name, number>
}
