import { Input } from "@mantine/core"
import { IconPaperclip } from "@tabler/icons-react"
import type { ReactNode } from "react"
import { useTexts } from "../language/texts.ts"
import { useFormats } from "../language/use-formats.ts"
import { formTexts } from "./texts.ts"
import { useField } from "./use-field.tsx"
import classes from "./file-field.module.css"

interface Props {
  label: string
  description: string
  accept: string
  maxBytes: number
  file: File | undefined
  onChange: (file: File) => void
}

/** The one file that a form sends. */
export const FileField = ({ label, description, accept, maxBytes, file, onChange }: Props): ReactNode => {
  const t = useTexts(formTexts)
  const { fileSize } = useFormats()
  const isTooLarge = file !== undefined && file.size > maxBytes
  const { id, error } = useField({
    path: "file",
    value: [file?.name, file?.size, file?.lastModified],
    complaint: isTooLarge ? t("fileTooLarge", { size: fileSize(file.size), limit: fileSize(maxBytes) }) : undefined
  })
  return (
    <Input.Wrapper id={id} label={label} description={description} error={error} required>
      <div className={classes["frame"]}>
        <input
          id={id}
          type="file"
          className={classes["picker"]}
          accept={accept}
          title={file?.name ?? t("chooseFile")}
          required={file === undefined}
          aria-invalid={Boolean(error)}
          aria-describedby={error ? `${id}-error ${id}-description` : `${id}-description`}
          data-autofocus
          // Or else a file that was corrected and chosen again would not count as a change.
          onClick={({ currentTarget }) => (currentTarget.value = "")}
          onChange={({ target }) => target.files?.[0] && onChange(target.files[0])}
        />
        <Input
          component="div"
          withAria={false}
          aria-hidden
          error={Boolean(error)}
          classNames={{ input: classes["face"] ?? "" }}
          leftSection={<IconPaperclip size={16} />}
        >
          {file?.name ?? <Input.Placeholder error={Boolean(error)}>{t("chooseFile")}</Input.Placeholder>}
        </Input>
      </div>
    </Input.Wrapper>
  )
}
