import { Button } from "@mantine/core"
import { IconScale } from "@tabler/icons-react"
import type { ReactNode } from "react"
import { Link } from "react-router"
import { isWorking } from "../../../src/domain/consolidation/version.ts"
import type { WbComparison } from "../../../src/domain/consolidation/wb-comparison/comparison.ts"
import type { LegalEntityId } from "../../../src/domain/ids.ts"
import { useUser } from "../../access/session/session.ts"
import { api } from "../../api/client.ts"
import { useEntityName } from "../../api/legal-entities.ts"
import { useRead } from "../../api/queries.ts"
import { useTexts } from "../../language/texts.ts"
import { ProblemAlert } from "../../problems/problem-alert.tsx"
import { useQueryString } from "../../ui/address.ts"
import { DialogButton } from "../../ui/dialog.tsx"
import { Notice } from "../../ui/notice.tsx"
import { Section } from "../../ui/page.tsx"
import { Empty, Loaded } from "../../ui/states.tsx"
import { useVersion } from "../open-version.ts"
import { useRatesOfEntity } from "../rates/queries.ts"
import { useShownFigures } from "../seen-figures.ts"
import { Channels } from "./channels.tsx"
import { Comparisons } from "./comparisons.tsx"
import { RowDialog } from "./row-dialog.tsx"
import { RulesDialog } from "./rules-dialog.tsx"
import { comparisonTexts } from "./texts.ts"

const EditRules = ({ id }: { id: LegalEntityId }): ReactNode => {
  const t = useTexts(comparisonTexts)
  const { data: stored, error } = useRead(["wb-rules", id], api.groupRules.getWbRules({ params: { id } }))
  if (stored === undefined) return <ProblemAlert error={error} />
  return (
    <DialogButton variant="default" size="xs" dialog={(close) => <RulesDialog stored={stored} onClose={close} />}>
      {t("rules")}
    </DialogButton>
  )
}

const Entities = ({ rows, entities_without_rules }: WbComparison): ReactNode => {
  const t = useTexts(comparisonTexts)
  const entityName = useEntityName()
  const ratesOf = useRatesOfEntity()
  const { canEdit } = useUser()
  const { version } = useVersion()
  const [params, setParams] = useQueryString()
  const byEntity = Map.groupBy(rows, ({ legal_entity_id }) => legal_entity_id)
  const ids = [...byEntity.keys(), ...entities_without_rules]
  const opened = rows.find((_, index) => String(index + 1) === params.get("row"))

  if (ids.length === 0) {
    return (
      <Empty
        icon={IconScale}
        title={t("empty")}
        hint={t("emptyHint")}
        action={
          <Button component={Link} to="/wildberries" variant="default">
            {t("toWildberries")}
          </Button>
        }
      />
    )
  }
  return (
    <>
      {ids.map((id) => (
        <Section
          key={id}
          title={[entityName(id), ratesOf(id)?.currency].filter(Boolean).join(" · ")}
          actions={canEdit && isWorking(version.status) && <EditRules id={id} />}
        >
          <Channels id={id} rows={byEntity.get(id) ?? []} />
          {byEntity.has(id) ? (
            <Comparisons
              label={entityName(id)}
              rows={byEntity.get(id) ?? []}
              onOpen={(row) => setParams({ row: String(rows.indexOf(row) + 1) })}
            />
          ) : (
            <Notice tone="warning">{t("noRules")}</Notice>
          )}
        </Section>
      ))}
      {opened && <RowDialog row={opened} onClose={() => setParams({ row: null })} />}
    </>
  )
}

export const ComparisonTab = (): ReactNode => {
  const { params } = useVersion()
  const reconciliation = useRead(["wb-reconciliation", params.id], api.groupFigures.wbReconciliation({ params }))
  useShownFigures(reconciliation)
  return <Loaded query={reconciliation}>{(found) => <Entities {...found} />}</Loaded>
}
