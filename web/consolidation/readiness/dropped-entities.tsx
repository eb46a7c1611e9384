import type { ReactNode } from "react"
import { isWorking, type NamedEntity } from "../../../src/domain/consolidation/version.ts"
import { useTexts } from "../../language/texts.ts"
import { useFormats } from "../../language/use-formats.ts"
import { Notice } from "../../ui/notice.tsx"
import { useVersion } from "../open-version.ts"
import { readinessTexts } from "./texts.ts"

export const DroppedEntities = ({ entities }: { entities: ReadonlyArray<NamedEntity> }): ReactNode => {
  const t = useTexts(readinessTexts)
  const { list } = useFormats()
  const isAhead = isWorking(useVersion().version.status)
  if (entities.length === 0) return null
  return (
    <Notice tone={isAhead ? "warning" : "neutral"}>
      {t(isAhead ? "dropping" : "dropped", { names: list(entities.map(({ name }) => name)) })}
    </Notice>
  )
}
