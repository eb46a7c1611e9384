import { ACCOUNT, CONTRACT, COUNTERPARTY, type Header, PERIOD } from "./header.ts"
import type { Title } from "./title.ts"

export interface DetailNames {
  readonly counterparty: string | null
  readonly contract: string | null
}

/** The dimension of a row, from its depth in its branch of details and its height above the leaves. */
export type DimensionAt = (depth: number, height: number) => string | undefined

/** The levels below the accounts, from the top down. */
export const detailDimensions = (header: Header, title: Title): ReadonlyArray<string> => {
  const details = (captions: ReadonlyArray<string>): ReadonlyArray<string> =>
    captions.filter((caption) => !ACCOUNT.test(caption) && !PERIOD.test(caption))
  return details(details(header.dimensions).length > 0 ? header.dimensions : title.dimensions)
}

/** Levels that only some subaccounts have. */
const OPTIONAL = [/^валюта/u, /подразделени/u]

export const isOptionalDimension = (caption: string): boolean => OPTIONAL.some((optional) => optional.test(caption))

/**
 * A branch taller than the header's list has a catalogue's folders in it, and is matched from its leaves up. A shorter
 * one belongs to a subaccount that is not kept by currency or division.
 */
export const dimensionsOfBranch = (dimensions: ReadonlyArray<string>, branchHeight: number): DimensionAt => {
  if (branchHeight > dimensions.length) return (_, height) => dimensions[dimensions.length - height]
  const printed = OPTIONAL.reduce(
    (list, optional) => (list.length > branchHeight ? list.filter((caption) => !optional.test(caption)) : list),
    dimensions
  )
  return (depth) => printed[depth]
}

/** 1C prints `<...>` for a detail that was left empty. */
export const detailName = (text: string): string | null => (/^(?:<?(?:\.\.\.|…)>?|<>|)$/u.test(text) ? null : text)

/** A caption such as «Контрагенты, ИНН» puts several values in one cell. */
export const withDetail = (above: DetailNames, dimension: string | undefined, label: string): DetailNames => {
  const valueOf = (caption: RegExp): string | null | undefined => {
    if (dimension === undefined) return undefined
    if (!dimension.includes(", ")) return caption.test(dimension) ? detailName(label) : undefined
    const captions = dimension.split(", ")
    const at = captions.findIndex((text) => caption.test(text))
    if (at < 0) return undefined
    const values = label.split(", ")
    return detailName(values.slice(at, at === captions.length - 1 ? undefined : at + 1).join(", "))
  }
  return { counterparty: valueOf(COUNTERPARTY) ?? above.counterparty, contract: valueOf(CONTRACT) ?? above.contract }
}
