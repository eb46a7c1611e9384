import { Button, Group } from "@mantine/core"
import { Effect, Schema } from "effect"
import type { ReactNode } from "react"
import { Link } from "react-router"
import type { Item } from "../../src/domain/attention/attention.ts"
import { ImportId, WbAccountId } from "../../src/domain/ids.ts"
import { Money } from "../../src/domain/money.ts"
import { api } from "../api/client.ts"
import { useChange } from "../api/queries.ts"
import { useTexts } from "../language/texts.ts"
import { useProblemSentence } from "../problems/problem-alert.tsx"
import { notifyDone, notifyFailed } from "../ui/notify.ts"
import { actionTexts, homeTexts } from "./texts.ts"

const finesIn = Schema.decodeUnknownEffect(Schema.Struct({ account_id: WbAccountId, amount: Money }))
const importsIn = Schema.decodeUnknownEffect(Schema.Struct({ import_ids: Schema.Array(ImportId) }))

const markFinesSeen = Effect.fnUntraced(function* ({ fields }: Item) {
  const { account_id: id, amount } = yield* finesIn(fields)
  yield* api.fines.markSeen({ params: { id }, payload: { amount } })
})

const retryImports = Effect.fnUntraced(function* ({ fields }: Item) {
  for (const id of (yield* importsIn(fields)).import_ids) {
    // Retrying an import of reports takes its parts along, and a colleague may have been quicker.
    yield* Effect.catchTag(
      api.wbImports.retry({ headers: {}, params: { id } }),
      "ImportNotRetryable",
      () => Effect.void
    )
  }
})

interface Props {
  item: Item
  /** The id of the item's title, which tells buttons of one name apart. */
  describedBy: string
}

const lookOf = ({ item, describedBy }: Props) => ({
  size: "xs",
  variant: item.severity === "critical" && item.action.code !== "view" ? "filled" : "default",
  "aria-describedby": describedBy
})

const AtOnce = ({ request, done, ...props }: Props & { request: Effect.Effect<void, unknown>; done: string }) => {
  const t = useTexts(homeTexts)
  const label = useTexts(actionTexts)
  const sentence = useProblemSentence()
  const { action } = props.item
  // The item may be gone by the time that the list has been read again, so the outcome cannot be shown in it.
  const tell = (error: unknown) => Effect.sync(() => notifyFailed(sentence(error)))
  const change = useChange(
    () => Effect.tapError(request, tell),
    () => notifyDone(done)
  )
  return (
    <Group gap={6}>
      <Button {...lookOf(props)} variant="subtle" component={Link} to={action.url}>
        {t("details")}
      </Button>
      <Button {...lookOf(props)} loading={change.isPending} onClick={() => change.mutate()}>
        {label(action.code)}
      </Button>
    </Group>
  )
}

/** What takes no form is done on the spot. Everything else is a link to its place. */
export const ItemAction = (props: Props): ReactNode => {
  const t = useTexts(homeTexts)
  const label = useTexts(actionTexts)
  const { item } = props
  const { code, url } = item.action
  if (code === "mark_fines_seen") return <AtOnce {...props} request={markFinesSeen(item)} done={t("finesSeen")} />
  if (code === "retry_imports") return <AtOnce {...props} request={retryImports(item)} done={t("importsRetried")} />
  return (
    <div>
      <Button {...lookOf(props)} component={Link} to={url}>
        {label(code)}
      </Button>
    </div>
  )
}
