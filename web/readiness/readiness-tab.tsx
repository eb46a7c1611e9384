import type { ReactNode } from "react"
import { isWorking } from "../../src/domain/consolidation/version.ts"
import type { Readiness } from "../../src/domain/group/readiness/readiness.ts"
import { api } from "../api/client.ts"
import { useRead } from "../api/queries.ts"
import { useVersion } from "../consolidations/open-version.ts"
import { POLL_MS } from "../files/queries.ts"
import { RetryAll } from "../files/retry-all.tsx"
import { useTexts } from "../language/texts.ts"
import { Notice } from "../ui/notice.tsx"
import { Section } from "../ui/page.tsx"
import { Loaded } from "../ui/states.tsx"
import { Board } from "./board.tsx"
import { BoardRows, FindingItem, FindingList } from "./finding.tsx"
import { readinessTexts } from "./texts.ts"
import { BlockerItem, WaivedItem } from "./waivers.tsx"

const hasFile = (board: Readiness["board"], status: "processing" | "error"): boolean =>
  board.some(({ unread_files }) => unread_files.some((file) => file.status === status))

export const ReadinessTab = (): ReactNode => {
  const t = useTexts(readinessTexts)
  const { version, params } = useVersion()
  const readiness = useRead(["readiness", version.id], api.groupFigures.readiness({ params }), {
    refetchInterval: ({ state }) => hasFile(state.data?.board ?? [], "processing") && 2 * POLL_MS
  })
  return (
    <Loaded query={readiness}>
      {({ ready, board, blockers, warnings, waived }) => (
        <BoardRows value={board}>
          {ready && isWorking(version.status) && <Notice tone="good">{t("ready")}</Notice>}
          <Section title={t("board")} actions={<RetryAll version={version} hasFailures={hasFile(board, "error")} />}>
            <Board board={board} />
          </Section>
          {blockers.length > 0 && (
            <Section title={`${t("blockers")} · ${blockers.length}`} hint={t("blockersHint")}>
              <FindingList>
                {blockers.map((blocker) => (
                  <BlockerItem
                    key={[blocker.code, blocker.legal_entity_ids, blocker.document_ids].join()}
                    blocker={blocker}
                  />
                ))}
              </FindingList>
            </Section>
          )}
          {warnings.length > 0 && (
            <Section title={`${t("warnings")} · ${warnings.length}`} hint={t("warningsHint")}>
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
                  <WaivedItem key={item.waiver.id} {...item} />
                ))}
              </FindingList>
            </Section>
          )}
        </BoardRows>
      )}
    </Loaded>
  )
}
