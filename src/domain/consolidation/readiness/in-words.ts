import type { DateRange } from "../../calendar.ts"
import type { Unworded } from "../../language/unworded.ts"
import type { Wording } from "../../language/wording.ts"
import { stageTexts } from "../../ledger/texts.ts"
import type { EntryKind } from "../statements/group-entry.ts"
import { formCode, lineCaptions } from "../statements/lines.ts"
import { entryKindTexts } from "../statements/texts.ts"
import { causesInWords, missingInWords, ruleInWords } from "../wb-comparison/in-words.ts"
import { explanationTexts } from "../wb-comparison/texts.ts"
import { accountsForAnalysis } from "./advice.ts"
import { adviceTexts, findingTexts, unclosedTexts, variantTexts } from "./finding-texts.ts"
import type { Finding, NameOf } from "./finding.ts"

/** What a finding's sentences take from its version. */
export interface FindingContext {
  readonly entityName: NameOf
  readonly period: DateRange
}

/** What was found, and then what to do about it. Neither says whose finding it is. */
export type FindingSentences = readonly [found: string, ...next: Array<string>]

export const findingInWords = (
  wording: Wording,
  finding: Unworded<Finding>,
  { entityName, period }: FindingContext
): FindingSentences => {
  const { language, translate } = wording
  const { money, days, list } = wording.formats
  const t = translate(findingTexts)
  const variant = translate(variantTexts)
  const advice = translate(adviceTexts)
  const unclosed = translate(unclosedTexts)
  const entryKind = (kind: EntryKind): string => translate(entryKindTexts)(kind).toLowerCase()

  const found = (values?: Record<string, string>): string => t(finding.code, values)
  const lineName = (line: string): string => `${formCode(line)} «${lineCaptions[line]?.[language] ?? line}»`.trim()
  const unlessLeftOut = (upload: string): string => ("left_out_document_id" in finding ? advice("putBack") : upload)
  const buildDetail = (accounts: ReadonlyArray<string>): string => {
    const together = accountsForAnalysis(accounts)
    const apart = accounts.filter((account) => !together.includes(account))
    if (apart.length === 0) return advice("buildAnalysis")
    const oneByOne = advice("buildDetail", { accounts: list(apart) })
    return together.length === 0 ? oneByOne : `${advice("buildAnalysis")} ${oneByOne}`
  }

  switch (finding.code) {
    case "COMPANY_DOCUMENT_MISSING":
    case "COMPANY_REPORT_FILTERED":
      return [found(), unlessLeftOut(advice("buildTrialBalance"))]
    case "DEBIT_DIFFERS_FROM_CREDIT": {
      const { stage, debit, credit } = finding
      return [
        found({ stage: translate(stageTexts)(stage), debit: money(debit), credit: money(credit) }),
        advice("buildTrialBalance")
      ]
    }
    case "OTHER_COMPANY_PRINTED":
      return [found({ company_name: finding.company_name }), advice("otherCompany")]
    case "REPLACEMENT_WAITING":
      return [found({ file_name: finding.file_name }), advice("confirmOrDelete")]
    case "OTHER_DATES_PRINTED":
    case "OTHER_PERIOD_BOUND":
      return [found({ dates: days(finding.date_from, finding.date_to) }), advice("buildForPeriod")]
    case "SUMS_FAIL": {
      const first = finding.issues[0]?.explanation
      return [found(), ...(first ? [wording.say(first)] : []), advice("saveUnedited")]
    }
    case "SUBACCOUNTS_NEEDED":
      return [found({ accounts: list(finding.account_codes) }), advice("buildTrialBalance")]
    case "ACCOUNT_UNMAPPED":
      return [found({ accounts: list(finding.account_codes) }), advice("addRule")]
    case "ACCOUNT_DOCUMENT_MISSING": {
      const accounts = "account_codes" in finding ? finding.account_codes : [finding.account_code]
      return [found({ accounts: list(accounts) }), unlessLeftOut(buildDetail(accounts))]
    }
    case "ACCOUNT_REPORT_FILTERED":
      return [found({ account: finding.account_code }), buildDetail([finding.account_code])]
    case "ACCOUNT_DIFFERS_FROM_COMPANY":
      return [found({ account: finding.account_code }), advice("buildBoth")]
    case "BOOKS_NOT_CLOSED": {
      const balances = finding.accounts.map(({ account_code, balance }) =>
        variant(balance.startsWith("-") ? "creditOn" : "debitOn", {
          account: account_code,
          amount: money(balance.replace("-", ""))
        })
      )
      const signs = unclosed(finding.sign, { balances: balances.join("; "), amount: money(finding.amount) })
      return [signs, advice(finding.sign)]
    }
    case "RETAINED_EARNINGS_UNEXPLAINED":
      return [found({ amount: money(finding.amount) }), advice("lookAtEarnings")]
    case "OPENING_DIFFERS_FROM_PREVIOUS": {
      const lines = finding.lines?.map(({ line, opening, previous_closing }) =>
        variant("lineDiffers", { line: lineName(line), opening: money(opening), closing: money(previous_closing) })
      )
      return lines === undefined
        ? [
            found({ accounts: list(finding.accounts.map(({ account_code }) => account_code)) }),
            advice("uploadPrevious")
          ]
        : [variant("openingLines", { lines: lines.join("; ") }), advice("checkOpening")]
    }
    case "INTERCOMPANY_ONE_SIDED": {
      const accounts = "account_codes" in finding ? finding.account_codes : []
      return [found({ entity: entityName(finding.missing_detail_id) }), unlessLeftOut(buildDetail(accounts))]
    }
    case "INTERCOMPANY_MISMATCH": {
      const differences = finding.differences?.map(({ stage, legal_entity_ids: [first, second], amounts }) =>
        variant(stage, {
          first: entityName(first),
          second: entityName(second),
          ours: money(amounts[0]),
          theirs: money(amounts[1])
        })
      )
      const debts = { receivable: money(finding.receivable), payable: money(finding.payable) }
      return [differences?.join(" ") ?? found({ ...debts, difference: money(finding.difference) }), advice("reconcile")]
    }
    case "INTERCOMPANY_NEEDS_ADJUSTMENT": {
      const values = { accounts: list(finding.account_codes), amount: money(finding.amount) }
      return [found({ ...values, subject: variant(finding.kind) }), advice(finding.kind)]
    }
    case "INTEREST_NOT_SEPARATED":
    case "DETAIL_WITHOUT_SUBACCOUNTS": {
      const values = { accounts: list(finding.account_codes) }
      return [found(values), advice("buildDetail", values)]
    }
    case "ENTRIES_NOT_PROPOSED":
      return [found({ accounts: list(finding.account_codes) }), advice("removeByAdjustment")]
    case "STOCK_PROFIT_NOT_ENTERED":
      return [found({ amount: money(finding.buyer_stock) }), advice("enterStockProfit")]
    case "ENTRY_NOT_REVIEWED":
      return [
        found({ kind: entryKind(finding.kind), amount: money(finding.amount) }),
        advice(finding.needs ?? "review")
      ]
    case "ENTRY_EXCEEDS_LINE": {
      const { kind, line, amount } = finding
      return [found({ kind: entryKind(kind), line: lineName(line), amount: money(amount) }), advice("moveExcess")]
    }
    case "RATES_NEEDED":
      return [found({ currency: finding.currency }), advice("setRates")]
    case "RATES_FAR_APART":
      return [found({ currency: finding.currency }), advice("checkUnits")]
    case "OWNERSHIP_CHANGED":
      return [found(), advice("takeOutDays")]
    case "OWNERSHIP_CIRCLE":
      return [found(), advice("breakCircle")]
    case "OWNERSHIP_ABOVE_WHOLE":
      return [found(), advice("setShares")]
    case "WB_NOT_COMPARED":
      return [
        found({ rule: ruleInWords(wording, finding.rule_name) }),
        ...new Set(finding.missing.map((missing) => missingInWords(wording, missing, period)))
      ]
    case "WB_NOT_PROVEN":
    case "WB_DIFFERS_FROM_BOOKS": {
      const amounts = found({
        rule: ruleInWords(wording, finding.rule_name),
        wb: money(finding.wb),
        books: money(finding.books)
      })
      if (finding.code === "WB_NOT_PROVEN") {
        return finding.is_only_channel === null ? [amounts] : [amounts, translate(explanationTexts)("proveByDetail")]
      }
      const causes = causesInWords(wording, finding.likely_causes)
      return [amounts, ...(causes.length > 0 ? causes : [advice("compareWeeks")])]
    }
  }
}
