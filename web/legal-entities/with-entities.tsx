import { Button } from "@mantine/core"
import { IconBuilding } from "@tabler/icons-react"
import type { ReactNode } from "react"
import { Link } from "react-router"
import type { LegalEntity } from "../../src/domain/legal-entity.ts"
import { useUser } from "../access/session/session.ts"
import { useEntityName, useLegalEntities } from "../api/legal-entities.ts"
import { fileTexts } from "../documents/files/texts.ts"
import { useTexts } from "../language/texts.ts"
import { Empty, Loaded } from "../ui/states.tsx"

/** Nothing can be uploaded or consolidated before there is a legal entity. */
export const WithEntities = ({
  hint,
  children
}: {
  /** Tells an administrator what to do, on a screen that has no place to drop files. */
  hint?: string
  children: (entities: ReadonlyArray<LegalEntity>) => ReactNode
}): ReactNode => {
  const t = useTexts(fileTexts)
  const { isAdmin } = useUser()
  // On a verified version's tab, the names are those that it was verified with.
  const entityName = useEntityName()
  return (
    <Loaded query={useLegalEntities()}>
      {(entities) =>
        entities.length > 0 ? (
          children(entities.map((entity) => ({ ...entity, name: entityName(entity.id) })))
        ) : (
          <Empty
            icon={IconBuilding}
            title={t("noEntities")}
            hint={isAdmin ? (hint ?? t("noEntitiesHint")) : t("noAccessHint")}
            action={
              isAdmin && (
                <Button component={Link} to="/legal-entities">
                  {t("toEntities")}
                </Button>
              )
            }
          />
        )
      }
    </Loaded>
  )
}
