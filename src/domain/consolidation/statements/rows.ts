import { fromKopecks, total } from "../../money.ts"
import type { Rates } from "../rates/rates.ts"
import { definitionOf, type LineCode, lineCodes, shownCode } from "./lines.ts"
import type { OwnStatements } from "./own-statements.ts"
import { type Batch, type LineSums, RATE_OF_COLUMN } from "./postings.ts"
import { entityOf } from "./proposals.ts"
import type { ColumnName, Contribution, StatementColumn, Statements } from "./statements.ts"

/** These stand even when empty, as they do on the forms. */
const ALWAYS_SHOWN: ReadonlyArray<LineCode> = ["1370", "2110"]

export const statementRows = (
  group: ReadonlyArray<OwnStatements>,
  consolidated: LineSums
): Pick<Statements, "balance_sheet" | "income_statement"> => {
  const columnOf = (line: LineCode, column: ColumnName): StatementColumn => {
    const own = group.map((entity) => [entityOf(entity), entity.sums.of(line, column)] as const)
    const [sum, all] = [total(own.map(([, amount]) => amount)), consolidated.of(line, column)]
    return {
      entities: Object.fromEntries(own.map(([id, amount]) => [id, fromKopecks(amount)])),
      sum: fromKopecks(sum),
      entries: fromKopecks(all - sum),
      consolidated: fromKopecks(all)
    }
  }
  const hasAmount = (line: LineCode, column: ColumnName): boolean =>
    consolidated.of(line, column) !== 0n || group.some(({ sums }) => sums.of(line, column) !== 0n)
  const isShown = (line: LineCode): boolean =>
    definitionOf(line).isTotal ||
    ALWAYS_SHOWN.includes(line) ||
    (["opening", "closing", "period"] as const).some((column) => hasAmount(line, column))
  const heading = (line: LineCode) => ({
    line: shownCode(line),
    name: definitionOf(line).caption.ru,
    is_total: definitionOf(line).isTotal
  })

  const shown = lineCodes.filter(isShown)
  return {
    balance_sheet: shown.flatMap((line) => {
      const side = definitionOf(line).part
      return side === "income"
        ? []
        : [{ ...heading(line), side, opening: columnOf(line, "opening"), closing: columnOf(line, "closing") }]
    }),
    income_statement: shown
      .filter((line) => definitionOf(line).part === "income")
      .map((line) => ({ ...heading(line), period: columnOf(line, "period") }))
  }
}

export const headlineOf = (sums: LineSums): Statements["headline"] => {
  const cash = sums.of("1250", "closing")
  return {
    revenue: fromKopecks(sums.of("2110", "period")),
    net_profit: fromKopecks(sums.of("2400", "period")),
    net_assets: fromKopecks(sums.of("1300", "closing")),
    net_debt: fromKopecks(sums.of("1410", "closing") + sums.of("1510", "closing") - cash),
    cash: fromKopecks(cash)
  }
}

/** From each entity's own profit, through each kind of entry that changes the profit, to the group's. */
export const profitBridge = (
  group: ReadonlyArray<OwnStatements>,
  entries: ReadonlyArray<Batch>
): Statements["profit_bridge"] => {
  const bySource = new Map<Batch["source"], bigint>()
  for (const { source, postings } of entries) {
    for (const { line, column, amount } of postings) {
      if (column === "period" && line !== "2400_NCI") bySource.set(source, (bySource.get(source) ?? 0n) + amount)
    }
  }
  return [
    ...group.map((own) => ({
      source: "account" as const,
      legal_entity_id: entityOf(own),
      amount: fromKopecks(own.sums.of("2400", "period"))
    })),
    ...[...bySource].flatMap(([source, amount]) =>
      amount === 0n ? [] : [{ source, legal_entity_id: null, amount: fromKopecks(amount) }]
    )
  ]
}

export const contributionsOf = (batch: Batch, rates: Rates | undefined): Array<Contribution> =>
  batch.postings.map(({ line, column, amount, original }) => ({
    line: shownCode(line),
    side: definitionOf(line).part,
    column,
    amount: fromKopecks(amount),
    source: batch.source,
    id: batch.id ?? null,
    legal_entity_id: batch.legal_entity_id ?? null,
    counterparty_id: batch.counterparty_id ?? null,
    account_code: batch.account_code ?? null,
    item: batch.item ?? null,
    original:
      original === undefined || rates === undefined
        ? null
        : {
            currency: rates.currency,
            amount: fromKopecks(original),
            rate: rates[RATE_OF_COLUMN[column]] ?? "",
            units: rates.units
          }
  }))
