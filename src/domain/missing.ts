import { message, type Message } from "./language/message.ts"

/** What a user opens by its address, and may have no access to. */
const addressed = (thing: Message): Message => message("MISSING_OR_HIDDEN", { thing })

/** What a user picks on a screen, and so has just seen. Asking for access would not bring it back. */
const listed = (thing: Message): Message => message("ALREADY_GONE", { thing })

/** For each thing that a request can name in vain, by the words that `detail` has for it. */
export const whyMissing = {
  "legal entity": addressed(message("THE_LEGAL_ENTITY")),
  consolidation: addressed(message("THE_CONSOLIDATION")),
  version: addressed(message("THE_VERSION")),
  file: addressed(message("THE_FILE")),
  document: addressed(message("THE_DOCUMENT")),
  "Wildberries account": addressed(message("THE_WB_ACCOUNT")),
  import: addressed(message("THE_IMPORT")),
  article: addressed(message("THE_ARTICLE")),
  "audit event": addressed(message("THE_AUDIT_EVENT")),
  user: listed(message("THE_USER")),
  token: listed(message("THE_TOKEN")),
  adjustment: listed(message("THE_ADJUSTMENT")),
  waiver: listed(message("THE_WAIVER")),
  "group entry": listed(message("THE_GROUP_ENTRY")),
  "bound document": listed(message("THE_DOCUMENT_IN_VERSION")),
  "legal entity in the version": listed(message("THE_LEGAL_ENTITY_IN_VERSION")),
  "filed profit of the legal entity": listed(message("THE_FILED_PROFIT")),
  "exchange rate of": listed(message("THE_EXCHANGE_RATE")),
  "Wildberries account of this entity": listed(message("THE_WB_ACCOUNT_OF_ENTITY")),
  report: listed(message("THE_REPORT")),
  "confirmation for the week of": listed(message("THE_EMPTY_WEEK")),
  "unit cost": listed(message("THE_UNIT_COST")),
  expense: listed(message("THE_EXPENSE")),
  "open advance": listed(message("THE_OPEN_ADVANCE")),
  "used-up advance": listed(message("THE_USED_UP_ADVANCE")),
  "tax setting from": listed(message("THE_TAX_SETTING"))
}
