import type { ReactNode } from "react"
import { versionStatusTexts } from "../../src/domain/consolidation/texts.ts"
import type { Texts } from "../../src/domain/language/text.ts"
import { useTexts } from "../language/texts.ts"
import { Status } from "../ui/status.tsx"
import type { Tone } from "../ui/tone.ts"

export const statusTexts = {
  ...versionStatusTexts,
  UPLOADED: ["In the queue", "В очереди"],
  PROCESSING: ["Being read", "Распознаётся"],
  RECOGNIZED: ["Recognized", "Распознан"],
  ERROR: ["Failed", "Ошибка"],
  CONFIRMED: ["Confirmed", "Подтверждён"],
  REPLACED: ["Replaced", "Заменён"],
  DELETED: ["Deleted", "Удалён"],
  MISSING: ["Missing", "Не загружен"],
  LEFT_OUT: ["Left out", "Исключён"],
  queued: ["In the queue", "В очереди"],
  sent: ["Sent", "Отправлена"],
  accepted: ["Being read", "Выполняется"],
  succeeded: ["Succeeded", "Успешно"],
  failed: ["Failed", "Ошибка"],
  timed_out: ["Timed out", "Время вышло"]
} satisfies Texts

const tones: Record<keyof typeof statusTexts, Tone> = {
  UPLOADED: "neutral",
  PROCESSING: "neutral",
  RECOGNIZED: "busy",
  ERROR: "bad",
  CONFIRMED: "good",
  REPLACED: "neutral",
  DELETED: "neutral",
  MISSING: "warning",
  LEFT_OUT: "warning",
  DRAFT: "neutral",
  IN_REVIEW: "busy",
  VERIFIED: "good",
  CANCELLED: "neutral",
  queued: "neutral",
  sent: "neutral",
  accepted: "neutral",
  succeeded: "good",
  failed: "bad",
  timed_out: "bad"
}

/** The status of a file, a job, a document or a version. */
export const LedgerStatus = ({ status }: { status: keyof typeof statusTexts }): ReactNode => {
  const t = useTexts(statusTexts)
  return <Status tone={tones[status]}>{t(status)}</Status>
}
