// A trial balance adds up only the entities that share a chart of accounts and a currency.
import { Array as Arr, Result, Schema } from "effect"
import { invalidField, type ValidationError } from "../errors.ts"
import { message } from "../language/message.ts"
import { Chart, Currency } from "../legal-entity.ts"
import { Problem } from "../problem.ts"

export const ChartPart = Schema.Struct({ chart: Chart, currency: Schema.String })
export type ChartPart = typeof ChartPart.Type

export const partQuery = {
  chart: Schema.optionalKey(Chart).annotateKey({ description: "Needed where the entities have several." }),
  currency: Schema.optionalKey(Currency).annotateKey({ description: "That of the books, where they have several." })
}
export type PartQuery = Schema.Struct.Type<typeof partQuery>

export class MixedPerimeter extends Problem<MixedPerimeter>()(
  "MixedPerimeter",
  { code: "MIXED_PERIMETER", status: 422, title: "Mixed perimeter" },
  { parts: Schema.Array(ChartPart) }
) {}

export const isSamePart = (a: ChartPart, b: ChartPart): boolean => a.chart === b.chart && a.currency === b.currency

export const partsOf = (entities: ReadonlyArray<ChartPart>): ReadonlyArray<ChartPart> =>
  Arr.dedupeWith(entities, isSamePart).map(({ chart, currency }) => ({ chart, currency }))

const listed = (parts: ReadonlyArray<ChartPart>): string =>
  parts.map(({ chart, currency }) => `chart=${chart}&currency=${currency}`).join(" or ")

/** One code means different things in different charts, and amounts in different currencies do not add up. */
export const choosePart = <Part extends ChartPart>(
  all: ReadonlyArray<Part>,
  { chart, currency }: PartQuery
): Result.Result<Part, MixedPerimeter | ValidationError> => {
  const fitting = all.filter(
    (part) => (chart ?? part.chart) === part.chart && (currency ?? part.currency) === part.currency
  )
  const [only, second] = fitting
  if (only === undefined) {
    const field = chart === undefined || all.some((part) => part.chart === chart) ? "currency" : "chart"
    return Result.fail(
      invalidField(
        field,
        message("NO_SUCH_BOOKS"),
        `no entity of the version keeps such books; ask with ${listed(all)}`
      )
    )
  }
  if (second === undefined) return Result.succeed(only)
  const detail = `The entities differ in chart of accounts or currency, and each has a trial balance of its own. Ask with ${listed(fitting)}.`
  return Result.fail(new MixedPerimeter({ parts: partsOf(fitting), detail }))
}
