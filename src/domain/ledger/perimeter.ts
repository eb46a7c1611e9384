import { Result } from "effect"
import type { LegalEntity } from "../legal-entity.ts"
import { Problem } from "../problem.ts"

export class MixedPerimeter extends Problem<MixedPerimeter>()(
  "MixedPerimeter",
  { code: "MIXED_PERIMETER", status: 422, title: "Mixed perimeter" },
  {}
) {}

const books = ({ name, chart, currency }: LegalEntity): string => `${name} (${chart}, ${currency})`

/** One code means different things in different charts, and amounts in different currencies do not add up. */
export const checkPerimeter = (
  [first, ...others]: ReadonlyArray<LegalEntity>,
  advice = "Leave one of them out of it."
): Result.Result<void, MixedPerimeter> => {
  const odd = others.find(({ chart, currency }) => chart !== first?.chart || currency !== first.currency)
  if (first === undefined || odd === undefined) return Result.void
  return Result.fail(
    new MixedPerimeter({
      detail: `${books(first)} and ${books(odd)} cannot share a version: a perimeter has one chart of accounts and one currency. ${advice}`
    })
  )
}
