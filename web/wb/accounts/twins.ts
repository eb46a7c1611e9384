import { Effect } from "effect"
import type { WbAccount } from "../../../src/domain/wb/account.ts"
import { allPages, api } from "../../api/client.ts"
import { useEntityName } from "../../api/legal-entities.ts"
import { useTexts } from "../../language/texts.ts"
import { useTwinQuestion, type TwinQuestion } from "../../ui/twin-question.tsx"
import { accountTexts } from "./texts.ts"

const plain = (name: string): string => name.trim().toLowerCase().replaceAll("ё", "е").replaceAll(/\s+/gu, " ")

/** Asks before a second account gets a name, under any entity: the filters show accounts by name alone. */
export const useAccountTwins = (name: string, renamed?: WbAccount): TwinQuestion => {
  const t = useTexts(accountTexts)
  const entityName = useEntityName()
  const isTwin = (other: WbAccount): boolean => other.id !== renamed?.id && plain(other.name) === plain(name)
  const describe = (twin: WbAccount): string =>
    t("nameTaken", { name: twin.name, entity: entityName(twin.legal_entity_id) })
  const accounts = allPages((query) => api.wbAccounts.list({ query }))
  return useTwinQuestion(
    plain(name),
    Effect.map(accounts, (all) => all.filter(isTwin).map(describe))
  )
}
