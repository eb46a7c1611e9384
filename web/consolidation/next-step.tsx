import { Anchor, Box, Button, Group, Paper, Text, VisuallyHidden } from "@mantine/core"
import { IconArrowRight, IconChevronRight, IconCircleCheckFilled } from "@tabler/icons-react"
import type { ReactNode } from "react"
import { Link, useLocation } from "react-router"
import type { VersionReadiness } from "../../src/domain/consolidation/figures.ts"
import { isWorking } from "../../src/domain/consolidation/version.ts"
import { useTexts } from "../language/texts.ts"
import { DialogButton } from "../ui/dialog.tsx"
import { useVersion } from "./open-version.ts"
import { useRates } from "./rates/queries.ts"
import { useReadiness } from "./readiness/queries.ts"
import { nextStepTexts } from "./statements/texts.ts"
import { VerifyDialog } from "./verify-dialog.tsx"
import classes from "./statements/statements.module.css"

const steps = ["documents", "rates", "entries", "checks", "verifying"] as const
type Step = (typeof steps)[number]

const stepOfBlocker: Readonly<Partial<Record<string, Step>>> = {
  COMPANY_DOCUMENT_MISSING: "documents",
  ACCOUNT_DOCUMENT_MISSING: "documents",
  INTERCOMPANY_ONE_SIDED: "documents",
  SUBACCOUNTS_NEEDED: "documents",
  DETAIL_WITHOUT_SUBACCOUNTS: "documents",
  RATES_NEEDED: "rates",
  ENTRY_NOT_REVIEWED: "entries"
}

const blockersOf = ({ blockers }: VersionReadiness, step: Step): number =>
  blockers.filter(({ code }) => (stepOfBlocker[code] ?? "checks") === step).length

const nextStepOf = (readiness: VersionReadiness): Step =>
  steps.find((step) => blockersOf(readiness, step) > 0) ?? "verifying"

const tabs = {
  documents: "readiness",
  rates: "statements",
  entries: "group-entries",
  checks: "readiness",
  verifying: "statements"
}

export const tabOfNextStep = (readiness: VersionReadiness): string => tabs[nextStepOf(readiness)]

const Steps = ({ next }: { next: Step }): ReactNode => {
  const t = useTexts(nextStepTexts)
  const hasRates = (useRates().data ?? []).length > 0
  const shown = steps.filter((step) => step !== "rates" || hasRates || next === step)
  return (
    <Group component="ol" gap="0 6px" m={0} p={0} fz="xs">
      {shown.map((step, index) => (
        <Group
          key={step}
          component="li"
          gap={4}
          aria-current={step === next && "step"}
          {...(step === next ? { fw: 620 } : { c: "dimmed" })}
        >
          {index > 0 && <IconChevronRight size={12} aria-hidden />}
          {index < shown.indexOf(next) && (
            <IconCircleCheckFilled size={14} color="var(--mantine-color-teal-7)" aria-hidden />
          )}
          {t(step)}
          {index < shown.indexOf(next) && <VisuallyHidden>{t("done")}</VisuallyHidden>}
        </Group>
      ))}
    </Group>
  )
}

/** Where a working version stands, and the one thing to do next. `entriesAction` replaces the link to the entries. */
export const NextStep = ({ entriesAction }: { entriesAction?: ReactNode }): ReactNode => {
  const t = useTexts(nextStepTexts)
  const { version, canChange } = useVersion()
  const readiness = useReadiness().data
  const isOnStatements = useLocation().pathname.endsWith("/statements")
  if (readiness === undefined || !isWorking(version.status)) return null
  const next = nextStepOf(readiness)
  const warnings = next === "verifying" ? readiness.warnings.length : 0

  const link = (
    <Button component={Link} to={`../${tabs[next]}`} size="xs" rightSection={<IconArrowRight size={14} aria-hidden />}>
      {t(`${next}Action`)}
    </Button>
  )
  const actions = {
    documents: link,
    entries: entriesAction ?? link,
    checks: link,
    rates: !isOnStatements && link,
    verifying: canChange && (
      <DialogButton size="xs" dialog={(close) => <VerifyDialog onClose={close} />}>
        {t("verifyingAction")}
      </DialogButton>
    )
  }
  return (
    <Paper
      component="section"
      aria-label={t("label")}
      withBorder
      px="sm"
      py={8}
      bg="brand.0"
      className={classes["nextStep"] ?? ""}
    >
      <Group justify="space-between" gap="xs">
        <Box flex="1 1 20rem" miw={0}>
          <Steps next={next} />
          <Text size="sm">
            {t(`${next}Hint`, { count: blockersOf(readiness, next) })}{" "}
            {warnings > 0 && (
              <Anchor component={Link} to="../readiness" inherit underline="always">
                {t("warnings", { count: warnings })}
              </Anchor>
            )}
          </Text>
        </Box>
        {actions[next]}
      </Group>
    </Paper>
  )
}
