import { Code, List, Table, Text } from "@mantine/core"
import type { ReactNode } from "react"
import type { BackupStatus } from "../../src/domain/backup.ts"
import { useTexts } from "../language/texts.ts"
import { useFormats } from "../language/use-formats.ts"
import { ProblemText } from "../problems/problem-alert.tsx"
import { DataTable } from "../ui/data-table.tsx"
import { Facts } from "../ui/facts.tsx"
import { Notice } from "../ui/notice.tsx"
import { Page } from "../ui/page.tsx"
import { Loaded } from "../ui/states.tsx"
import { useBackups } from "./queries.ts"
import { backupTexts } from "./texts.ts"

const Warnings = ({ warning, failure, lost_files }: BackupStatus): ReactNode => {
  const t = useTexts(backupTexts)
  const { time } = useFormats()
  return (
    <>
      {failure && (
        <Notice tone="bad" title={t("failedAt", { time: time(failure.at) })}>
          <ProblemText {...failure} />
        </Notice>
      )}
      {(warning === "files_lost" || lost_files.length > 0) && (
        <Notice tone="warning" title={t("files_lost")}>
          {t("uploadAgain")}
          <List size="sm" mt={4}>
            {lost_files.map(({ key, name, fault }) => (
              <List.Item key={key}>{`${name}: ${t(fault)}`}</List.Item>
            ))}
          </List>
        </Notice>
      )}
      {warning === "old" && <Notice tone="warning">{t("old")}</Notice>}
    </>
  )
}

const BackupTable = ({ items }: Pick<BackupStatus, "items">): ReactNode => {
  const t = useTexts(backupTexts)
  const { time, fileSize } = useFormats()
  return (
    <DataTable label={t("title")} minWidth={640}>
      <Table.Thead>
        <Table.Tr>
          <Table.Th>{t("made")}</Table.Th>
          <Table.Th>{t("kind")}</Table.Th>
          <Table.Th ta="right">{t("size")}</Table.Th>
          <Table.Th>{t("file")}</Table.Th>
        </Table.Tr>
      </Table.Thead>
      <Table.Tbody>
        {items.map(({ name, kind, made_at, size }) => (
          <Table.Tr key={name}>
            <Table.Td>{time(made_at)}</Table.Td>
            <Table.Td>{t(kind)}</Table.Td>
            <Table.Td ta="right">{fileSize(size)}</Table.Td>
            <Table.Td>
              <Code>{name}</Code>
            </Table.Td>
          </Table.Tr>
        ))}
      </Table.Tbody>
    </DataTable>
  )
}

const Backups = (status: BackupStatus): ReactNode => {
  const t = useTexts(backupTexts)
  const { time } = useFormats()
  const { schedule, folder, items } = status
  if (schedule === "outside_database") return <Notice tone="neutral">{t(schedule)}</Notice>
  return (
    <>
      <Text size="sm" maw={820}>
        {t(schedule)}
      </Text>
      <Warnings {...status} />
      <Facts
        facts={[
          [t("last"), items[0] ? time(items[0].made_at) : t("none")],
          [t("folder"), <Code key="folder">{folder}</Code>]
        ]}
      />
      {items.length > 0 && <BackupTable items={items} />}
      <Text size="sm" c="dimmed" maw={820}>
        {t("elsewhere")}
      </Text>
    </>
  )
}

export const BackupsPage = (): ReactNode => {
  const t = useTexts(backupTexts)
  return (
    <Page title={t("title")}>
      <Loaded query={useBackups()}>{(status) => <Backups {...status} />}</Loaded>
    </Page>
  )
}
