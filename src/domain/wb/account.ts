import { Option, Result, Schema } from "effect"
import { Timestamp } from "../calendar.ts"
import { LegalEntityId, WbAccountId } from "../ids.ts"
import { type Message, message } from "../language/message.ts"
import { inEnglish } from "../language/wording.ts"
import { Problem } from "../problem.ts"
import { Revision } from "../revision.ts"
import { Name } from "../text.ts"
import { Category, hasScope, readClaims, type TokenClaims, TokenType } from "./token.ts"

export const TokenProblem = Schema.Literals(["expired", "rejected", "service"]).annotate({
  description:
    "Why the token imports nothing. rejected: Wildberries answered 401, and has not accepted it since. service: it was issued to another service."
})
export type TokenProblem = typeof TokenProblem.Type

export const UnknownFigure = Schema.Literals([
  "report_figures",
  "orders",
  "sales_feed",
  "prepaid_advertising",
  "article_advertising",
  "article_storage",
  "article_acceptance"
]).annotate({
  description:
    "report_figures: all that the sales reports give, unless they are uploaded as files. article_…: each article's share, without which its payout and profit are too high."
})
export type UnknownFigure = typeof UnknownFigure.Type

const unknownWithout: Record<Category, ReadonlyArray<UnknownFigure>> = {
  finance: ["report_figures"],
  statistics: ["orders", "sales_feed"],
  promotion: ["prepaid_advertising", "article_advertising"],
  analytics: ["article_storage", "article_acceptance"]
}

/** A category that the token lacks, and what stays unknown without it. */
export const Lack = Schema.Struct({ category: Category, unknown_figures: Schema.Array(UnknownFigure) })
export type Lack = typeof Lack.Type

export const lackOf = (category: Category): Lack => ({ category, unknown_figures: unknownWithout[category] })

export const WbAccount = Schema.Struct({
  id: WbAccountId,
  legal_entity_id: LegalEntityId,
  name: Schema.String,
  seller_id: Schema.NullOr(Schema.String),
  token_type: Schema.NullOr(TokenType),
  token_categories: Schema.Array(Category),
  token_lacks: Schema.Array(Lack).annotate({ description: "Every category, if the account has no token" }),
  token_read_only: Schema.NullOr(Schema.Boolean),
  token_expires_at: Schema.NullOr(Timestamp),
  token_problem: Schema.NullOr(TokenProblem),
  token_limitations: Schema.Array(Schema.String).annotate({ description: "What the token cannot do, in sentences" }),
  contents: Schema.Struct({
    reports: Schema.Int,
    uploaded_files: Schema.Int,
    unit_costs: Schema.Int,
    expenses: Schema.Int
  }).annotate({
    description: "How many of each are deleted with the account."
  }),
  created_at: Timestamp,
  revision: Revision
}).annotate({ identifier: "WbAccount" })
export type WbAccount = typeof WbAccount.Type

const PastedToken = Schema.String.check(
  Schema.isMaxLength(8192, { explanation: message("TEXT_TOO_LONG", { count: 8192 }) })
).annotate({
  description: "An API token from the seller portal. It is stored encrypted and never shown again."
})

export const NewAccount = Schema.Struct({
  legal_entity_id: LegalEntityId,
  name: Name,
  token: Schema.optionalKey(PastedToken)
}).annotate({ identifier: "NewWbAccount" })
export type NewAccount = typeof NewAccount.Type

export const AccountChanges = Schema.Struct({
  name: Schema.optionalKey(Name),
  token: Schema.optionalKey(Schema.NullOr(PastedToken))
}).annotate({ identifier: "WbAccountChanges" })
export type AccountChanges = typeof AccountChanges.Type

export class TokenRefused extends Problem<TokenRefused>()(
  "TokenRefused",
  { code: "WB_TOKEN_REFUSED", status: 422, title: "The token cannot be used" },
  { reason: Schema.Literals(["malformed", "test", "service", "expired"]) }
) {}

