import { expect } from "vitest"
import { asDaily } from "../../../../../src/demo/wb/issuing.ts"
import { dailyFileName } from "../../../../../src/demo/wb/portal/file.ts"
import { acceptanceRow, chargeRow, reportLine, storageRow } from "../../../../../src/demo/wb/rows.ts"
import { type ApiClient, ok } from "../../../../harness/client.ts"
import type { openAccount } from "../../../../harness/profit.ts"
import { type Cost, type Dice, inventArticles, inventCost, inventDetail, lineMaker } from "./events.ts"
import type { Known, Report } from "./right-figures.ts"

/** A week's report of one type, through all that happens to it. */
interface Slot {
  days: Array<string>
  isMain: boolean
  number: number
  isBare: boolean
  /** Those of its latest issue. */
  lines: Report["lines"]
  weekly?: Report
  daily?: Array<Report>
}

export interface Step {
  name: string
  take: () => Promise<unknown>
}

const BARE = { retailPriceWithDisc: undefined, acquiringFee: undefined, deliveryAmount: undefined }

const succeeds = async (job: Promise<object>) => expect(await job).toMatchObject({ status: "succeeded" })

const rowsOf = ({ lines, number, isMain, isBare }: Slot) =>
  lines.map((line) =>
    reportLine({ ...line, reason: undefined, reportId: number, reportType: isMain ? 1 : 2, ...(isBare && BARE) })
  )

const feedsOf = ({ adverts, storage = [], acceptance = [] }: Known["detail"]) => ({
  campaigns: Object.entries(Object.groupBy(adverts?.statistics ?? [], ({ advertId }) => advertId)).map(
    ([id, days]) => ({
      advertId: Number(id),
      status: 9,
      days: days!.map((day) => ({ ...day, views: 9, clicks: 2, orders: 1 }))
    })
  ),
  charges: (adverts?.charges ?? []).map(({ day, time, ...charge }) =>
    chargeRow({ ...charge, updTime: `${day}T${time}+03:00` })
  ),
  storage: storage.map(storageRow),
  acceptance: acceptance.map(acceptanceRow)
})

/**
 * The steps by which one account's data arrives. They can be taken in any order, and `known` says what should count
 * after those taken so far. Wildberries gives daily reports only of recent days, so older ones come as files.
 */
