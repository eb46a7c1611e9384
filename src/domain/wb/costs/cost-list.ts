import { Array as Arr, Result, Schema } from "effect"
import { Day } from "../../calendar.ts"
import { Money, toMoney } from "../../money.ts"
import { type CostListFault, CostListPlace, InvalidCostList, type NewCost, WbId } from "./costs.ts"

/** A row of a cost list. A name is empty where the list has none; `article` may be either kind. */
export const CostRow = Schema.Struct({
  place: CostListPlace,
  nmId: Schema.String,
  vendorCode: Schema.String,
  article: Schema.String,
  unitCost: Schema.NullOr(Money),
  validFrom: Schema.NullOr(Day)
})
export type CostRow = typeof CostRow.Type

export const KnownArticle = Schema.Struct({ nm_id: Schema.String, vendor_code: Schema.String })
export type KnownArticle = typeof KnownArticle.Type

export interface PlacedCost extends NewCost {
  /** Its row in a file, or its path in a JSON request. */
  readonly place: CostListPlace | string
}

const nameOf = (place: PlacedCost["place"]): string =>
  typeof place === "string" ? place : `Row ${place.row}${place.sheet === undefined ? "" : ` of sheet «${place.sheet}»`}`

/** `rest` ends the sentence that the place's name begins. */
export const faultAt = (place: PlacedCost["place"], reason: CostListFault, rest: string): InvalidCostList =>
  new InvalidCostList({ reason, detail: nameOf(place) + rest, ...(typeof place !== "string" && { place }) })

const isNmId = Schema.is(WbId)

/** A spreadsheet may show a long number in groups, or with decimals. */
const asNmId = (text: string): string | undefined => {
  const digits = text.replace(/^'/u, "").replace(/[.,]00?$/u, "")
  const id = /^\d{1,3}(?:[ ,.]\d{3})+$/u.test(digits) ? digits.replace(/\D/gu, "") : digits
  return isNmId(id) ? id : undefined
}

const codeKey = (code: string): string => `code ${code.normalize().toLowerCase().replace(/\s+/gu, " ").trim()}`

/** Finds each row's article, leaving out rows with no cost. */
export const resolveArticles = (
  rows: ReadonlyArray<CostRow>,
  known: ReadonlyArray<KnownArticle>
): Result.Result<Array<PlacedCost>, InvalidCostList> => {
  const ids = new Set(known.map(({ nm_id }) => nm_id))
  const byCode = Arr.groupBy(known, ({ vendor_code }) => codeKey(vendor_code))
  const withCode = (code: string): Array<string> => (byCode[codeKey(code)] ?? []).map(({ nm_id }) => nm_id)
  // Sellers' own articles are often numbers too, so in a column of those an unknown number proves nothing.
  const holdsCodes = rows.some(({ article }) => article !== "" && !ids.has(article) && withCode(article).length > 0)

  const articleOf = ({ place, nmId, vendorCode, article }: CostRow): Result.Result<string, InvalidCostList> => {
    if (nmId !== "")
      return Result.fromNullishOr(asNmId(nmId), () =>
        faultAt(place, "unknown_article", `: «${nmId.slice(0, 60)}» is not a Wildberries article.`)
      )
    const name = article || vendorCode
    const id = article === "" ? undefined : asNmId(article)
    const [match, other] = new Set([...(id !== undefined && ids.has(id) ? [id] : []), ...withCode(name)])
    if (other !== undefined)
      return Result.fail(
        faultAt(
          place,
          "ambiguous_article",
          `: «${name}» fits both ${match} and ${other}. Give it in a column «Артикул WB».`
        )
      )
    return Result.fromNullishOr(match ?? (holdsCodes ? undefined : id), () =>
      faultAt(
        place,
        "unknown_article",
        `: no report of this account has the seller's article «${name.slice(0, 60)}». Correct it, or give Wildberries' article in a column «Артикул WB».`
      )
    )
  }

  return Result.all(
    rows.flatMap(({ unitCost, ...row }) =>
      unitCost === null
        ? []
        : Result.map(articleOf({ ...row, unitCost }), (nm_id) => ({
            place: row.place,
            nm_id,
            unit_cost: unitCost,
            valid_from: row.validFrom
          }))
    )
  )
}

/** A cost may be repeated, as in a list with a row for each size, but not contradicted. */
export const distinctCosts = (costs: ReadonlyArray<PlacedCost>): Result.Result<Array<PlacedCost>, InvalidCostList> => {
  const seen = new Map<string, PlacedCost>()
  for (const cost of costs) {
    const key = `${cost.nm_id} ${cost.valid_from ?? ""}`
    const first = seen.get(key)
    if (first === undefined) seen.set(key, cost)
    else if (toMoney(first.unit_cost) !== toMoney(cost.unit_cost)) {
      return Result.fail(
        faultAt(
          cost.place,
          "contradiction",
          ` gives article ${cost.nm_id} the cost ${cost.unit_cost}. ${nameOf(first.place)} gives it ${first.unit_cost} for the same days. Keep one, or date them apart.`
        )
      )
    }
  }
  return Result.succeed([...seen.values()])
}
