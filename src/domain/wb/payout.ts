import { Decimal, sum } from "../money.ts"

const charges = ["logistics", "storage", "acceptance", "penalties", "deductions", "other_charges"] as const

type PayoutParts = Readonly<Record<"for_pay" | (typeof charges)[number], Decimal | string>>

export const payoutOf = (sums: PayoutParts): Decimal =>
  new Decimal(sums.for_pay).minus(sum(charges.map((name) => sums[name])))

/** The same over columns of these names. */
export const PAYOUT_SQL: string = ["for_pay", ...charges].join(" - ")
