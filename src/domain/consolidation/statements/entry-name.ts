import type { LegalEntityId } from "../../ids.ts"
import type { Wording } from "../../language/wording.ts"
import type { GroupEntry } from "./group-entry.ts"
import { entryKindTexts } from "./texts.ts"

export type EntryParties = Pick<GroupEntry, "kind" | "legal_entity_id" | "counterparty_id">

/** The arrow follows the goods, the investment, or the interest and dividends as they are paid. */
export const entryName = (
  { translate }: Wording,
  { kind, legal_entity_id, counterparty_id }: EntryParties,
  entityName: (id: LegalEntityId) => string
): string => {
  const names = [legal_entity_id, counterparty_id].map((id) => entityName(id))
  const isPaidToFirst = kind === "interest" || kind === "dividends"
  return `${translate(entryKindTexts)(kind)}: ${(isPaidToFirst ? names.toReversed() : names).join(" → ")}`
}
