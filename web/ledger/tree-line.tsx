import { ActionIcon, Table, UnstyledButton } from "@mantine/core"
import { IconChevronDown, IconChevronRight } from "@tabler/icons-react"
import { memo, type ReactNode } from "react"
import { amountFields } from "../../src/domain/ledger/amounts.ts"
import { useTexts } from "../language/texts.ts"
import { Amount, isZero } from "../ui/amount.tsx"
import { ledgerTexts } from "./texts.ts"
import type { ShownRow, TreeRow } from "./tree.ts"
import classes from "./amount-tree.module.css"

export const ROW_HEIGHT = 32

export interface LineExtras {
  /** Stands at the end of a row's name. */
  note?: (row: TreeRow) => ReactNode
  /** Makes the name and the figures of every row lead somewhere. */
  onOpen?: (row: TreeRow) => void
}

interface Props extends LineExtras {
  row: ShownRow
  isMarked: boolean
  /** Undefined for a row with nothing under it. */
  isOpen: boolean | undefined
  onToggle: (key: string) => void
}

const Line = ({ row, isMarked, isOpen, onToggle, note, onOpen }: Props): ReactNode => {
  const t = useTexts(ledgerTexts)
  const Chevron = isOpen ? IconChevronDown : IconChevronRight
  const fullName = `${row.code} ${row.name}`.trim()
  const name = (
    <>
      {row.code && <span className={classes["code"]}>{row.code} </span>}
      {row.name}
    </>
  )
  return (
    <Table.Tr
      className={classes["line"]}
      style={{ height: ROW_HEIGHT }}
      aria-current={isMarked || undefined}
      data-parent={isOpen !== undefined || undefined}
    >
      <Table.Th scope="row">
        <div className={classes["label"]} style={{ paddingLeft: row.depth * 16 }}>
          {isOpen === undefined ? (
            <span />
          ) : (
            <ActionIcon
              size={24}
              variant="subtle"
              color="gray"
              aria-expanded={isOpen}
              aria-label={t("linesUnder", { name: fullName })}
              onClick={() => onToggle(row.key)}
            >
              <Chevron size={15} aria-hidden />
            </ActionIcon>
          )}
          {onOpen ? (
            <UnstyledButton className={classes["name"] ?? ""} title={fullName} onClick={() => onOpen(row)}>
              {name}
            </UnstyledButton>
          ) : (
            <span className={classes["name"]} title={fullName}>
              {name}
            </span>
          )}
          {note?.(row)}
        </div>
      </Table.Th>
      {amountFields.map((field) => (
        <Table.Td key={field} ta="right" data-field={field}>
          {/* A trial balance leaves zeros blank. The name is the row's one stop for the keyboard. */}
          {isZero(row.amounts[field]) ? null : onOpen ? (
            <UnstyledButton tabIndex={-1} onClick={() => onOpen(row)}>
              <Amount value={row.amounts[field]} />
            </UnstyledButton>
          ) : (
            <Amount value={row.amounts[field]} />
          )}
        </Table.Td>
      ))}
    </Table.Tr>
  )
}

/** Scrolling draws only the lines that come into view. */
export const TreeLine = memo(Line)
