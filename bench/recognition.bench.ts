import { execFileSync } from "node:child_process"
import * as XLSX from "@e965/xlsx"
import { Effect, ManagedRuntime } from "effect"
import { FileReader } from "../src/layers/file-reader/file-reader.ts"
import { alternate, type Benchmark, type Figure, millisecondsOf } from "./measure.ts"
import { fileOf } from "./trial-balance-file.ts"

const SIZES = [8_000, 80_000]
const MAX_RATIO = 1.5
/** Ten times the rows may cost this much more before the growth counts as faster than linear. */
const MAX_GROWTH = 13

/** How far reading raises the peak memory of a fresh process, in MB. */
const memoryFor = (bytes: Uint8Array): number =>
  Number(execFileSync(process.execPath, [`${import.meta.dirname}/recognition-memory.ts`], { input: bytes }))

const growth = (measure: string, [small, large]: ReadonlyArray<number>): Figure => ({
  measure,
  result: `${(large! / small!).toFixed(1)} times`,
  target: { text: `at most ${MAX_GROWTH}`, isMet: large! / small! <= MAX_GROWTH }
})

const benchmark: Benchmark = async () => {
  await using runtime = ManagedRuntime.make(FileReader.layer)
  const figures: Array<Figure> = []
  const times: Array<number> = []
  const memory: Array<number> = []

  for (const rows of SIZES) {
    const bytes = fileOf(rows)
    const recognize = async (): Promise<void> => {
      const [document] = await runtime.runPromise(
        Effect.flatMap(FileReader, (reader) => reader.readTrialBalances(bytes))
      )
      if (document?.lines.length !== rows + 2 || document.issues.length > 0) throw new Error("The file was misread")
    }
    const open = (): unknown => XLSX.read(bytes, { dense: true })
    await recognize()
    open()
    const { library, svod } = await alternate(5, {
      library: () => millisecondsOf(open),
      svod: () => millisecondsOf(recognize)
    })
    times.push(svod)
    memory.push(memoryFor(bytes))
    const size = `${rows.toLocaleString("en")} rows`
    figures.push(
      {
        measure: `${size}: recognition against SheetJS opening the file`,
        result: `${(svod / library).toFixed(2)} times (${Math.round(svod)} ms against ${Math.round(library)} ms)`,
        target: { text: `at most ${MAX_RATIO}`, isMet: svod / library <= MAX_RATIO }
      },
      { measure: `${size}: rise in peak memory`, result: `${memory.at(-1)} MB` }
    )
  }
  return [...figures, growth("Time for ten times the rows", times), growth("Memory for ten times the rows", memory)]
}

export default benchmark
