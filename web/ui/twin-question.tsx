import { Stack, Text } from "@mantine/core"
import { Effect } from "effect"
import { useRef, useState, type ReactNode } from "react"
import { SingleCheckbox } from "../forms/fields.tsx"
import { commonTexts } from "../language/common-texts.ts"
import { useTexts } from "../language/texts.ts"
import type { Problem } from "../problems/problem.ts"
import { Notice } from "./notice.tsx"

const unanswered: Problem = { code: "UNANSWERED_QUESTION", detail: "" }

/** The question stands in the form, so the save that it stopped has no error to show. */
export const withoutQuestion = <Change extends { readonly error: unknown }>(change: Change): Change =>
  change.error === unanswered ? { ...change, error: null } : change

export interface TwinQuestion {
  /** Runs before the request, and fails while the user has yet to answer. */
  readonly ask: Effect.Effect<void, unknown>
  readonly field: ReactNode
}

/**
 * Asks before a form saves something that is there already. `typed` is what would make it a twin, and `findTwins` gives
 * a sentence about each. The answer is a tick, which a second Enter cannot give by accident.
 */
export const useTwinQuestion = (
  typed: string,
  findTwins: Effect.Effect<ReadonlyArray<string>, unknown>
): TwinQuestion => {
  const t = useTexts(commonTexts)
  const [asked, setAsked] = useState<{ typed: string; twins: ReadonlyArray<string>; isMeant: boolean }>()
  const question = asked?.typed === typed ? asked : undefined
  // After a lost answer, a second look would find the form's own first try.
  const foundUnique = useRef<string>(undefined)

  const ask = Effect.gen(function* () {
    if (question?.isMeant || foundUnique.current === typed) return
    const twins = yield* findTwins
    if (twins.length > 0) {
      setAsked({ typed, twins: [...new Set(twins)], isMeant: false })
      return yield* Effect.fail(unanswered)
    }
    foundUnique.current = typed
  })
  const field = question && (
    <Notice tone="warning">
      <Stack gap="xs">
        {question.twins.map((twin) => (
          <Text key={twin} size="sm">
            {twin}
          </Text>
        ))}
        <SingleCheckbox
          label={t("saveTwin")}
          required
          checked={question.isMeant}
          onChange={({ target }) => setAsked({ ...question, isMeant: target.checked })}
        />
      </Stack>
    </Notice>
  )
  return { ask, field }
}
