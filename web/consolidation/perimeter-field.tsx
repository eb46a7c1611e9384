import { Checkbox, Stack } from "@mantine/core"
import type { ReactNode } from "react"
import type { LegalEntityId } from "../../src/domain/ids.ts"
import { useLegalEntities } from "../api/legal-entities.ts"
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
