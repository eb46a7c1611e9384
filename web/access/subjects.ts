import { ApiToken, User } from "../../src/domain/access/user.ts"
import { LegalEntity } from "../../src/domain/legal-entity.ts"
import { useEntityName } from "../api/legal-entities.ts"
import { commonTexts } from "../language/common-texts.ts"
import { useTexts } from "../language/texts.ts"
import { entityTexts } from "../legal-entities/texts.ts"
import { unchanging, type Subject } from "../revisions/revised-change.ts"
import { userTexts } from "./users/texts.ts"

export const useUserSubject = (): Subject<User> => {
  const t = useTexts(userTexts)
  const common = useTexts(commonTexts)
  const entityName = useEntityName()
  return {
    schema: User,
    factsOf: (user) => [
      [t("name"), user.name],
      [t("email"), user.email],
      [t("role"), common(user.role)],
      [t("entities"), user.legal_entity_ids.map(entityName).join("\n")],
      [common("status"), t(user.status)]
    ]
  }
}

export const tokenSubject = unchanging(ApiToken)

export const useEntitySubject = (): Subject<LegalEntity> => {
  const t = useTexts(entityTexts)
  const common = useTexts(commonTexts)
  return {
    schema: LegalEntity,
    factsOf: (entity) => [
      [common("name"), entity.name],
      [t("taxId"), entity.tax_id ?? ""],
      [t("chart"), t(entity.chart)],
      [t("currency"), entity.currency],
      [t("aliases"), entity.aliases.join("\n")]
    ]
  }
}
