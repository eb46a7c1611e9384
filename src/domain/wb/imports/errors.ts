import { Data } from "effect"
import type { ServiceUnavailable } from "../../errors.ts"
import { message, type Message } from "../../language/message.ts"
import type { Refusal } from "../../problem.ts"
import type { Call } from "./calls.ts"

// Why an import's attempt ends. The Import shows `code`, `explanation` to the seller, and `message` to a programmer.

export class WbNetworkError extends Data.TaggedError("WbNetworkError")<{
  readonly reason: string
  /** The budget ended before the headers came. */
  readonly timedOut?: boolean
}> {
  readonly code = "WB_NETWORK_ERROR"
  get explanation(): Message {
    return message(this.timedOut ? "WB_NO_ANSWER" : this.code)
  }
  override get message(): string {
    return `Network error while calling Wildberries: ${this.reason}.`
  }
}

export class WbServerError extends Data.TaggedError("WbServerError")<{ readonly status: number }> {
  readonly code = "WB_SERVER_ERROR"
  get explanation(): Message {
    return message("WB_ANSWERED_WITH_FAULT", { status: this.status })
  }
  override get message(): string {
    return `Wildberries answered ${this.status}. The fault is on its side and usually passes; try again later.`
  }
}

export class WbResponseTimeout extends Data.TaggedError("WbResponseTimeout")<{
  readonly status: number
  readonly budgetMs: number
  readonly ownTimeout: boolean
}> {
  readonly code = "WB_RESPONSE_TIMEOUT"
  get setting(): string {
    return this.ownTimeout ? "WB_REPORT_REQUEST_TIMEOUT_MS" : "WB_API_TIMEOUT_MS"
  }
  get explanation(): Message {
    return message("WB_DATA_LATE", { seconds: this.budgetMs / 1000, setting: this.setting })
  }
  override get message(): string {
    return `Wildberries answered ${this.status}, but the body did not arrive in time (${this.budgetMs} ms). Raise ${this.setting}, then retry the import.`
  }
}

export class WbBadResponse extends Data.TaggedError("WbBadResponse")<{
  readonly reason: string
  /** The value at fault, where one is. */
  readonly at?: { readonly row: number; readonly field: string }
}> {
  readonly code = "WB_BAD_RESPONSE"
  get explanation(): Message {
    return this.at === undefined ? message(this.code) : message("WB_BAD_VALUE", this.at)
  }
  override get message(): string {
    return `Wildberries sent an answer that Svod cannot accept: ${this.reason}. Nothing from that page was kept.`
  }
}

type TokenRefusal = "WB_UNAUTHORIZED" | "WB_PAYMENT_REQUIRED" | "WB_FORBIDDEN"

const refusals: Record<number, { readonly code: TokenRefusal; readonly advice: string }> = {
  401: {
    code: "WB_UNAUTHORIZED",
    advice: "The token is expired or revoked. Create a new one in the seller portal and replace the account's token."
  },
  402: {
    code: "WB_PAYMENT_REQUIRED",
    advice: "It asks for payment only from paid services. Replace the account's token with a personal or base one."
  },
  403: {
    code: "WB_FORBIDDEN",
    advice:
      "The token may not make this call. Create one with the Finance, Statistics, Promotion and Analytics categories and replace the account's token."
  }
}

/** Any answer that is neither a success, a 429 nor a 5xx. */
export class WbRefused extends Data.TaggedError("WbRefused")<{ readonly status: number; readonly said: string }> {
  get code(): string {
    return refusals[this.status]?.code ?? "WB_BAD_REQUEST"
  }
  /** Wildberries' words add nothing where the status names the cause. */
  get explanation(): Message {
    const { said, status } = this
    const known = refusals[status]
    if (known !== undefined) return message(known.code)
    return said === "" ? message("WB_BAD_REQUEST") : message("WB_REFUSED_SAYING", { said })
  }
  override get message(): string {
    const advice = refusals[this.status]?.advice ?? "It refused the request as it stands; its API may have changed."
    return `Wildberries answered ${this.status}${this.said && ` (${this.said})`}. ${advice}`
  }
}

/** A 429. It leads to a wait, not to a failure. */
export class WbThrottled extends Data.TaggedError("WbThrottled")<{ readonly retryMs: number | undefined }> {
  readonly code = "WB_THROTTLED"
}

export class WbRateLimited extends Data.TaggedError("WbRateLimited")<{ readonly call: Call }> {
  readonly code = "WB_RATE_LIMITED"
  readonly explanation = message(this.code)
  override get message(): string {
    return `Wildberries has answered 429 to the same ${this.call} request for 25 hours. Another tool is probably using up this seller's limit: pause it, then retry the import.`
  }
}

/** The first page shows that Wildberries did not understand `fields`. */
export class ProjectionFailed extends Data.TaggedError("ProjectionFailed")<{ readonly reason: string }> {
  readonly code = "WB_PROJECTION_FAILED"
}

/** A cause on Svod's side, or in an uploaded file. */
export class ImportFailure extends Data.TaggedError("ImportFailure")<{
  readonly code: string
  readonly message: string
  readonly explanation: Message
  readonly final: boolean
}> {}

/** A problem that an import meets ends its attempt with the same code and the same words. */
export const asImportFailure = (
  { code, detail, explanation = { code, fields: {} } }: Refusal,
  { final }: { readonly final: boolean }
): ImportFailure => new ImportFailure({ code, message: detail, explanation, final })

/** The import was cancelled, removed or taken over. */
export class LeaseLost extends Data.TaggedError("LeaseLost") {}

/** The seller's rate limit allows no request yet, or Wildberries is still working on a task. */
export class MustWait extends Data.TaggedError("MustWait")<{ readonly waitMs: number; readonly forTask?: boolean }> {}

export type WbError = WbNetworkError | WbServerError | WbResponseTimeout | WbBadResponse | WbRefused

/** What fails an attempt, and is shown in the Import. */
export type ImportError = WbError | WbRateLimited | ImportFailure

/** All that can end a request, from the wait for its turn to the commit of its answer. */
export type RequestError = ImportError | ProjectionFailed | MustWait | LeaseLost | ServiceUnavailable
