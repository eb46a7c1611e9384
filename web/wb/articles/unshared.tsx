import { Group, Text } from "@mantine/core"
import type { ReactNode } from "react"
import { zeroMoney } from "../../../src/domain/money.ts"
import type { FigureName, Figures } from "../../../src/domain/wb/figures.ts"
import { figuresLacking, type Unshared, unsharedInWords } from "../../../src/domain/wb/profit/unshared.ts"
import { useUser } from "../../access/session/session.ts"
import { useTexts, useWording } from "../../language/texts.ts"
import { Notice } from "../../ui/notice.tsx"
import { importableKinds } from "../accounts/token.ts"
import { Go, ImportGaps } from "../profit/warnings.tsx"
import { useScope } from "../scope.ts"
import { articleTexts } from "./texts.ts"

export const useUnsharedSentence = (): ((cost: Unshared) => string) => {
  const wording = useWording()
  const { chosen, nameOf } = useScope()
  return (cost) => unsharedInWords(wording, cost, chosen.length > 1 ? nameOf(cost.account_id) : undefined)
}

/** An article's zero that only means that the cost has not been shared out yet, and so is shown as unknown. */
export const awaitsShare = (figures: Figures, name: FigureName, unshared: ReadonlyArray<Unshared> = []): boolean =>
  figures[name] === zeroMoney &&
  unshared.some(({ figure, reason }) => reason === "not_imported" && figuresLacking(figure).includes(name))

interface Props {
  unshared: ReadonlyArray<Unshared>
}

/** The costs that an import would share out among the articles, with that import. */
export const UnsharedWarning = ({ unshared }: Props): ReactNode => {
  const t = useTexts(articleTexts)
  const sentenceOf = useUnsharedSentence()
  const { canEdit } = useUser()
  const { chosen, linkTo } = useScope()
  const awaited = unshared.filter(({ reason }) => reason === "not_imported")
  if (awaited.length === 0) return null
  const lacksToken = awaited.some(
    ({ account_id, import_kind }) =>
      !chosen.some((account) => account.id === account_id && importableKinds(account).includes(import_kind))
  )
  const actions = (
    <Group gap="xs">
      {canEdit &&
        [...Map.groupBy(awaited, ({ import_kind }) => import_kind)].map(([kind, gaps]) => (
          <ImportGaps key={kind} kind={kind} gaps={gaps}>
            {t(`import_${kind}`)}
          </ImportGaps>
        ))}
      {lacksToken && <Go to={linkTo("accounts")}>{t("needsToken")}</Go>}
    </Group>
  )
  return (
    <Notice tone="warning" title={t("tooHigh")} action={actions}>
      {awaited.map((cost) => (
        <div key={`${cost.account_id} ${cost.figure}`}>{sentenceOf(cost)}</div>
      ))}
    </Notice>
  )
}

/** Nothing can be done about these, so they are a footnote. */
export const UnsharedNote = ({ unshared }: Props): ReactNode => {
  const sentenceOf = useUnsharedSentence()
  const lasting = unshared.filter(({ reason }) => reason === "no_detail")
  return (
    lasting.length > 0 && (
      <Text size="xs" c="dimmed">
        * {lasting.map(sentenceOf).join(" ")}
      </Text>
    )
  )
}
