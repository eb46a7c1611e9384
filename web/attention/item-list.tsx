import { Anchor, Box, Group, Paper, Stack, Text, ThemeIcon, Title } from "@mantine/core"
import {
  IconBuildingStore,
  IconCircleCheck,
  IconCloudDownload,
  IconDatabaseExport,
  IconFileAlert,
  IconFileCheck,
  IconGavel,
  IconKey,
  IconReportOff,
  IconScale,
  IconStack2,
  IconTag,
  type Icon
} from "@tabler/icons-react"
import { useId, useState, type ReactNode } from "react"
import type { Attention, Item, ItemCode } from "../../src/domain/attention/attention.ts"
import { useTexts, useWording } from "../language/texts.ts"
import { Status } from "../ui/status.tsx"
import { toneColors } from "../ui/tone.ts"
import { ItemAction } from "./item-action.tsx"
import { homeTexts, itemTitles, severityTexts } from "./texts.ts"
import classes from "./home.module.css"

const icons: Record<ItemCode, Icon> = {
  TOKEN_NOT_ACCEPTED: IconKey,
  TOKEN_HAS_EXPIRED: IconKey,
  TOKEN_EXPIRES_SOON: IconKey,
  NIGHTLY_SYNC_STALLED: IconCloudDownload,
  NIGHTLY_SYNC_FAILED: IconCloudDownload,
  IMPORT_FAILED: IconCloudDownload,
  IMPORT_INTERRUPTED: IconCloudDownload,
  REPORT_FILE_FAILED: IconFileAlert,
  REPORTS_MISSING: IconReportOff,
  REPORT_MISMATCHED: IconScale,
  REPORT_IN_DOUBT: IconBuildingStore,
  ARTICLES_WITHOUT_COST: IconTag,
  NEW_FINES: IconGavel,
  FILES_FAILED: IconFileAlert,
  DOCUMENTS_WAITING: IconFileCheck,
  CLOSE_BLOCKED: IconStack2,
  CLOSE_READY: IconStack2,
  CLOSE_UNFINISHED: IconStack2,
  LAST_BACKUP_FAILED: IconDatabaseExport,
  BACKUP_LACKS_FILES: IconDatabaseExport,
  BACKUP_IS_OLD: IconDatabaseExport,
  BACKUP_NEVER_MADE: IconDatabaseExport
}

const tones = { critical: "bad", warning: "warning", notice: "busy" } as const

const ItemRow = ({ item }: { item: Item }): ReactNode => {
  const title = useTexts(itemTitles)
  const severity = useTexts(severityTexts)
  const { say } = useWording()
  const id = useId()
  const Picture = icons[item.code]
  return (
    <li className={classes["item"]}>
      <ThemeIcon variant="light" color={toneColors[tones[item.severity]]} size={38} radius="md">
        <Picture size={21} stroke={1.6} role="img" aria-label={severity(item.severity)} />
      </ThemeIcon>
      <div id={id}>
        <Group gap="0 8px">
          <Title order={3}>{title(item.code)}</Title>
          {item.severity === "critical" && <Status tone="bad">{severity("critical")}</Status>}
        </Group>
        <Text size="sm" c="dimmed" maw={680}>
          {say(item)}
        </Text>
      </div>
      <ItemAction item={item} describedBy={id} />
    </li>
  )
}

/** So that many of one kind do not push the other kinds off the screen. */
const SHOWN_AT_FIRST = 3

const ItemsOfCode = ({ items, notListed }: { items: ReadonlyArray<Item>; notListed: number }): ReactNode => {
  const t = useTexts(homeTexts)
  const [isOpen, setOpen] = useState(false)
  const shown = isOpen || items.length === SHOWN_AT_FIRST + 1 ? items : items.slice(0, SHOWN_AT_FIRST)
  const folded = items.length - shown.length
  return (
    <>
      {shown.map((item) => (
        <ItemRow key={item.key} item={item} />
      ))}
      {folded + notListed > 0 && (
        <Box component="li" py={8} pl={68} pr="md" c="dimmed">
          {folded > 0 ? (
            <Anchor component="button" inherit onClick={() => setOpen(true)}>
              {t("showMore", { count: folded })}
            </Anchor>
          ) : (
            t("notListed", { count: notListed })
          )}
        </Box>
      )}
    </>
  )
}

export const ItemList = ({ items, more_items }: Pick<Attention, "items" | "more_items">): ReactNode => {
  const t = useTexts(homeTexts)
  const { formats } = useWording()
  const total = more_items.reduce((sum, { count }) => sum + count, items.length)
  return (
    <Paper component="section" aria-label={t("attention")} withBorder radius="md" className="divided">
      <Group gap="xs" px="md" py="sm">
        <Title order={2}>{t("attention")}</Title>
        <Status tone="neutral">{formats.number(total)}</Status>
      </Group>
      <ul className={`${classes["list"]} divided`}>
        {[...Map.groupBy(items, ({ code }) => code)].map(([code, ofCode]) => (
          <ItemsOfCode
            key={code}
            items={ofCode}
            notListed={more_items.find((more) => more.code === code)?.count ?? 0}
          />
        ))}
      </ul>
    </Paper>
  )
}

export const AllIsWell = (): ReactNode => {
  const t = useTexts(homeTexts)
  return (
    <Paper withBorder radius="md" px="md" py={56}>
      <Stack align="center" gap={6} maw={420} mx="auto" ta="center">
        <ThemeIcon variant="light" color="teal" size={56} radius="xl" mb={8}>
          <IconCircleCheck size={32} stroke={1.5} aria-hidden />
        </ThemeIcon>
        <Title order={2}>{t("calm")}</Title>
        <Text size="sm" c="dimmed">
          {t("calmHint")}
        </Text>
      </Stack>
    </Paper>
  )
}
