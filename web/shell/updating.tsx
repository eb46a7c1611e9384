import { Badge } from "@mantine/core"
import { useDebouncedValue } from "@mantine/hooks"
import { useIsFetching } from "@tanstack/react-query"
import type { ReactNode } from "react"
import { useTexts } from "../language/texts.ts"
import { shellTexts } from "./texts.ts"

/** A shorter wait would only make the sign flicker. */
const NOTICEABLE_MS = 300

/** Says that the screen shows earlier answers while the new ones are on their way. */
export const Updating = (): ReactNode => {
  const t = useTexts(shellTexts)
  const isRenewing = useIsFetching({ predicate: ({ state }) => state.data !== undefined }) > 0
  const [isSlow] = useDebouncedValue(isRenewing, NOTICEABLE_MS)
  return (
    isRenewing &&
    isSlow && (
      <Badge
        size="lg"
        tt="none"
        variant="filled"
        pos="fixed"
        top={8}
        left="50%"
        style={{ translate: "-50%", zIndex: 150 }}
      >
        {t("updating")}
      </Badge>
    )
  )
}
