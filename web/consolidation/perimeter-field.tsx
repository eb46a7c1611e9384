import { Checkbox, Stack } from "@mantine/core"
import type { ReactNode } from "react"
import type { LegalEntityId } from "../../src/domain/ids.ts"
import { useLegalEntities } from "../api/legal-entities.ts"
import { CheckboxGroup } from "../forms/fields.tsx"
import { useTexts } from "../language/texts.ts"
import { consolidationTexts } from "./texts.ts"

interface Props {
  value: ReadonlyArray<LegalEntityId>
  onChange: (ids: Array<LegalEntityId>) => void
}

/** Stops its form while the perimeter is empty. */
export const PerimeterField = ({ value, onChange }: Props): ReactNode => {
  const t = useTexts(consolidationTexts)
  const { data: entities = [] } = useLegalEntities()
  const complaint = value.length === 0 ? t("perimeterEmpty") : undefined
  return (
    <CheckboxGroup<LegalEntityId>
      label={t("perimeter")}
      description={t("perimeterHint")}
      path="legal_entity_ids"
      complaint={complaint}
      error={complaint}
      value={[...value]}
      onChange={onChange}
    >
      <Stack gap={8} my={8}>
        {entities.map(({ id, name }) => (
          <Checkbox key={id} value={id} label={name} />
        ))}
      </Stack>
    </CheckboxGroup>
  )
}
