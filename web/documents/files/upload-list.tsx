import { Anchor, CloseButton, Group, Paper, Progress, Stack, Text } from "@mantine/core"
import type { ReactNode } from "react"
import { Link } from "react-router"
import { commonTexts } from "../../language/common-texts.ts"
import { useTexts } from "../../language/texts.ts"
import { ProblemText } from "../../problems/problem-alert.tsx"
import { Notice } from "../../ui/notice.tsx"
import { fileTexts } from "./texts.ts"
import { dismissUpload, useUploads, type Upload } from "./uploads.ts"

const UploadRow = ({ file, percent, outcome }: Upload): ReactNode => {
  const t = useTexts(fileTexts)
  const common = useTexts(commonTexts)
  if (outcome === undefined) {
    return (
      <Paper withBorder p="xs">
        <Group wrap="nowrap">
          <Text size="sm" flex={1} truncate>
            {file.name}
          </Text>
          <Progress value={percent} w="40%" aria-label={t("uploading", { name: file.name })} />
        </Group>
      </Paper>
    )
  }
  const dismiss = <CloseButton aria-label={common("close")} onClick={() => dismissUpload(file)} />
  return "problem" in outcome ? (
    <Notice tone="bad" title={file.name} action={dismiss}>
      <ProblemText {...outcome.problem} />
    </Notice>
  ) : (
    <Notice tone="neutral" title={file.name} action={dismiss}>
      {t("alreadyHere")}{" "}
      <Anchor component={Link} to={`/files/${outcome.existing.id}`} size="sm" underline="always">
        {t("openIt")}
      </Anchor>
    </Notice>
  )
}

/** The uploads on their way, and those that ended without adding a file. */
export const UploadList = (): ReactNode => {
  const uploads = useUploads()
  return (
    uploads.length > 0 && (
      <Stack gap={6}>
        {uploads.map((upload, index) => (
          <UploadRow key={index} {...upload} />
        ))}
      </Stack>
    )
  )
}
