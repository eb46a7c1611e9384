import type { Text, Texts } from "../language/text.ts"
import type { Stage } from "./amounts.ts"

export const stageTexts = {
  opening: ["Opening balance", "Сальдо на начало"],
  turnover: ["Turnover", "Обороты"],
  closing: ["Closing balance", "Сальдо на конец"]
} satisfies Record<Stage, Text>

export const sideTexts = {
  debit: ["Debit", "Дебет"],
  credit: ["Credit", "Кредит"]
} satisfies Texts
