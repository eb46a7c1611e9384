import { Checkbox, Stack } from "@mantine/core"
import { Result } from "effect"
import type { ReactNode } from "react"
import type { LegalEntityId } from "../../src/domain/ids.ts"
import { checkPerimeter } from "../../src/domain/ledger/perimeter.ts"
import { useLegalEntities } from "../api/legal-entities.ts"
import { useTexts } from "../language/texts.ts"
import { useSentence } from "../problems/problem-alert.tsx"
import { consolidationTexts } from "./texts.ts"

interface Props {
  value: ReadonlyArray<LegalEntityId>
  onChange: (ids: Array<LegalEntityId>) => void
}

/** Stops its form while the perimeter is empty or mixed. */
export const PerimeterField = ({ value, onChange }: Props): ReactNode => {
  const t = useTexts(consolidationTexts)
  const sentence = useSentence()
  const { data: entities = [] } = useLegalEntities()
  const checked = checkPerimeter(entities.filter(({ id }) => value.includes(id)))
  const mixed = Result.isFailure(checked) ? sentence(checked.failure.code) : undefined
  const complaint = value.length === 0 ? t("perimeterEmpty") : mixed
  return (
    <Checkbox.Group<LegalEntityId>
      label={t("perimeter")}
      description={t("perimeterHint")}
      error={complaint}
      value={[...value]}
      onChange={onChange}
    >
      <Stack gap={8} my={8}>
        {entities.map(({ id, name }) => (
          <Checkbox key={id} value={id} label={name} ref={(input) => input?.setCustomValidity(complaint ?? "")} />
        ))}
      </Stack>
    </Checkbox.Group>
  )
}
