import { Group, Table, Text, VisuallyHidden } from "@mantine/core"
import type { Effect } from "effect"
import type { ComponentProps, ReactNode } from "react"
import type { Revised } from "../../src/domain/revision.ts"
import { departTo } from "../api/queries.ts"
import { commonTexts } from "../language/common-texts.ts"
import { useTexts } from "../language/texts.ts"
import { useRevisedChange, type Basis, type IfMatchHeaders, type Try } from "../revisions/revised-change.ts"
import { DialogButton, FormDialog } from "./dialog.tsx"
import { Facts } from "./facts.tsx"

export const ActionsHeading = (): ReactNode => {
  const t = useTexts(commonTexts)
  return (
    <Table.Th w={1}>
      <VisuallyHidden>{t("actions")}</VisuallyHidden>
    </Table.Th>
  )
}

export const ActionsCell = ({ children }: { children: ReactNode }): ReactNode => (
  <Table.Td className="row-actions">
    <Group gap={2}>{children}</Group>
  </Table.Td>
)

export const rowButton = { variant: "subtle", size: "compact-sm", fz: "sm" } as const

export const RowAction = (props: ComponentProps<typeof DialogButton>): ReactNode => (
  <DialogButton {...rowButton} {...props} />
)

interface RemovalProps<Value> extends Pick<Basis<Value>, "subject" | "isSaved"> {
  seen: Value
  /** "Delete" by default. */
  label?: string
  title: string
  /** What will be lost. */
  warning: string
  /** What the subject holds goes too, and is counted under the warning. */
  withContents?: boolean
  request: (headers: IfMatchHeaders, given: Try<Value, void>) => Effect.Effect<unknown, unknown>
  /** Where to go afterwards, from a page that goes with what is removed. */
  leaveFor?: string | undefined
  children?: ReactNode
}

export const RemovalDialog = <Value extends Revised>({
  subject,
  seen,
  isSaved = () => false,
  label,
  title,
  warning,
  withContents,
  request,
  leaveFor,
  children,
  onClose
}: RemovalProps<Value> & { onClose: () => void }): ReactNode => {
  const t = useTexts(commonTexts)
  const change = useRevisedChange(
    { subject, seen, isSaved },
    request,
    leaveFor === undefined ? onClose : departTo(leaveFor)
  )
  const contents = withContents ? (subject.contentsOf?.(change.known ?? seen) ?? []) : []
  return (
    <FormDialog
      title={title}
      submitLabel={label ?? t("remove")}
      danger
      change={change}
      onSubmit={change.mutate}
      onClose={onClose}
    >
      <Text size="sm">{warning}</Text>
      {contents.length > 0 && <Facts facts={contents.map(([name, count]) => [name, count])} />}
      {children}
    </FormDialog>
  )
}

/** A button that asks before it sends its request. */
export const Removal = <Value extends Revised>(props: RemovalProps<Value>): ReactNode => {
  const t = useTexts(commonTexts)
  return (
    <RowAction c="red" color="red" dialog={(close) => <RemovalDialog {...props} onClose={close} />}>
      {props.label ?? t("remove")}
    </RowAction>
  )
}
