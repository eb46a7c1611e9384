// The cash flow by the indirect method: from the profit and the changes of the balance sheet.
import { Record } from "effect"
import type { Caption } from "../../language/language.ts"
import { fromKopecks, toKopecks, total } from "../../money.ts"
import { definitionOf, type LineCode } from "./lines.ts"
import { type LineSums, linesWithin } from "./postings.ts"
import type { CashFlowRow } from "./statements.ts"

const part = (ru: string, en: string) => ({ isTotal: false, caption: { ru, en } })
const sum = (ru: string, en: string) => ({ isTotal: true, caption: { ru, en } })

/** The forms have codes only for the totals, since their own lines are those of the direct method. */
const table = [
  ["CF_PROFIT", part("Чистая прибыль (убыток)", "Net profit")],
  ["CF_DEPRECIATION", part("Амортизация", "Depreciation")],
  ["CF_INVENTORIES", part("Изменение запасов", "Change in inventories")],
  ["CF_RECEIVABLES", part("Изменение дебиторской задолженности", "Change in receivables")],
  ["CF_PAYABLES", part("Изменение кредиторской задолженности", "Change in payables")],
  ["CF_OTHER", part("Прочие изменения", "Other changes")],
  ["4100", sum("Сальдо потоков от текущих операций", "Net cash from operating activities")],
  ["CF_ASSETS", part("Покупка и выбытие внеоборотных активов", "Non-current assets bought and disposed of")],
  ["CF_INVESTMENTS", part("Финансовые вложения и их возврат", "Financial investments made and returned")],
  ["4200", sum("Сальдо потоков от инвестиционных операций", "Net cash from investing activities")],
  ["CF_BORROWINGS", part("Получение и погашение займов", "Borrowings raised and repaid")],
  [
    "CF_EQUITY",
    part("Вклады, дивиденды и прочие изменения капитала", "Capital, dividends and other changes in equity")
  ],
  ["4300", sum("Сальдо потоков от финансовых операций", "Net cash from financing activities")],
  ["4400", sum("Сальдо денежных потоков за период", "Net cash flow for the period")],
  ["4490", part("Влияние изменения курсов валют", "Effect of exchange rates")],
  ["4450", sum("Денежные средства на начало периода", "Cash at the start of the period")],
  ["4500", sum("Денежные средства на конец периода", "Cash at the end of the period")],
  ["CF_CHANGE", sum("Изменение денежных средств", "Change in cash")]
] as const

type FlowLine = (typeof table)[number][0]

/** In the order of the statement. */
export const cashFlowLines: ReadonlyArray<string> = table.map(([line]) => line)

export const cashFlowCaptions: Readonly<Record<string, Caption>> = Record.fromIterableWith(
  table,
  ([line, { caption }]) => [line, caption]
)

type WorkedOut = "CF_OTHER" | "4100" | "4200" | "4300" | "4400" | "CF_CHANGE"

/** The lines that the others are worked out from. */
type Known = Exclude<FlowLine, WorkedOut>

/** Operating is the rest, so the statement ends in the change of cash exactly. */
const rowsFrom = (known: (line: Known) => bigint): ReadonlyArray<CashFlowRow> => {
  const change = known("4500") - known("4450")
  const net = change - known("4490")
  const investing = known("CF_ASSETS") + known("CF_INVESTMENTS")
  const financing = known("CF_BORROWINGS") + known("CF_EQUITY")
  const operating = net - investing - financing
  const workingCapital = known("CF_INVENTORIES") + known("CF_RECEIVABLES") + known("CF_PAYABLES")
  const workedOut: Record<WorkedOut, bigint> = {
    CF_OTHER: operating - known("CF_PROFIT") - known("CF_DEPRECIATION") - workingCapital,
    "4100": operating,
    "4200": investing,
    "4300": financing,
    "4400": net,
    CF_CHANGE: change
  }
  const isWorkedOut = (line: FlowLine): line is WorkedOut => line in workedOut
  return table.flatMap(([line, { isTotal, caption }]) => {
    const amount = isWorkedOut(line) ? workedOut[line] : known(line)
    const isShown = isTotal || line === "CF_PROFIT" || amount !== 0n
    return isShown ? { line, name: caption.ru, is_total: isTotal, amount: fromKopecks(amount) } : []
  })
}

/** `rateEffects` holds the part of each line's change that exchange rates made, and no payment. */
export const cashFlow = (sums: LineSums, depreciation: bigint, rateEffects: LineSums): ReadonlyArray<CashFlowRow> => {
  const ofRates = (line: LineCode): bigint => rateEffects.of(line, "closing") - rateEffects.of(line, "opening")
  const inflow = (line: LineCode): bigint => {
    const growth = sums.of(line, "closing") - sums.of(line, "opening") - ofRates(line)
    return definitionOf(line).part === "assets" ? -growth : growth
  }
  const profit = sums.of("2400", "period")
  const longLived = (linesWithin.get("1100") ?? []).filter((line) => line !== "1170" && line !== "1180")
  const known: Record<Known, bigint> = {
    CF_PROFIT: profit,
    CF_DEPRECIATION: depreciation,
    CF_INVENTORIES: inflow("1210"),
    CF_RECEIVABLES: inflow("1230"),
    CF_PAYABLES: inflow("1520"),
    CF_ASSETS: total(longLived.map(inflow)) - depreciation,
    CF_INVESTMENTS: inflow("1170") + inflow("1240"),
    CF_BORROWINGS: inflow("1410") + inflow("1510"),
    CF_EQUITY: inflow("1300") - profit,
    "4490": ofRates("1250"),
    "4450": sums.of("1250", "opening"),
    "4500": sums.of("1250", "closing")
  }
  return rowsFrom((line) => known[line])
}

/** The same statement from other amounts of its lines, such as rounded ones. `CF_OTHER` takes what that leaves over. */
export const restatedCashFlow = (
  rows: ReadonlyArray<CashFlowRow>,
  restate: (kopecks: bigint, line: string) => bigint
): ReadonlyArray<CashFlowRow> => {
  const amounts = new Map(rows.map(({ line, amount }) => [line, toKopecks(amount)]))
  return rowsFrom((line) => restate(amounts.get(line) ?? 0n, line))
}
