import { Button } from "@mantine/core"
import { useState, type ReactNode } from "react"
import type { Texts } from "../../src/domain/language/text.ts"
import { useTexts } from "../language/texts.ts"

const texts = { more: ["Show more ({{left}} left)", "Показать ещё (осталось {{left}})"] } satisfies Texts

const ROWS_AT_A_TIME = 200

/** A group can have thousands of pairs or contracts, which would take seconds to draw. */
export const useFirstRows = <Row,>(rows: ReadonlyArray<Row>): { shown: ReadonlyArray<Row>; more: ReactNode } => {
  const t = useTexts(texts)
  const [count, setCount] = useState(ROWS_AT_A_TIME)
  const more = rows.length > count && (
    <Button variant="subtle" size="xs" mr="auto" onClick={() => setCount(count + ROWS_AT_A_TIME)}>
      {t("more", { left: rows.length - count })}
    </Button>
  )
  return { shown: rows.slice(0, count), more }
}
