import { setTimeout } from "node:timers/promises"

type Truthy<A> = Exclude<A, false | 0 | "" | null | undefined>

/** Asks until the answer is truthy, and gives it. It needs no Vitest, so the fault run and the benchmarks share it. */
export const until = async <A>(check: () => A | Promise<A>, timeoutMs = 60_000) => {
  const deadline = performance.now() + timeoutMs
  while (performance.now() < deadline) {
    const answer = await check()
    if (answer) return answer as Truthy<A>
    await setTimeout(15)
  }
  throw new Error(`Still false after ${timeoutMs} ms: ${String(check)}`)
}
