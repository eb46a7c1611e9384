import { Result, Schema } from "effect"
import { Day } from "../../calendar.ts"
import { excerpt } from "../../language/excerpt.ts"
import { type Message, message } from "../../language/message.ts"
import { inEnglish } from "../../language/wording.ts"
import { Money, toMoney } from "../../money.ts"
import { explained } from "../../problem.ts"
import { nameOfRow, RowPlace } from "../row-place.ts"
import { type Catalogue, codeKey } from "./catalogue.ts"
import { asNmId, type CostListFault, InvalidCostList, type NewCost, withoutGrouping } from "./costs.ts"

/** A row of a cost list. A code is empty where the list has none; `article` may be of any kind. */
export const CostRow = Schema.Struct({
  /** Its row in a file, or its index among the items of a JSON request. */
  place: Schema.Union([RowPlace, Schema.Int]),
  nmId: Schema.String,
  vendorCode: Schema.String,
  article: Schema.String,
  barcode: Schema.String,
  unitCost: Schema.NullOr(Money),
  validFrom: Schema.NullOr(Day)
})
export type CostRow = typeof CostRow.Type

export const rowOfItem = (item: NewCost, index: number): CostRow => ({
  place: index,
  nmId: item.nm_id,
  vendorCode: "",
  article: "",
  barcode: item.barcode ?? "",
  unitCost: toMoney(item.unit_cost),
  validFrom: item.valid_from ?? null
})

/** What a cost is for. With no `nm_id` it waits for a report to name its `vendor_code` or its barcode. */
export interface Goods {
  readonly nm_id: string | null
  readonly barcode: string
  readonly vendor_code: string
  /** The code as a number, where the list does not say whose article it is. */
  readonly possible_nm_id: string | null
}

export interface Cost extends Goods {
  readonly valid_from: Day | null
  readonly unit_cost: Money
}

export interface PlacedCost extends Cost {
  readonly place: CostRow["place"]
}

/** Costs with the same key replace one another. */
export const costKey = ({
  nm_id,
  vendor_code,
  barcode,
  valid_from
}: Omit<Cost, "unit_cost" | "possible_nm_id">): string =>
  `${valid_from} ${barcode} ${nm_id ?? `code ${codeKey(vendor_code)}`}`

const nameOf = (place: CostRow["place"]): Message =>
  typeof place === "number" ? message("PLACE_ITEM", { number: place + 1 }) : nameOfRow(place)

export const faultAt = (place: CostRow["place"], reason: CostListFault, explanation: Message): InvalidCostList =>
  typeof place === "number"
    ? new InvalidCostList({ reason, explanation, detail: `${inEnglish(explanation)} See items.${place}.` })
    : new InvalidCostList({ reason, place, ...explained(explanation) })

/** The articles that all the known codes fit. Undefined if no code is known, and empty if they disagree. */
const commonTo = (...matches: ReadonlyArray<ReadonlyArray<string>>): Array<string> | undefined => {
  const [first, ...others] = matches.filter((ids) => ids.length > 0)
  return first && [...new Set(first)].filter((id) => others.every((ids) => ids.includes(id)))
}

const ofArticle = (nm_id: string, barcode: string): Goods => ({ nm_id, barcode, vendor_code: "", possible_nm_id: null })

/** The article of a waiting cost, once these codes tell it beyond doubt. */
export const awaitedArticle = (waiting: Goods, known: Catalogue): string | undefined => {
  const { vendor_code, barcode, possible_nm_id: id } = waiting
  const byCode = [...known.withCode(vendor_code), ...(id !== null && known.has(id) ? [id] : [])]
  const [match, other] = commonTo(byCode, known.withBarcode(barcode)) ?? []
  return other === undefined ? match : undefined
}

/**
 * Finds each row's article in one account, leaving out rows with no cost. `everywhere` also has the other accounts that
 * get the list, in which the same seller's article has another number.
 */
