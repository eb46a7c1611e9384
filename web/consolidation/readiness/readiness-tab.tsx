import type { ReactNode } from "react"
import type { Blocker } from "../../../src/domain/consolidation/readiness/finding.ts"
import { isWorking } from "../../../src/domain/consolidation/version.ts"
import { RetryAll } from "../../documents/files/retry-all.tsx"
import { WaitingDocuments } from "../../documents/intake/waiting-documents.tsx"
import { useTexts } from "../../language/texts.ts"
import { Notice } from "../../ui/notice.tsx"
import { Section } from "../../ui/page.tsx"
import { Loaded } from "../../ui/states.tsx"
import { useVersion } from "../open-version.ts"
import { useShownFigures } from "../seen-figures.ts"
import { Board } from "./board.tsx"
import { DroppedEntities } from "./dropped-entities.tsx"
import { BoardRows, FindingItem, FindingList } from "./finding.tsx"
import { hasFile, useReadiness } from "./queries.ts"
import { readinessTexts } from "./texts.ts"
import { BlockerItem, WaivedItem } from "./waivers.tsx"

const keyOf = (blocker: Blocker): string =>
  [blocker.code, blocker.legal_entity_ids, "entry_id" in blocker ? blocker.entry_id : blocker.document_ids].join()

export const ReadinessTab = (): ReactNode => {
  const t = useTexts(readinessTexts)
  const { version } = useVersion()
  const readiness = useReadiness()
  useShownFigures(readiness)
  return (
    <Loaded query={readiness}>
      {({ ready, board, blockers, warnings, waived, dropped_entities }) => (
        <BoardRows value={board}>
          {ready && isWorking(version.status) && <Notice tone="good">{t("ready")}</Notice>}
          <DroppedEntities entities={dropped_entities} />
          <WaitingDocuments version={version} />
          <Section title={t("board")} actions={<RetryAll version={version} hasFailures={hasFile(board, "error")} />}>
            <Board board={board} />
          </Section>
          {blockers.length > 0 && (
            <Section title={`${t("blockers")} · ${blockers.length}`} hint={t("blockersHint")}>
              <FindingList>
                {blockers.map((blocker) => (
                  <BlockerItem key={keyOf(blocker)} blocker={blocker} />
                ))}
              </FindingList>
            </Section>
          )}
          {warnings.length > 0 && (
            <Section
              title={`${t("warnings")} · ${warnings.length}`}
              hint={t(isWorking(version.status) ? "warningsHint" : "pastWarningsHint")}
            >
              <FindingList>
                {warnings.map((warning, index) => (
                  <FindingItem key={index} finding={warning} kind="warning" />
                ))}
              </FindingList>
            </Section>
          )}
          {waived.length > 0 && (
            <Section title={`${t("waived")} · ${waived.length}`}>
              <FindingList>
                {waived.map((item) => (
                  <WaivedItem key={keyOf(item.blocker)} {...item} />
                ))}
              </FindingList>
            </Section>
          )}
        </BoardRows>
      )}
    </Loaded>
  )
}
