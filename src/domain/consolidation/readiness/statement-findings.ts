// What stands between the books and right statements.
import type { LegalEntityId, VersionId } from "../../ids.ts"
import type { Unworded } from "../../language/unworded.ts"
import { compareCodes } from "../../ledger/chart.ts"
import type { Chart } from "../../legal-entity.ts"
import { zeroMoney, type Money } from "../../money.ts"
import type { GrossRow } from "../gross-books.ts"
import { areFarApart, lackingRates } from "../rates/rates.ts"
import type { CloseFacts } from "../statements/close.ts"
import { type GroupEntry, lacksStockProfit } from "../statements/group-entry.ts"
import type { BalanceSheetRow, Statements } from "../statements/statements.ts"
import type { About, Blocker, Warning } from "./finding.ts"

type AboutEntity = (id: LegalEntityId) => About

const aboutEntry = ({ id, kind, legal_entity_id, counterparty_id }: GroupEntry) => ({
  legal_entity_ids: [legal_entity_id, counterparty_id],
  document_ids: [],
  entry_id: id,
  kind
})

export function* unreviewedEntries(entries: ReadonlyArray<GroupEntry>): Generator<Unworded<Blocker>> {
  for (const entry of entries) {
    if (entry.status !== "proposed") continue
    const { amount, needs } = entry
    yield { code: "ENTRY_NOT_REVIEWED", ...aboutEntry(entry), amount, needs }
  }
}

export function* neededRates({ rates: all }: Statements): Generator<Unworded<Blocker>> {
  for (const { currency, legal_entity_ids, ...values } of all) {
    const rates = lackingRates(values)
    if (rates.length === 0) continue
    yield { code: "RATES_NEEDED", legal_entity_ids, document_ids: [], currency, rates }
  }
}

export function* distantRates({ rates }: Statements): Generator<Unworded<Warning>> {
  for (const { currency, legal_entity_ids } of rates.filter(areFarApart)) {
    yield { code: "RATES_FAR_APART", legal_entity_ids, document_ids: [], currency }
  }
}

const READ_BY_SUBACCOUNT: Record<Chart, ReadonlyArray<string>> = { RU: ["68", "90", "91"], KZ: ["6000"], BY: [] }

/** Revenue, other income and tax are told from the rest of these accounts' turnovers only by subaccount. */
export function* undividedAccounts(
  chart: Chart,
  rows: ReadonlyArray<GrossRow>,
  about: About
): Generator<Unworded<Blocker>> {
  const account_codes = READ_BY_SUBACCOUNT[chart].filter((account) =>
    rows.some(
      ({ account_code, amounts }) =>
        account_code === account && (amounts.turnover_debit !== 0n || amounts.turnover_credit !== 0n)
    )
  )
  if (account_codes.length === 0) return
  yield { code: "SUBACCOUNTS_NEEDED", ...about, account_codes }
}

export function* closingBlockers(facts: CloseFacts, about: AboutEntity): Generator<Unworded<Blocker>> {
  for (const [id, own] of Map.groupBy(facts.unmapped, ({ legal_entity_id }) => legal_entity_id)) {
    const account_codes = [...new Set(own.map(({ account_code }) => account_code))].toSorted(compareCodes)
    yield { code: "ACCOUNT_UNMAPPED", ...about(id), account_codes }
  }
  for (const entry of facts.changedOwnership) {
    yield { code: "OWNERSHIP_CHANGED", ...aboutEntry(entry) }
  }
  if (facts.circle.length > 0) {
    yield { code: "OWNERSHIP_CIRCLE", legal_entity_ids: facts.circle, document_ids: [] }
  }
  for (const id of facts.overOwned) {
    yield { code: "OWNERSHIP_ABOVE_WHOLE", legal_entity_ids: [id], document_ids: [] }
  }
}

export function* unenteredStockProfits(entries: ReadonlyArray<GroupEntry>): Generator<Unworded<Warning>> {
  for (const entry of entries) {
    if (entry.status !== "accepted" || entry.hints === null || !lacksStockProfit(entry)) continue
    yield { code: "STOCK_PROFIT_NOT_ENTERED", ...aboutEntry(entry), buyer_stock: entry.hints.buyer_stock }
  }
}

export function* closingWarnings(facts: CloseFacts, about: AboutEntity): Generator<Unworded<Warning>> {
  for (const { entry, line, amount } of facts.excesses) {
    yield { code: "ENTRY_EXCEEDS_LINE", ...aboutEntry(entry), line, amount }
  }
  for (const { legal_entity_id: id, amount } of facts.unexplainedEarnings) {
    yield { code: "RETAINED_EARNINGS_UNEXPLAINED", ...about(id), amount }
  }
}

export function* openingLines(
  { balance_sheet: balanceSheet, entities }: Statements,
  previous_version_id: VersionId,
  { balance_sheet: previous }: Statements
): Generator<Unworded<Warning>> {
  const keyOf = ({ side, line }: BalanceSheetRow): string => `${side} ${line}`
  const column = (rows: ReadonlyArray<BalanceSheetRow>, stage: "opening" | "closing"): ReadonlyMap<string, Money> =>
    new Map(rows.map((row) => [keyOf(row), row[stage].consolidated]))
  const [before, now] = [column(previous, "closing"), column(balanceSheet, "opening")]
  const rows = new Map([...balanceSheet, ...previous].map((row) => [keyOf(row), row]))
  const lines = [...rows].flatMap(([key, { line, is_total }]) => {
    const [previous_closing, opening] = [before.get(key) ?? zeroMoney, now.get(key) ?? zeroMoney]
    return is_total || previous_closing === opening ? [] : { line, previous_closing, opening }
  })
  if (lines.length === 0) return
  yield {
    code: "OPENING_DIFFERS_FROM_PREVIOUS",
    legal_entity_ids: entities.map(({ id }) => id),
    document_ids: [],
    accounts: [],
    previous_version_id,
    lines
  }
}
