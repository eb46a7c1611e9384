import { Schema } from "effect"
import { LegalEntityId } from "../../ids.ts"
import { LedgerMoney } from "../../ledger/amounts.ts"
import { Money } from "../../money.ts"
import { Revision } from "../../revision.ts"

export const NewFiledProfit = Schema.Struct({
  net_profit: LedgerMoney.annotateKey({
    description: "For the version's period, by the entity's filed statement. A loss is negative."
  })
})
export type NewFiledProfit = typeof NewFiledProfit.Type

/** The control for an entity whose year is closed, so that its trial balance no longer shows its net profit. */
export const FiledProfit = Schema.Struct({
  legal_entity_id: LegalEntityId,
  net_profit: Money,
  revision: Revision
}).annotate({ identifier: "FiledProfit" })
export type FiledProfit = typeof FiledProfit.Type