export const inventHistory = (
  dice: Dice,
  admin: ApiClient,
  account: Awaited<ReturnType<typeof openAccount>>,
  { weeks, firstId, areRecent }: { weeks: Array<Array<string>>; firstId: number; areRecent: boolean }
) => {
  const { chance, oneOf, times } = dice
  const articles = inventArticles(dice, firstId)
  const makeLines = lineMaker(dice, articles)
  const allDays = weeks.flat()
  const detail: Known["detail"] = {}
  let costs: Array<Cost> = []

  // A reissue uses the same line ids, so it changes some lines, and adds or drops others.
  const issue = (days: Array<string>, isMain: boolean) => {
    const firstLine = allDays.indexOf(days[0]!) * 100 + (isMain ? 1 : 300)
    return makeLines(days, isMain).map((line, index) => ({ ...line, rrdId: firstLine + index }))
  }
  const slots: Array<Slot> = weeks.flatMap((days, week) =>
    (chance(0.7) ? [true, false] : [true]).map((isMain) => ({
      days,
      isMain,
      number: firstId * 1000 + week * 100 + (isMain ? 0 : 50),
      lines: issue(days, isMain),
      isBare: chance(0.08)
    }))
  )
  const reportOf = (slot: Slot, source: Report["source"], days = slot.days): Report => ({
    source,
    days,
    isMain: slot.isMain,
    isDaily: days.length === 1,
    isBare: slot.isBare,
    lines: slot.lines.filter(({ rrDate }) => days.includes(rrDate))
  })
  const datesOf = (days: Array<string>) => ({ date_from: days[0]!, date_to: days.at(-1)! })
  const importing = (days: Array<string>, rows: object, kind = "report") => {
    account.serve({ ...feedsOf(detail), ...rows })
    return succeeds(account.run({ ...datesOf(days), kind }))
  }
  const ofWeek = (days: Array<string>) => slots.filter((slot) => slot.days === days)

  const byApi = async (days: Array<string>) => {
    await importing(days, { lines: ofWeek(days).flatMap(rowsOf) })
    for (const slot of ofWeek(days)) slot.weekly = reportOf(slot, "api")
  }
  const byFile = async (slot: Slot) => {
    const fromApi = slot.weekly?.source === "api"
    const isRepeat = fromApi && slot.weekly!.lines[0] === slot.lines[0]
    if (slot.isBare || (fromApi && !isRepeat)) return
    const fields = { report_id: `${slot.number}`, report_type: slot.isMain ? "1" : "2", ...datesOf(slot.days) }
    await succeeds(account.upload(rowsOf(slot), { ...fields, mode: "replace" }))
    if (!fromApi) slot.weekly = reportOf(slot, "file")
  }
  const reissue = (slot: Slot) => {
    Object.assign(slot, { number: slot.number + 1, lines: issue(slot.days, slot.isMain) })
    return slot.weekly?.source === "api" || chance(0.3) ? byApi(slot.days) : byFile(slot)
  }
  const remove = async (slot: Slot) => {
    if (slot.weekly?.source !== "file" || slot.daily) return
    const stored = (await account.reports()).find(
      (report) => report.date_from === slot.days[0] && report.report_type === (slot.isMain ? 1 : 2)
    )
    await ok(admin.delete(`/wb/accounts/${account.id}/reports/${stored.id}`))
    delete slot.weekly
  }
  const daily = async (days: Array<string>) => {
    const [main] = ofWeek(days) as [Slot]
    if (main.weekly || main.daily) return
    const byDay = (slot: Slot, source: Report["source"], some: Array<string>) =>
      some.map((day) => reportOf(slot, source, [day])).filter(({ lines }) => lines.length > 0)
    if (areRecent && days === weeks.at(-1)) {
      await importing(days, { dailyLines: ofWeek(days).flatMap(rowsOf).map(asDaily) })
      for (const slot of ofWeek(days)) slot.daily = byDay(slot, "api", days)
    } else if (!main.isBare) {
      main.daily = byDay(main, "file", days.slice(0, 2))
      for (const day of days.slice(0, 2)) {
        const rows = rowsOf(main).filter(({ rrDate }) => rrDate === day)
        await succeeds(account.upload(rows, { name: dailyFileName(day), report_type: "1" }))
      }
    }
  }
  const bringDetail = (kind: keyof Known["detail"]) => {
    Object.assign(detail, { [kind]: inventDetail(dice, articles, weeks)[kind] })
    return importing(allDays, {}, kind)
  }

  const isSame = (cost: Cost, other: Cost) =>
    cost.nm_id === other.nm_id && (cost.barcode ?? "") === (other.barcode ?? "") && cost.valid_from === other.valid_from
  const setCosts = (...added: Array<Cost>) => {
    costs = [...costs.filter((cost) => !added.some((other) => isSame(cost, other))), ...added]
    return account.setCosts(...added)
  }
  const dropCost = async () => {
    const path = `/wb/accounts/${account.id}/costs`
    const dropped = (await ok(admin.get(path))).items.find((cost) => cost.valid_from !== null)
    if (!dropped) return
    await ok(admin.delete(`${path}/${dropped.id}`))
    costs = costs.filter((cost) => !isSame(cost, dropped))
  }

  const step = <A>(name: string, take: (subject: A) => Promise<unknown>, subject: A, day = ""): Step => ({
    name: `${firstId} ${name} ${day}`,
    take: () => take(subject)
  })
  const ofSlot = (name: string, take: (slot: Slot) => Promise<unknown>, slot = oneOf(slots)) =>
    step(`${name} ${slot.isMain ? "main" : "buy-outs"}`, take, slot, slot.days[0])
  const steps = [
    ...weeks.flatMap((days) => [
      ...(chance(0.5) ? [step("API", byApi, days, days[0])] : []),
      ...ofWeek(days).map((slot) => ofSlot("file", byFile, slot))
    ]),
    ...times(1, 2, () => ofSlot("reissue", reissue)),
    ...times(1, 2, () => ofSlot("remove", remove)),
    ...(["adverts", "storage", "storage", "acceptance"] as const).map((kind) => step(kind, bringDetail, kind)),
    step(
      "catalogue",
      (all) => setCosts(...all),
      articles.map((article) => inventCost(dice, article, null))
    ),
    ...times(3, 6, () => step("cost", setCosts, inventCost(dice, oneOf(articles), oneOf(allDays)))),
    step("drop a cost", dropCost, undefined)
  ]
  return {
    id: account.id,
    articles,
    steps,
    /** These do something only before the weekly report. */
    earlySteps: [weeks.at(-1)!, oneOf(weeks)].map((days) => step("daily", daily, days, days[0])),
    /** Brings each week that still lacks a report. */
    lastStep: step(
      "the rest",
      async () => {
        for (const days of weeks.filter((week) => ofWeek(week).some((slot) => !slot.weekly))) await byApi(days)
      },
      undefined
    ),
    known: (): Known => ({
      id: account.id,
      detail,
      costs,
      reports: slots.flatMap((slot) => slot.weekly ?? slot.daily ?? [])
    })
  }
}