export const resolveArticles = (
  rows: ReadonlyArray<CostRow>,
  known: Catalogue,
  everywhere: Catalogue = known
): Result.Result<Array<PlacedCost>, InvalidCostList> => {
  // Sellers' own articles are often numbers too, so an unknown number is judged by the rest of its column.
  const holdsCodes = rows.some(({ article }) => !known.has(article) && known.withCode(article).length > 0)
  const holdsIds = !holdsCodes && rows.some(({ article }) => everywhere.has(asNmId(article) ?? ""))

  const goodsOf = ({ place, nmId, vendorCode, article, barcode }: CostRow): Result.Result<Goods, InvalidCostList> => {
    const refuse = (reason: CostListFault, explanation: Message) => Result.fail(faultAt(place, reason, explanation))
    const disagreement = () => {
      const codes = [nmId, article, vendorCode, barcode]
        .filter((code) => code !== "")
        .map((code) => `«${excerpt(code)}»`)
      return refuse("codes_disagree", message("COSTS_CODES_DISAGREE", { place: nameOf(place), codes }))
    }
    const withId = (id: string, code: string) =>
      commonTo([id], everywhere.withCode(code), everywhere.withBarcode(barcode))?.length === 0
        ? disagreement()
        : Result.succeed(ofArticle(id, barcode))

    if (nmId !== "") {
      const id = asNmId(nmId)
      if (id === undefined) {
        return refuse(
          "unknown_article",
          message("COSTS_NOT_WB_ARTICLE", { place: nameOf(place), value: excerpt(nmId) })
        )
      }
      return withId(id, vendorCode || (article === id ? "" : article))
    }

    const id = asNmId(article)
    const byArticle = [...(id !== undefined && known.has(id) ? [id] : []), ...known.withCode(article)]
    const articleAsBarcode = withoutGrouping(article)
    if (byArticle.length === 0 && barcode === "" && everywhere.withBarcode(articleAsBarcode).length > 0) {
      return goodsOf({
        place,
        nmId,
        vendorCode,
        article: "",
        barcode: articleAsBarcode,
        unitCost: null,
        validFrom: null
      })
    }
    if (id !== undefined && holdsIds && byArticle.length === 0) return withId(id, vendorCode)

    const matches = commonTo(byArticle, known.withCode(vendorCode), known.withBarcode(barcode))
    if (matches === undefined) {
      const possible_nm_id = holdsCodes ? null : (id ?? null)
      return Result.succeed({ nm_id: null, barcode, vendor_code: vendorCode || article, possible_nm_id })
    }
    const [match, other] = matches
    if (match === undefined) return disagreement()
    if (other === undefined) return Result.succeed(ofArticle(match, barcode))
    const value = excerpt(article || vendorCode || barcode)
    return refuse(
      "ambiguous_article",
      message("COSTS_AMBIGUOUS_ARTICLE", { place: nameOf(place), value, first: match, second: other })
    )
  }

  return Result.all(
    rows.flatMap((row) => {
      const { place, unitCost: unit_cost, validFrom: valid_from } = row
      return unit_cost === null ? [] : Result.map(goodsOf(row), (goods) => ({ ...goods, place, unit_cost, valid_from }))
    })
  )
}

/** A cost may be repeated, as in a list with a row for each size, but not contradicted. */
export const distinctCosts = (costs: ReadonlyArray<PlacedCost>): Result.Result<Array<PlacedCost>, InvalidCostList> => {
  const seen = new Map<string, PlacedCost>()
  for (const cost of costs) {
    const first = seen.get(costKey(cost))
    if (first === undefined) seen.set(costKey(cost), cost)
    else if (first.unit_cost !== cost.unit_cost) {
      const explanation = message(cost.barcode === "" ? "COSTS_TWO_FOR_ARTICLE" : "COSTS_TWO_FOR_BARCODE", {
        code: cost.barcode || (cost.nm_id ?? `«${excerpt(cost.vendor_code)}»`),
        place: nameOf(cost.place),
        cost: cost.unit_cost,
        other_place: nameOf(first.place),
        other_cost: first.unit_cost
      })
      return Result.fail(faultAt(cost.place, "contradiction", explanation))
    }
  }
  return Result.succeed([...seen.values()])
}
