import { Anchor, Box, Button, Group, Paper, Stack, Text, ThemeIcon, Title, VisuallyHidden } from "@mantine/core"
import { IconBuildingStore, IconCheck, IconStack2 } from "@tabler/icons-react"
import { useState, type ReactNode } from "react"
import { Link } from "react-router"
import type { Track } from "../../src/domain/attention/attention.ts"
import { UploadZone } from "../documents/files/upload-zone.tsx"
import { useTexts } from "../language/texts.ts"
import { EntityDialog } from "../legal-entities/entity-dialog.tsx"
import { DialogButton } from "../ui/dialog.tsx"
import { Status } from "../ui/status.tsx"
import { ConnectButton } from "../wb/accounts/connect-dialog.tsx"
import { stepTexts, trackTexts } from "./texts.ts"
import classes from "./home.module.css"

type Step = Track["steps"][number]

const StepAction = ({ code, url }: Step): ReactNode => {
  const t = useTexts(stepTexts)
  const look = { size: "xs", mt: 8 }
  // The place to drop files is in the same card.
  if (url === null || code === "upload_files") return null
  if (code === "connect_account") return <ConnectButton {...look} />
  return code === "add_entity" ? (
    <DialogButton {...look} dialog={(close) => <EntityDialog onClose={close} />}>
      {t("add_entityAction")}
    </DialogButton>
  ) : (
    <Button {...look} component={Link} to={url}>
      {t(`${code}Action`)}
    </Button>
  )
}

const StepRow = ({ step, number, isNext }: { step: Step; number: number; isNext: boolean }): ReactNode => {
  const t = useTexts(stepTexts)
  const track = useTexts(trackTexts)
  const ahead = isNext ? { variant: "filled" } : { variant: "light", color: "gray" }
  return (
    <li className={classes["step"]} aria-current={isNext && "step"}>
      <ThemeIcon
        size={26}
        radius="xl"
        fz="xs"
        fw={600}
        aria-hidden
        {...(step.is_done ? { variant: "light", color: "teal" } : ahead)}
      >
        {step.is_done ? <IconCheck size={15} stroke={2.4} /> : number}
      </ThemeIcon>
      <div>
        <Text size="sm" lh="26px" fw={isNext ? 620 : 500} {...(step.is_done && { c: "dimmed" })}>
          {t(step.code)}
          {step.is_done && <VisuallyHidden>, {track("done")}</VisuallyHidden>}
        </Text>
        {!step.is_done && (
          <Text size="sm" c="dimmed">
            {t(`${step.code}Hint`)}
          </Text>
        )}
        {isNext && <StepAction {...step} />}
      </div>
    </li>
  )
}

const icons = { statements: IconStack2, profit: IconBuildingStore }

const TrackCard = ({ track: { code, steps } }: { track: Track }): ReactNode => {
  const t = useTexts(trackTexts)
  const Picture = icons[code]
  const next = steps.find(({ is_done }) => !is_done)
  const done = steps.filter(({ is_done }) => is_done).length
  return (
    <Paper component="section" aria-label={t(code)} withBorder radius="md" className={classes["result"] ?? ""}>
      <Group component="header" gap="sm" wrap="nowrap">
        <ThemeIcon size={42} radius="md">
          <Picture size={24} stroke={1.5} aria-hidden />
        </ThemeIcon>
        <Box flex={1}>
          <Title order={2}>{t(code)}</Title>
          <Text size="sm" c="dimmed">
            {t(`${code}Hint`)}
          </Text>
        </Box>
        <Status tone="neutral">{t("progress", { done, all: steps.length })}</Status>
      </Group>
      <Box component="ol" className={classes["list"] ?? ""} p={18} pl={26}>
        {steps.map((step, index) => (
          <StepRow key={step.code} step={step} number={index + 1} isNext={step === next} />
        ))}
      </Box>
      {steps.some((step) => step.code === "upload_files" && step.url !== null) && (
        <Stack gap="xs" px={18} pb={18}>
          <UploadZone />
        </Stack>
      )}
    </Paper>
  )
}

/** A track that this service does not use is one quiet line, until somebody asks for it. */
export const FirstSteps = ({ track }: { track: Track }): ReactNode => {
  const t = useTexts(trackTexts)
  const [isOpen, setOpen] = useState(false)
  if (isOpen || track.status === "open") return <TrackCard track={track} />
  return (
    <Text size="sm" c="dimmed" px={4} className={classes["aside"] ?? ""}>
      {t(`${track.code}Offer`)}{" "}
      <Anchor component="button" inherit underline="always" onClick={() => setOpen(true)}>
        {t("showSteps")}
      </Anchor>
    </Text>
  )
}
