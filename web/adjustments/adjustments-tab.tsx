import { Text } from "@mantine/core"
import { IconAdjustmentsAlt, IconPlus } from "@tabler/icons-react"
import type { ReactNode } from "react"
import type { Adjustment } from "../../src/domain/group/adjustment.ts"
import { allPages, api } from "../api/client.ts"
import { useChange, useRead } from "../api/queries.ts"
import { useVersion } from "../consolidations/open-version.ts"
import { commonTexts } from "../language/common-texts.ts"
import { useTexts } from "../language/texts.ts"
import { DialogButton, FormDialog } from "../ui/dialog.tsx"
import { Section } from "../ui/page.tsx"
import { Empty, Loaded } from "../ui/states.tsx"
import { AdjustmentCard } from "./adjustment-card.tsx"
import { AdjustmentDialog } from "./adjustment-dialog.tsx"
import { adjustmentTexts } from "./texts.ts"

const DeleteDialog = ({ adjustment, onClose }: { adjustment: Adjustment; onClose: () => void }): ReactNode => {
  const t = useTexts(adjustmentTexts)
  const common = useTexts(commonTexts)
  const remove = useChange(
    () => api.adjustments.remove({ params: { id: adjustment.version_id, adjustment_id: adjustment.id } }),
    onClose
  )
  return (
    <FormDialog
      title={t("deleteTitle")}
      submitLabel={common("remove")}
      danger
      change={remove}
      onSubmit={() => remove.mutate()}
      onClose={onClose}
    >
      <Text size="sm">{adjustment.description}</Text>
    </FormDialog>
  )
}

const Actions = ({ adjustment }: { adjustment: Adjustment }): ReactNode => {
  const common = useTexts(commonTexts)
  return (
    <>
      <DialogButton
        variant="default"
        size="xs"
        dialog={(close) => <AdjustmentDialog adjustment={adjustment} onClose={close} />}
      >
        {common("edit")}
      </DialogButton>
      <DialogButton
        variant="default"
        size="xs"
        dialog={(close) => <DeleteDialog adjustment={adjustment} onClose={close} />}
      >
        {common("remove")}
      </DialogButton>
    </>
  )
}

export const AdjustmentsTab = (): ReactNode => {
  const t = useTexts(adjustmentTexts)
  const { params, canChange } = useVersion()
  const adjustments = useRead(
    ["adjustments", params.id],
    allPages((query) => api.adjustments.list({ params, query }))
  )
  const create = (
    <DialogButton
      variant="default"
      leftSection={<IconPlus size={16} aria-hidden />}
      dialog={(close) => <AdjustmentDialog onClose={close} />}
    >
      {t("create")}
    </DialogButton>
  )
  return (
    <Section title={t("title")} hint={t("hint")} actions={canChange && create}>
      <Loaded query={adjustments}>
        {(items) =>
          items.length === 0 ? (
            <Empty icon={IconAdjustmentsAlt} title={t("empty")} hint={t(canChange ? "emptyHint" : "emptyFinal")} />
          ) : (
            items.map((adjustment) => (
              <AdjustmentCard
                key={adjustment.id}
                adjustment={adjustment}
                actions={canChange && <Actions adjustment={adjustment} />}
              />
            ))
          )
        }
      </Loaded>
    </Section>
  )
}
