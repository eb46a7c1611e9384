import { excerpt } from "../../domain/language/excerpt.ts"
import { type Message, message } from "../../domain/language/message.ts"
import { type Cell, cellAddress, cellText, type Row } from "./sheet.ts"

/** The field by which a message says what stands in a cell. */
export const heldIn = (cell: Cell): { value: string } => ({ value: excerpt(cellText(cell)) })

interface TableCell {
  /** The name of its row. */
  readonly place: Message
  readonly header: Row | undefined
  readonly row: Row
  readonly column: number
}

/** For a table that a person has made. The column is named by its header, where it has one. */
export const badTableCell = ({ place, header, row, column }: TableCell, fault: Message): Message => {
  const fields = { place, cell: cellAddress(row, column), fault }
  const caption = heldIn(header?.cells[column]).value
  return caption === ""
    ? message("TABLE_BAD_UNHEADED_CELL", fields)
    : message("TABLE_BAD_CELL", { ...fields, column: caption })
}
