import { Anchor, Box, Group, Paper, Stack, Text } from "@mantine/core"
import { IconAlertTriangle, IconCircleCheck } from "@tabler/icons-react"
import type { ReactNode } from "react"
import { Link } from "react-router"
import type { Document } from "../../src/domain/documents/document.ts"
import { isIssueSettled, issuesToShow } from "../../src/domain/documents/settled.ts"
import { hasText } from "../../src/domain/language/text.ts"
import type { Issue } from "../../src/domain/ledger/issue.ts"
import { useTexts, useWording } from "../language/texts.ts"
import { documentPath } from "../ledger/document-link.tsx"
import { Detail } from "../problems/problem-alert.tsx"
import { Notice } from "../ui/notice.tsx"
import { isAt, useLines } from "./queries.ts"
import { documentTexts, issueTexts, settledIssueTexts } from "./texts.ts"

export const Issues = ({ document }: { document: Document }): ReactNode => {
  const { id } = document
  const issues = issuesToShow(document)
  const settledSentence = useTexts(settledIssueTexts)
  const t = useTexts(documentTexts)
  const sentence = useTexts(issueTexts)
  const { data: lines = [] } = useLines(id)
  const { say } = useWording()
  const inWords = ({ code, message, explanation }: Omit<Issue, "sheet" | "row">): ReactNode => {
    if (isIssueSettled(code, document) && hasText(settledIssueTexts, code))
      return <Text size="sm">{settledSentence(code)}</Text>
    if (explanation) return <Text size="sm">{say(explanation)}</Text>
    // Release 0.1 and other recognizers give the particulars only in their own words, and may have codes of their own.
    if (!hasText(issueTexts, code)) return <Text size="sm">{message}</Text>
    return (
      <>
        <Text size="sm">{sentence(code)}</Text>
        <Detail>{message}</Detail>
      </>
    )
  }
  if (issues.length === 0) return <Notice tone="good">{t("noIssues")}</Notice>
  return (
    <Paper withBorder p="md" mah={320} className="table-frame" tabIndex={0}>
      <Stack component="ul" gap="xs" m={0} p={0}>
        {issues.map(({ sheet, row, ...issue }, index) => (
          <Group component="li" key={index} gap="xs" wrap="nowrap" align="flex-start">
            {isIssueSettled(issue.code, document) ? (
              <IconCircleCheck size={18} color="var(--mantine-color-teal-text)" aria-hidden />
            ) : (
              <IconAlertTriangle size={18} color="var(--mantine-color-yellow-text)" aria-hidden />
            )}
            <Box flex={1} miw={0}>
              {inWords(issue)}
            </Box>
            {/* The title and the total have rows in the file, but no lines to go to. */}
            {row !== null &&
              (lines.some((line) => isAt(line, sheet, row)) ? (
                <Anchor component={Link} to={documentPath(id, { sheet, row })} replace preventScrollReset size="sm">
                  {t("row", { row })}
                </Anchor>
              ) : (
                <Text size="sm" c="dimmed">
                  {t("row", { row })}
                </Text>
              ))}
          </Group>
        ))}
      </Stack>
    </Paper>
  )
}
