import { Anchor, ScrollArea, Stack, Table, Text } from "@mantine/core"
import type { ReactNode } from "react"
import { useTexts } from "../language/texts.ts"
import { ProblemAlert, useProblemSentence } from "../problems/problem-alert.tsx"
import { problemOf } from "../problems/problem.ts"
import { DataTable } from "../ui/data-table.tsx"
import { Facts } from "../ui/facts.tsx"
import { Notice } from "../ui/notice.tsx"
import { isStale, type Fact, type Surprise } from "./revised-change.ts"
import { revisionTexts } from "./texts.ts"

const valueOf = (fact: Fact | undefined, other: Fact | undefined): ReactNode => {
  const [, text = "", show] = fact ?? []
  const value = show?.(other?.[1] ?? "") ?? text
  return value.length > 0 ? value : "—"
}

const Differences = ({ seen, current }: Record<"seen" | "current", ReadonlyArray<Fact>>): ReactNode => {
  const t = useTexts(revisionTexts)
  const named = (facts: ReadonlyArray<Fact>, wanted: string) => facts.find(([name]) => name === wanted)
  const rows = [...new Set([...seen, ...current].map(([name]) => name))]
    .map((name) => ({ name, was: named(seen, name), now: named(current, name) }))
    .filter(({ was, now }) => was?.[1] !== now?.[1])
  if (rows.length === 0) return null
  return (
    <DataTable label={t("changes")}>
      <Table.Thead>
        <Table.Tr>
          <Table.Th>{t("field")}</Table.Th>
          <Table.Th>{t("was")}</Table.Th>
          <Table.Th>{t("now")}</Table.Th>
        </Table.Tr>
      </Table.Thead>
      <Table.Tbody style={{ whiteSpace: "pre-line" }}>
        {rows.map(({ name, was, now }) => (
          <Table.Tr key={name}>
            <Table.Th scope="row">{name}</Table.Th>
            <Table.Td c="dimmed">{valueOf(was, now)}</Table.Td>
            <Table.Td>{valueOf(now, was)}</Table.Td>
          </Table.Tr>
        ))}
      </Table.Tbody>
    </DataTable>
  )
}

export interface Refusable {
  readonly error: unknown
  readonly surprise?: Surprise | undefined
}

/** Why a change was refused. If the user had not seen what it would touch, it shows that too. */
export const ChangeRefusal = ({ change: { error, surprise } }: { change: Refusable }): ReactNode => {
  const t = useTexts(revisionTexts)
  const sentence = useProblemSentence()
  if (problemOf(error).explanation.code === "UNAUTHORIZED") {
    return (
      <Notice tone="bad">
        {t("sessionEnded")}{" "}
        <Anchor href="/sign-in" target="_blank" size="sm" underline="always">
          {t("signInElsewhere")}
        </Anchor>
      </Notice>
    )
  }
  if (surprise === undefined || !isStale(error)) return <ProblemAlert error={error} />
  const { seen, current, isInContents } = surprise
  const changed = isInContents ? t("contentsChanged") : sentence(error)
  return (
    <Stack gap="xs">
      <Notice tone="bad">
        <Text size="sm">{seen === undefined && current.length > 0 ? t("inTheWay") : changed}</Text>
      </Notice>
      {seen !== undefined && <Differences seen={seen} current={current} />}
      {seen === undefined && current.length > 0 && (
        <ScrollArea.Autosize mah={320} type="auto" viewportProps={{ tabIndex: 0 }}>
          <Facts facts={current.map(([name, text]) => [name, text])} />
        </ScrollArea.Autosize>
      )}
    </Stack>
  )
}
