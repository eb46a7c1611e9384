import { Schema } from "effect"
import type { Role } from "../access/actor.ts"
import { type Message, message, MessageFields } from "../language/message.ts"
import { inEnglish } from "../language/wording.ts"
import { type Action, type Attention, ItemCode, MAX_ITEMS_OF_A_CODE, type Severity } from "./attention.ts"

/** Something that needs a person, before it is known who asks. */
export interface Concern {
  readonly says: Message
  /** What tells it from the others of its code. */
  readonly identity: ReadonlyArray<string>
  /** Fields for programs, beside those of its sentence. */
  readonly ids?: Message["fields"]
  /** Of one code, the latest come first. */
  readonly date?: string
  readonly action: Action
  /** Where it is shown to those who may not act, if the action's address opens a form. */
  readonly shownAt?: string
}

interface Failure {
  readonly error_code: string | null
  readonly error_explanation: Message | null
}

/** An explanation that already quotes as deeply as a message may is told by its code alone, as old failures are. */
export const causeOf = ({ error_code: code, error_explanation: cause }: Failure): Message => {
  if (cause !== null && Schema.is(MessageFields)({ cause })) return cause
  return code === null ? message("UNEXPECTED") : { code, fields: {} }
}

const codes = ItemCode.literals

const severityOf = (code: ItemCode): Severity => {
  if (codes.indexOf(code) <= codes.indexOf("REPORT_MISMATCHED")) return "critical"
  return codes.indexOf(code) < codes.indexOf("CLOSE_READY") ? "warning" : "notice"
}

const actionFor = (role: Role, { action, shownAt = action.url }: Concern): Action => {
  const isAllowed = action.code === "replace_token" ? role === "admin" : role !== "viewer"
  return isAllowed ? action : { code: "view", url: shownAt }
}

const decodeCode = Schema.decodeUnknownSync(ItemCode)

export const listItems = (concerns: ReadonlyArray<Concern>, role: Role): Pick<Attention, "items" | "more_items"> => {
  const byCode = Map.groupBy(concerns, ({ says }) => decodeCode(says.code))
  const groups = codes.map((code) => ({ code, all: byCode.get(code) ?? [] }))
  return {
    items: groups.flatMap(({ code, all }) =>
      all
        .toSorted((a, b) => (b.date ?? "").localeCompare(a.date ?? ""))
        .slice(0, MAX_ITEMS_OF_A_CODE)
        .map((concern) => ({
          key: [code, ...concern.identity].join(":"),
          code,
          severity: severityOf(code),
          fields: { ...concern.ids, ...concern.says.fields },
          message: inEnglish(concern.says),
          action: actionFor(role, concern)
        }))
    ),
    more_items: groups
      .map(({ code, all }) => ({ code, count: all.length - MAX_ITEMS_OF_A_CODE }))
      .filter(({ count }) => count > 0)
  }
}
