import { expect, it } from "vitest"
import { likelyCauses } from "../../../src/domain/consolidation/wb-comparison/likely-causes.ts"

const report = (week: string, amount: bigint, fields = {}) => ({
  report: { week, date_from: week, date_to: week, is_buyout: false, ...fields },
  whole: amount,
  inside: amount,
  counted: amount,
  edge: undefined
})

// Each has a digit of its own, so that a sum has one explanation. The last week ends in the next period.
const reports = [
  report("07-07", 1n),
  report("07-14", 10n),
  report("07-14", 100n, { is_buyout: true }),
  report("07-21", 1000n, { is_buyout: true }),
  { ...report("09-29", 110_000n), inside: 10_000n, counted: 0n, edge: "end" }
]

it.each([
  ["include", 1111, []],
  ["exclude", 11, []],
  ["include", 1110, ["REPORT_NOT_POSTED 07-07"]],
  ["include", 1001, ["WEEK_NOT_POSTED 07-14,07-14"]],
  ["include", 11, ["BUYOUTS_NOT_POSTED 07-14,07-21"]],
  ["include", 111, ["BUYOUTS_NOT_POSTED 07-21"]],
  ["include", 2111, ["REPORT_POSTED_TWICE 07-21"]],
  ["exclude", 1111, ["BUYOUTS_POSTED 07-14,07-21"]],
  ["include", 10, ["1: REPORT_NOT_POSTED 07-07", "1: BUYOUTS_NOT_POSTED 07-14,07-21"]],
  ["exclude", 1110, ["1: REPORT_NOT_POSTED 07-07", "1: BUYOUTS_POSTED 07-14,07-21"]],
  ["exclude", 1001, ["1: WEEK_NOT_POSTED 07-14,07-14", "1: BUYOUTS_POSTED 07-14,07-21"]],
  ["include", 11_110, ["1: REPORT_NOT_POSTED 07-07", "1: PERIOD_EDGES 09-29"]],
  ["include", 111_001, ["1: WEEK_NOT_POSTED 07-14,07-14", "1: PERIOD_EDGES 09-29"]],
  ["exclude", 11_111, ["1: PERIOD_EDGES 09-29", "1: BUYOUTS_POSTED 07-14,07-21"]],
  ["include", 1107, []]
] as const)("with buy-outs set to %s, explains books of %i by %j", (buyouts, books, expected) => {
  const wb = buyouts === "include" ? 1111 : 11
  const named = likelyCauses(BigInt(wb - books), buyouts, reports as never).map(
    (cause) => `${cause.pair ? `${cause.pair}: ` : ""}${cause.code} ${cause.reports.map(({ week }) => week).join()}`
  )
  expect(named).toEqual(expected)
})
