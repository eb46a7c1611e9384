// Puts into words what stands between the books and right statements.
import type { LegalEntityId, VersionId } from "../../ids.ts"
import { compareCodes } from "../../ledger/chart.ts"
import type { Chart } from "../../legal-entity.ts"
import { zeroMoney, type Money } from "../../money.ts"
import type { GrossRow } from "../gross-books.ts"
import { areFarApart, lackingRates } from "../rates/rates.ts"
import type { CloseFacts } from "../statements/close.ts"
import type { GroupEntry } from "../statements/group-entry.ts"
import type { BalanceSheetRow, Statements } from "../statements/statements.ts"
import { BUILD_TRIAL_BALANCE } from "./advice.ts"
import type { About, Blocker, NameOf, Warning } from "./finding.ts"

type AboutEntity = (id: LegalEntityId) => About

const aboutEntry = ({ id, kind, legal_entity_id, counterparty_id }: GroupEntry) => ({
  legal_entity_ids: [legal_entity_id, counterparty_id],
  document_ids: [],
  entry_id: id,
  kind
})

const entryTitle = ({ kind, legal_entity_id, counterparty_id }: GroupEntry, name: NameOf): string =>
  `The ${kind} entry of ${name(legal_entity_id)} with ${name(counterparty_id)}`

export function* unreviewedEntries(entries: ReadonlyArray<GroupEntry>, name: NameOf): Generator<Blocker> {
  for (const entry of entries) {
    if (entry.status !== "proposed") continue
    const { amount, needs } = entry
    const next =
      needs === null ? "Check it, then accept or reject it." : `Set its ${needs} and accept it, or reject it.`
    const message = `${entryTitle(entry, name)}, for ${amount}, is still proposed. ${next}`
    yield { code: "ENTRY_NOT_REVIEWED", message, ...aboutEntry(entry), amount, needs }
  }
}

export function* neededRates({ rates: all }: Statements, name: NameOf): Generator<Blocker> {
  for (const { currency, quoted_in, legal_entity_ids, ...values } of all) {
    const rates = lackingRates(values)
    if (rates.length === 0) continue
    const message = `Rates of ${currency} in ${quoted_in} are missing or zero: ${rates.join(", ")}. Until they are typed, or worked out from a table of daily rates, the statements leave out ${legal_entity_ids.map(name).join(", ")}.`
    yield { code: "RATES_NEEDED", message, legal_entity_ids, document_ids: [], currency, rates }
  }
}

export function* distantRates({ rates }: Statements): Generator<Warning> {
  for (const { currency, quoted_in, units, legal_entity_ids } of rates.filter(areFarApart)) {
    const message = `One rate of ${currency} is more than twice another. Check that all three are in ${quoted_in} for ${units} ${currency}.`
    yield { code: "RATES_FAR_APART", message, legal_entity_ids, document_ids: [], currency }
  }
}

const READ_BY_SUBACCOUNT: Record<Chart, ReadonlyArray<string>> = { RU: ["68", "90", "91"], KZ: ["6000"], BY: [] }

/** Revenue, other income and tax are told from the rest of these accounts' turnovers only by subaccount. */
export function* undividedAccounts(
  chart: Chart,
  rows: ReadonlyArray<GrossRow>,
  name: string,
  about: About
): Generator<Blocker> {
  const account_codes = READ_BY_SUBACCOUNT[chart].filter((account) =>
    rows.some(
      ({ account_code, amounts }) =>
        account_code === account && (amounts.turnover_debit !== 0n || amounts.turnover_credit !== 0n)
    )
  )
  if (account_codes.length === 0) return
  const message = `The trial balance of ${name} shows no subaccounts of ${account_codes.join(", ")}, so its income or tax cannot be read. ${BUILD_TRIAL_BALANCE} Or waive this.`
  yield { code: "SUBACCOUNTS_NEEDED", message, ...about, account_codes }
}

export function* closingBlockers(facts: CloseFacts, name: NameOf, about: AboutEntity): Generator<Blocker> {
  for (const [id, own] of Map.groupBy(facts.unmapped, ({ legal_entity_id }) => legal_entity_id)) {
    const account_codes = [...new Set(own.map(({ account_code }) => account_code))].toSorted(compareCodes)
    const message = `${name(id)} has amounts on ${account_codes.join(", ")}, which no rule sends to a line of the statements. Add an account rule, or waive this to leave them on the line UNMAPPED.`
    yield { code: "ACCOUNT_UNMAPPED", message, ...about(id), account_codes }
  }
  for (const entry of facts.changedOwnership) {
    const message = `${name(entry.legal_entity_id)} bought or sold its share in ${name(entry.counterparty_id)} during the period, while the statements hold that company's figures for all of it. Take out the other days with an adjustment, then waive this.`
    yield { code: "OWNERSHIP_CHANGED", message, ...aboutEntry(entry) }
  }
  if (facts.circle.length > 0) {
    const message = `${facts.circle.map(name).join(", ")} own each other in a circle. Reject one of these investment entries, and remove that holding with an adjustment.`
    yield { code: "OWNERSHIP_CIRCLE", message, legal_entity_ids: facts.circle, document_ids: [] }
  }
  for (const id of facts.overOwned) {
    const message = `The group's shares in ${name(id)} add up to more than 100%. Set the right share in each investment entry.`
    yield { code: "OWNERSHIP_ABOVE_WHOLE", message, legal_entity_ids: [id], document_ids: [] }
  }
}

export function* closingWarnings(facts: CloseFacts, name: NameOf, about: AboutEntity): Generator<Warning> {
  for (const { entry, line, amount } of facts.excesses) {
    const message = `${entryTitle(entry, name)} is more than line ${line} holds, so ${amount} went to 2460. If it was capitalised or is on another line, change the entry or enter an adjustment.`
    yield { code: "ENTRY_EXCEEDS_LINE", message, ...aboutEntry(entry), line, amount }
  }
  for (const { legal_entity_id: id, amount } of facts.unexplainedEarnings) {
    const message = `The retained earnings of ${name(id)} moved by ${amount} besides its profit and dividends. It may be a fine on 99 or a correction of earlier years: look at «Анализ счета» in 1C for 84 and 99, or for 5600 in the Kazakh chart.`
    yield { code: "RETAINED_EARNINGS_UNEXPLAINED", message, ...about(id), amount }
  }
}

export function* openingLines(
  { balance_sheet: balanceSheet, entities }: Statements,
  previous_version_id: VersionId,
  { balance_sheet: previous }: Statements
): Generator<Warning> {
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
    message: `The opening column differs from the previous version's closing one on ${lines.map(({ line }) => line).join(", ")}. Check the perimeter, the opening profit in stock and the adjustments. If the earlier books have changed, verify a new version of that period.`,
    legal_entity_ids: entities.map(({ id }) => id),
    document_ids: [],
    accounts: [],
    previous_version_id,
    lines
  }
}