export class OtherSeller extends Problem<OtherSeller>()(
  "OtherSeller",
  { code: "WB_OTHER_SELLER", status: 409, title: "The token is another seller's" },
  {}
) {}

export class SellerConnected extends Problem<SellerConnected>()(
  "SellerConnected",
  { code: "WB_SELLER_CONNECTED", status: 409, title: "The seller is connected already" },
  {}
) {}

export interface Grant extends TokenClaims {
  readonly type: TokenType
}

const ONLY_ITS_SERVICE =
  "Wildberries answers it with 403 unless the service that it was issued to adds its own X-Client-Secret."

export const expiryDay = ({ expiresAt }: TokenClaims): string => expiresAt.toISOString().slice(0, 10)

export const admitToken = (token: string, now: Date): Result.Result<Grant, TokenRefused> => {
  const refuse = (reason: TokenRefused["reason"], explanation: Message, detail = inEnglish(explanation)) =>
    Result.fail(new TokenRefused({ reason, detail, explanation }))
  const claims = Option.getOrUndefined(readClaims(token))
  if (claims === undefined) return refuse("malformed", message("TOKEN_MALFORMED"))
  if (claims.type === "test") return refuse("test", message("TOKEN_FOR_TESTS"))
  if (claims.type === "service") {
    const detail = `This is a service token. ${ONLY_ITS_SERVICE} Create a personal or base token.`
    return refuse("service", message("TOKEN_FOR_SERVICE"), detail)
  }
  if (claims.expiresAt <= now) return refuse("expired", message("TOKEN_EXPIRED_ON", { day: expiryDay(claims) }))
  return Result.succeed({ ...claims, type: claims.type })
}

export const withoutCategory: Record<Category, string> = {
  finance: "The token lacks the Finance category, so it cannot import sales reports.",
  statistics: "The token lacks the Statistics category, so it cannot import orders or sales.",
  promotion:
    "The token lacks the Promotion category, so it cannot import advertising. Prepaid advertising and each article's share of advertising stay unknown.",
  analytics:
    "The token lacks the Analytics category, so it cannot import storage or acceptance. Each article's share of them stays unknown."
}

export const NO_TOKEN = "The account has no token, so its reports can come only from portal files."

const UNTIL_REPLACED = "so nothing can be imported until it is replaced"

export const problemSentence: Record<TokenProblem, string> = {
  expired: `The token has expired, ${UNTIL_REPLACED}.`,
  rejected: `The token has expired or was revoked (Wildberries answered 401), ${UNTIL_REPLACED}.`,
  service: `The token is a service token, ${UNTIL_REPLACED} with a personal or base one. ${ONLY_ITS_SERVICE}`
}

/** What the token's own claims rule out. A rejected token is still tried, since it may work again. */
export const claimsProblem = ({ expiresAt, type }: Grant, now: Date): "service" | "expired" | undefined => {
  if (type === "service") return "service"
  return expiresAt <= now ? "expired" : undefined
}

const EXPIRY_NOTICE_MS = 14 * 24 * 60 * 60 * 1000

export const isExpiringSoon = (expiresAt: Timestamp, now: Date): boolean =>
  Date.parse(expiresAt) <= now.getTime() + EXPIRY_NOTICE_MS

const BASE_TOKEN =
  "A base token gets one report page in 12 hours and cannot fetch Wildberries' totals, so reports stay unreconciled. Portal files are quicker."

export const tokenLimitations = (grant: Grant | undefined, problem: TokenProblem | null): Array<string> =>
  grant === undefined
    ? [NO_TOKEN]
    : [
        ...(problem === null ? [] : [problemSentence[problem]]),
        ...(grant.type === "base" ? [BASE_TOKEN] : []),
        ...Category.literals.filter((name) => !hasScope(grant.scopes, name)).map((name) => withoutCategory[name])
      ]
