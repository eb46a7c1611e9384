import { Effect } from "effect"
import { isSameCompanyName } from "../../src/domain/ledger/company-name.ts"
import type { LegalEntity } from "../../src/domain/legal-entity.ts"
import { allPages, api } from "../api/client.ts"
import { useTexts } from "../language/texts.ts"
import { useTwinQuestion, type TwinQuestion } from "../ui/twin-question.tsx"
import { entityTexts } from "./texts.ts"

/** Asks before a second entity gets a name or a tax id. What the `edited` one has already is not asked about again. */
export const useEntityTwins = (name: string, taxId: string, edited?: LegalEntity): TwinQuestion => {
  const t = useTexts(entityTexts)
  const sharesTaxId = (other: LegalEntity): boolean => other.tax_id === taxId && edited?.tax_id !== taxId
  const sharesName = (other: LegalEntity): boolean => isSameCompanyName(other.name, name) && edited?.name !== name
  const describe = (other: LegalEntity): Array<string> => {
    if (other.id === edited?.id) return []
    if (sharesTaxId(other)) return [t("taxIdTaken", { name: other.name, taxId })]
    return sharesName(other) ? [t("nameTaken", { name: other.name })] : []
  }
  const entities = allPages((query) => api.legalEntities.list({ query }))
  return useTwinQuestion(
    `${taxId} ${name}`,
    Effect.map(entities, (all) => all.flatMap(describe))
  )
}
