import { Text } from "@mantine/core"
import { use, useState, type ReactNode } from "react"
import { isWorking } from "../../src/domain/consolidation/version.ts"
import { ChangedMeanwhile } from "../../src/domain/revision.ts"
import { api } from "../api/client.ts"
import { useChange } from "../api/queries.ts"
import { useTexts } from "../language/texts.ts"
import { ifMatch } from "../revisions/revised-change.ts"
import { Dialog, FormDialog } from "../ui/dialog.tsx"
import { Notice } from "../ui/notice.tsx"
import { Loaded } from "../ui/states.tsx"
import { changedAmounts, ChangedAmounts, Totals, usePartName } from "./changed-amounts.tsx"
import { NeedsWholeGroup } from "./needs-whole-group.tsx"
import { useVersion } from "./open-version.ts"
import { DroppedEntities } from "./readiness/dropped-entities.tsx"
import { useReadiness } from "./readiness/queries.ts"
import { SeenFigures } from "./seen-figures.ts"
import { useStatements } from "./statements/queries.ts"
import { changedLines, ChangedLines, HeadlineFacts } from "./statements/to-be-frozen.tsx"
import { consolidationTexts } from "./texts.ts"
import { useTrialBalances } from "./trial-balance/queries.ts"

/**
 * Sends the revision of the figures that were on the screen when it opened. If there were none, or they have been
 * refused as stale, it shows the present ones itself and sends theirs. It also shows the totals to a user who has seen no amounts.
 */
export const VerifyDialog = ({ onClose }: { onClose: () => void }): ReactNode => {
  const t = useTexts(consolidationTexts)
  const { version, params } = useVersion()
  const [seen] = useState(use(SeenFigures).current)
  const [wasStale, setWasStale] = useState(false)
  const readiness = useReadiness()
  const present = useTrialBalances()
  const statements = useStatements()
  const partName = usePartName()
  const verify = useChange(
    (figures_revision: string) =>
      api.versions.update({ headers: ifMatch(version), params, payload: { status: "VERIFIED", figures_revision } }),
    onClose
  )
  const isStale = verify.error instanceof ChangedMeanwhile
  if (isStale && !wasStale) setWasStale(true)

  const title = t("versionNumber", { number: version.number })
  if (!isWorking(version.status)) {
    return (
      <Dialog title={title} onClose={onClose}>
        <Notice tone="warning">{t(version.status === "VERIFIED" ? "verifiedAlready" : "cancelledMeanwhile")}</Notice>
      </Dialog>
    )
  }

  const sendsPresent = wasStale || seen.revision === undefined
  const showsFigures = sendsPresent || (seen.balance ?? seen.statements) === undefined
  const revision = sendsPresent ? present.data?.figures_revision : seen.revision
  // A tab may have shown the present revision after the amounts were last looked at.
  const isPresent = revision === present.data?.figures_revision
  const before = seen.balance ?? (wasStale ? seen.balanceBehind : undefined)
  const changes = before && present.data && isPresent ? changedAmounts(before.parts, present.data.parts, partName) : []
  // A group entry moves the statements and not the trial balance, so they are compared apart.
  const frozen = statements.data?.figures_revision === revision ? statements.data : undefined
  const lines = seen.statements && frozen ? changedLines(seen.statements, frozen) : []
  const isReading = readiness.isLoading || present.isLoading || statements.isLoading

  return (
    <FormDialog
      title={title}
      size={showsFigures || changes.length > 0 ? 1240 : "lg"}
      submitLabel={t(wasStale ? "verifyNew" : "verify")}
      change={{ error: isStale ? null : verify.error, isPending: verify.isPending || isReading }}
      onSubmit={() => revision !== undefined && verify.mutate(revision)}
      onClose={onClose}
    >
      {wasStale && <Notice tone="bad">{t("figuresChanged")}</Notice>}
      <Text size="sm">{t("verifyHint")}</Text>
      <Loaded query={readiness}>
        {({ dropped_entities, warnings }) => (
          <>
            <DroppedEntities entities={dropped_entities} />
            {warnings.length > 0 && <Notice tone="warning">{t("openWarnings", { count: warnings.length })}</Notice>}
          </>
        )}
      </Loaded>
      {frozen && <HeadlineFacts statements={frozen} />}
      {lines.length > 0 && <ChangedLines lines={lines} />}
      {changes.length > 0 && <ChangedAmounts changes={changes} />}
      {changes.length + lines.length === 0 && wasStale && before && <Text size="sm">{t("changedOtherwise")}</Text>}
      {changes.length === 0 && showsFigures && (
        <Loaded query={present}>{({ parts }) => <Totals parts={parts} />}</Loaded>
      )}
      <NeedsWholeGroup error={verify.error} />
    </FormDialog>
  )
}
