import type { Texts } from "../text.ts"

/** Why a value was refused. Each stands under its field, so it need not name it. */
export const fieldSentences = {} as const satisfies Texts
