import { IconAdjustmentsAlt, IconPlus } from "@tabler/icons-react"
import type { ReactNode } from "react"
import type { Adjustment } from "../../../src/domain/consolidation/adjustment.ts"
import { api } from "../../api/client.ts"
import { useRead } from "../../api/queries.ts"
import { commonTexts } from "../../language/common-texts.ts"
import { useTexts } from "../../language/texts.ts"
import { DialogButton } from "../../ui/dialog.tsx"
import { Section } from "../../ui/page.tsx"
import { RemovalDialog } from "../../ui/row-actions.tsx"
import { Empty, Loaded } from "../../ui/states.tsx"
import { useVersion } from "../open-version.ts"
import { useShownInputs } from "../seen-figures.ts"
import { useAdjustmentSubject } from "../subjects.ts"
import { AdjustmentCard } from "./adjustment-card.tsx"
import { AdjustmentDialog } from "./adjustment-dialog.tsx"
import { readCarried, readOwn } from "./queries.ts"
import { adjustmentTexts } from "./texts.ts"

const Actions = ({ adjustment }: { adjustment: Adjustment }): ReactNode => {
  const t = useTexts(adjustmentTexts)
  const common = useTexts(commonTexts)
  const subject = useAdjustmentSubject()
  const params = { id: adjustment.version_id, adjustment_id: adjustment.id }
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
        dialog={(close) => (
          <RemovalDialog
            title={t("deleteTitle")}
            warning={adjustment.description}
            subject={subject}
            seen={adjustment}
            request={(headers) => api.adjustments.remove({ headers, params })}
            onClose={close}
          />
        )}
      >
        {common("remove")}
      </DialogButton>
    </>
  )
}

const Carried = (): ReactNode => {
  const t = useTexts(adjustmentTexts)
  const { params } = useVersion()
  return (
    <Loaded query={useRead(["carried-adjustments", params.id], readCarried(params))}>
      {(items) =>
        items.length > 0 && (
          <Section title={t("carried")} hint={t("carriedHint")}>
            {items.map((adjustment, index) => (
              <AdjustmentCard key={index} adjustment={adjustment} isCarried />
            ))}
          </Section>
        )
      }
    </Loaded>
  )
}

export const AdjustmentsTab = (): ReactNode => {
  const t = useTexts(adjustmentTexts)
  const { version, params, canChange } = useVersion()
  const adjustments = useShownInputs(["adjustments", params.id], readOwn(params))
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
    <>
      <Section title={t("title")} hint={t("hint")} actions={canChange && create}>
        <Loaded query={adjustments}>
          {({ shown: items }) =>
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
      {version.previous_version_id !== null && <Carried />}
    </>
  )
}
