import { Effect } from "effect"
import { noConnection, refusalIn, type Problem } from "../problems/problem.ts"

const nameIn = (headers: Headers): string =>
  decodeURIComponent(/filename\*=UTF-8''(.+)$/u.exec(headers.get("content-disposition") ?? "")?.[1] ?? "")

const save = (content: Blob, name: string): void => {
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(content), download: name })
  link.click()
  // Nothing tells when the browser has taken the bytes.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000)
}

const received = <A>(read: () => Promise<A>): Effect.Effect<A, Problem> =>
  Effect.tryPromise({ try: read, catch: () => noConnection })

/** Fetches a file and hands it to the browser to save. A plain link would fail without a word to the page. */
export const download = Effect.fnUntraced(function* (url: string) {
  const answer = yield* received(() => fetch(url))
  if (answer.ok) return save(yield* received(() => answer.blob()), nameIn(answer.headers))
  const response = yield* Effect.orElseSucceed(
    received<unknown>(() => answer.json()),
    () => null
  )
  return yield* Effect.fail(refusalIn({ status: answer.status, response }))
})
