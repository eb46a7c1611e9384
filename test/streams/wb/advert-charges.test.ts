import { expect, it } from "vitest"
import { chargeRow } from "../../../src/demo/wb/rows.ts"
import type { Row } from "../../../src/demo/wb/seller.ts"
import { figuresOf } from "../../harness/profit.ts"
import { useWildberries } from "../../harness/wildberries.ts"

const { connect, service } = useWildberries()

const MAY = { date_from: "2025-05-01", date_to: "2025-05-31" }
const JUNE = { date_from: "2025-06-01", date_to: "2025-06-30" }
const TURN = { date_from: "2025-05-26", date_to: "2025-06-01" }
const MID_JUNE = { date_from: "2025-06-09", date_to: "2025-06-15" }

const prepaid = (updTime: string | null, updSum: unknown, fields: Row = {}) =>
  chargeRow({ updTime, updSum, paymentType: "Счёт", ...fields })
const afterMidnight = prepaid("2025-06-01T00:35:00.060536+03:00", 730)

const open = async (charges: Array<Row> = []) => {
  const seller = await connect({ charges })
  const { summary } = figuresOf(service.admin, seller.id)
  return {
    ...seller,
    /** Overrides the next answers, which come latest month first. */
    answer: (...months: Array<Array<Row>>) =>
      seller.failNext("charges", ...months.map((rows) => ({ kind: "rows" as const, rows }))),
    bring: async (period: object) =>
      expect(await seller.run({ ...period, kind: "adverts" })).toMatchObject({ status: "succeeded" }),
    mayAndJune: async () => [(await summary(MAY)).prepaid_advertising, (await summary(JUNE)).prepaid_advertising]
  }
}

it.each([
  ["both months at once", [TURN]],
  ["June alone", [JUNE]],
  ["May, then the middle of June", [MAY, MID_JUNE]],
  ["June, May and June again", [JUNE, MAY, JUNE]]
])("a charge just after midnight on the 1st is in its own month, importing %s", async (_, periods) => {
  const seller = await open([prepaid("2025-05-31T23:59:00+03:00", 20), afterMidnight])

  for (const period of periods) await seller.bring(period)

  expect(await seller.mayAndJune()).toEqual(["20.00", "730.00"])
})

it("counts a charge that both months list once, and equal rows of one answer apart", async () => {
  const seller = await open()
  const respelled = prepaid("2025-05-31T21:35:00.060536Z", "730.00", { paymentType: "Счет", updNum: 4 })
  const atNoon = prepaid("2025-06-01T12:00:00+03:00", 730)
  seller.answer([afterMidnight, afterMidnight, atNoon], [respelled, respelled])

  await seller.bring(TURN)

  expect(await seller.mayAndJune()).toEqual(["0.00", "2190.00"])
})

it("removes withdrawn charges, also when none is left or another month listed them too", async () => {
  const kept = prepaid("2025-06-10T10:00:00+03:00", 55)
  const seller = await open([kept])
  seller.answer([afterMidnight, kept, kept], [afterMidnight])
  await seller.bring(TURN)
  expect(await seller.mayAndJune()).toEqual(["0.00", "840.00"])

  await seller.bring(MID_JUNE)
  expect(await seller.mayAndJune()).toEqual(["0.00", "55.00"])

  seller.serve({})
  await seller.bring(MID_JUNE)
  expect(await seller.mayAndJune()).toEqual(["0.00", "0.00"])
})

it("counts a charge with no time once, before and after it gets one", async () => {
  const seller = await open([prepaid("2025-06-10T10:00:00+03:00", 9)])
  seller.answer([prepaid(null, 9)], [prepaid(null, 9)])

  await seller.bring(TURN)
  expect(await seller.mayAndJune()).toEqual(["0.00", "9.00"])
  await seller.bring(MID_JUNE)
  expect(await seller.select("day, amount", "wb_advert_charges")).toEqual([{ day: "2025-06-10", amount: "9" }])
})

it("any import mends a charge that was stored in both months without its time, and only the first one asks", async () => {
  const seller = await open([afterMidnight])
  await service.sql(
    `INSERT INTO wb_advert_charges (account_id, day, advert_id, payment_type, amount, listed_in)
     VALUES ($1, '2025-05-31', 1, 'Счёт', 730, '{2025-05-01}'), ($1, '2025-06-01', 1, 'Счёт', 730, '{2025-06-01}')`,
    seller.id
  )
  const later = { date_from: "2025-09-08", date_to: "2025-09-14" }

  await seller.bring(later)
  await seller.bring(later)

  expect(await seller.mayAndJune()).toEqual(["0.00", "730.00"])
  expect(seller.requests("charges").map(({ input }) => input["from"].slice(5, 7))).toEqual(["09", "06", "05", "09"])
})
