import { Struct } from "effect"
import type { SignInFailure, SignInMethod } from "../../src/domain/access/sign-in.ts"
import type { WaivableCode } from "../../src/domain/consolidation/readiness/finding.ts"
import { entryKindTexts, entryStatusTexts } from "../../src/domain/consolidation/statements/texts.ts"
import { defaultRuleTexts } from "../../src/domain/consolidation/wb-comparison/texts.ts"
import { sentences } from "../../src/domain/language/sentences.ts"
import type { Text, Texts } from "../../src/domain/language/text.ts"
import type { TokenProblem } from "../../src/domain/wb/account.ts"
import { ImportKind, ImportStatus } from "../../src/domain/wb/imports/import.ts"
import { userTexts } from "../access/users/texts.ts"
import { fieldTexts as figureTexts, comparisonTexts } from "../consolidation/wb-comparison/texts.ts"
import { commonTexts } from "../language/common-texts.ts"
import { statusTexts } from "../ledger/statuses.tsx"
import { ledgerTexts } from "../ledger/texts.ts"
import { entityTexts } from "../legal-entities/texts.ts"
import { accountTexts } from "../wb/accounts/texts.ts"
import { importTexts } from "../wb/imports/texts.ts"
import { columnTexts, reportTexts } from "../wb/reports/texts.ts"
import { taxTexts } from "../wb/tax/texts.ts"

const methodTexts = {
  password: ["Password", "Пароль"],
  invitation: ["Invitation link", "Ссылка-приглашение"],
  setup: ["Set-up link", "Ссылка для настройки"],
  link: ["One-time link", "Одноразовая ссылка"]
} satisfies Record<SignInMethod, Text>

const failureTexts = {
  wrong_password: ["Wrong password", "Неверный пароль"],
  wrong_current_password: ["Wrong password while changing it", "Неверный пароль при его смене"],
  unknown_email: ["Unknown email", "Неизвестный адрес"],
  user_disabled: ["The user is disabled", "Пользователь отключён"],
  too_many_attempts: ["Too many attempts", "Слишком много попыток"]
} satisfies Record<SignInFailure, Text>

const blockerTexts = {
  OTHER_COMPANY_PRINTED: ["The document names another company", "В документе другая организация"],
  OTHER_DATES_PRINTED: ["The document has other dates", "В документе другие даты"],
  SUMS_FAIL: ["The document's sums do not agree", "В документе не сходятся суммы"],
  REPLACEMENT_WAITING: ["A newer document waits for confirmation", "Более новый документ ждёт подтверждения"],
  COMPANY_REPORT_FILTERED: ["The report was made with a filter", "Отчёт сформирован с отбором"],
  OTHER_PERIOD_BOUND: ["The document is of another period", "Документ относится к другому периоду"],
  ACCOUNT_DOCUMENT_MISSING: ["No detail by counterparty", "Нет расшифровки по контрагентам"],
  SUBACCOUNTS_NEEDED: ["No subaccounts of income or tax", "Нет субсчетов доходов или налогов"],
  DETAIL_WITHOUT_SUBACCOUNTS: ["Detail without subaccounts", "Расшифровка без субсчетов"],
  ACCOUNT_UNMAPPED: ["Accounts with no line", "Счета без строки отчёта"],
  INTERCOMPANY_ONE_SIDED: ["Detail on one side only", "Расшифровка только у одной стороны"],
  OWNERSHIP_CHANGED: ["A company was bought or sold", "Юрлицо куплено или продано"]
} satisfies Record<WaivableCode, Text>

const tokenProblemTexts = {
  expired: ["Expired", "Срок истёк"],
  rejected: ["Wildberries rejects it", "Wildberries его не принимает"],
  service: ["Issued to another service", "Выдан другому сервису"]
} satisfies Record<TokenProblem, Text>

/** The words for the codes that each field can hold: those of the object's own screen, where it has any. */
const codesByField: Record<string, Texts> = {
  role: commonTexts,
  status: {
    ...statusTexts,
    ...entryStatusTexts,
    ...Struct.pick(importTexts, ImportStatus.literals),
    ...Struct.pick(userTexts, ["invited", "active", "disabled"])
  },
  method: methodTexts,
  cause: failureTexts,
  chart: entityTexts,
  period_quarter: { Q1: ["1", "1"], Q2: ["2", "2"], Q3: ["3", "3"], Q4: ["4", "4"] },
  error_code: sentences,
  code: blockerTexts,
  applies_to: ledgerTexts,
  side: ledgerTexts,
  field: figureTexts,
  rule_name: defaultRuleTexts,
  count_by: { report: comparisonTexts.byReport, day: comparisonTexts.byDay },
  buyouts: Struct.pick(comparisonTexts, ["include", "exclude"]),
  comparison: comparisonTexts,
  token_type: accountTexts,
  token_problem: tokenProblemTexts,
  token_categories: accountTexts,
  kind: { ...entryKindTexts, ...Struct.pick(importTexts, ImportKind.literals) },
  mode: { add: ["Count both", "Учитывать оба"], replace: ["Replace", "Заменить"] },
  report_type: { 1: reportTexts.main, 2: reportTexts.buyouts },
  meaning: columnTexts,
  repeats: { monthly: ["Every month", "Каждый месяц"] },
  source: { api: ["Wildberries", "Wildberries"], file: ["A file", "Файл"] },
  tax_base: taxTexts
}

/** Keyed by field and code, as in `role/viewer`. */
export const codeTexts: Texts = Object.fromEntries(
  Object.entries(codesByField).flatMap(([field, texts]) =>
    Object.entries(texts).map(([code, text]) => [`${field}/${code}`, text])
  )
)
