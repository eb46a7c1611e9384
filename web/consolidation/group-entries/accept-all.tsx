import { List, Text } from "@mantine/core"
import { useState, type ReactNode } from "react"
import type { GroupEntry } from "../../../src/domain/consolidation/statements/group-entry.ts"
import { ChangedMeanwhile } from "../../../src/domain/revision.ts"
import { api } from "../../api/client.ts"
import { useChange } from "../../api/queries.ts"
import { SingleCheckbox } from "../../forms/fields.tsx"
import { useTexts } from "../../language/texts.ts"
import { Dialog, FormDialog } from "../../ui/dialog.tsx"
import { Notice } from "../../ui/notice.tsx"
import { useVersion } from "../open-version.ts"
import { useOverlappingAdjustment } from "./overlap.ts"
import type { Entries } from "./queries.ts"
import { entryTexts } from "./texts.ts"
import { asksForStockProfit, useEntryName } from "./wording.ts"

const MOST_NAMED = 6

export const isAcceptable = ({ status, needs }: GroupEntry): boolean => status === "proposed" && needs === null

const Caution = ({ about, children }: { about: ReadonlyArray<GroupEntry>; children: string }): ReactNode => {
  const t = useTexts(entryTexts)
  const entryName = useEntryName()
  return (
    about.length > 0 && (
      <Notice tone="warning">
        {children}
        <List size="sm" mt={4}>
          {about.slice(0, MOST_NAMED).map((entry) => (
            <List.Item key={entry.id}>{entryName(entry)}</List.Item>
          ))}
          {about.length > MOST_NAMED && <List.Item>{t("andMore", { more: about.length - MOST_NAMED })}</List.Item>}
        </List>
      </Notice>
    )
  )
}

/** Accepts the entries as they were on the screen. If the figures have moved since, they must be looked at again. */
export const AcceptAllDialog = ({ entries, onClose }: { entries: Entries; onClose: () => void }): ReactNode => {
  const t = useTexts(entryTexts)
  const { params } = useVersion()
  const { items, figures_revision } = entries
  // Accepting these as they stand overstates the profit, unless the buyer holds none of the goods.
  const [takesUnanswered, setTakesUnanswered] = useState(false)
  const unanswered = items.filter((entry) => isAcceptable(entry) && asksForStockProfit(entry))
  const acceptable = items.filter((entry) => isAcceptable(entry) && (takesUnanswered || !asksForStockProfit(entry)))
  const overlapping = useOverlappingAdjustment()
  const payload = { ids: acceptable.map(({ id }) => id), ...(figures_revision && { figures_revision }) }
  const accept = useChange(() => api.groupEntries.accept({ params, payload }), onClose)
  if (accept.error instanceof ChangedMeanwhile) {
    return (
      <Dialog title={t("acceptAll")} onClose={onClose}>
        <Notice tone="bad">{t("changedMeanwhile")}</Notice>
      </Dialog>
    )
  }
  return (
    <FormDialog
      title={t("acceptAll")}
      size="lg"
      submitLabel={t("accept")}
      change={accept}
      onSubmit={() => accept.mutate()}
      onClose={onClose}
    >
      {acceptable.length > 0 && <Text size="sm">{t("acceptAllHint", { count: acceptable.length })}</Text>}
      <Caution about={acceptable.filter((entry) => overlapping(entry) !== undefined)}>{t("acceptAllOverlap")}</Caution>
      <Caution about={unanswered}>{t("acceptAllStock")}</Caution>
      {unanswered.length > 0 && (
        <SingleCheckbox
          label={t("acceptWithoutStock")}
          required={acceptable.length === 0}
          checked={takesUnanswered}
          onChange={({ target }) => setTakesUnanswered(target.checked)}
        />
      )}
      <Caution about={items.filter(({ status, needs }) => status === "proposed" && needs !== null)}>
        {t("acceptAllLeft")}
      </Caution>
    </FormDialog>
  )
}
