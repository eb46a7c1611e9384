import { Effect, Predicate, Stream } from "effect"
import { ProjectionFailed } from "../../domain/wb/imports/errors.ts"
import { moneyFields } from "../../domain/wb/line.ts"

const hasMoney = (row: unknown): boolean =>
  Predicate.isObject(row) && moneyFields.some((field) => Predicate.isNotNullish(row[field]))

/**
 * Fails if rows arrive and none has any money field. A moneyless first row is held back until that is decided; once
 * another row shows money, it goes on to the decoder, which refuses it.
 */
export const requireMoney = <E>(rows: Stream.Stream<unknown, E>): Stream.Stream<unknown, E | ProjectionFailed> =>
  Stream.suspend(() => {
    let moneySeen = false
    let held: ReadonlyArray<unknown> = []
    return rows.pipe(
      Stream.chunks,
      Stream.flatMap((chunk) => {
        if (moneySeen) return Stream.fromArray(chunk)
        moneySeen = chunk.some(hasMoney)
        if (moneySeen) return Stream.fromArray([...held, ...chunk])
        if (held.length === 0) held = [chunk[0]]
        return Stream.empty
      }),
      Stream.onEnd(
        Effect.gen(function* () {
          if (moneySeen || held.length === 0) return
          return yield* new ProjectionFailed({ reason: "no row had any money field" })
        })
      )
    )
  })
