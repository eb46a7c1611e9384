import type { CellObject, Row as Cells } from "write-excel-file/node"
import { textCell, type Sheet } from "./sheet.ts"

export interface FormRow {
  readonly kind: "part" | "section" | "line" | "total" | "grand total"
  readonly name: string
  readonly code?: string
  readonly amounts?: ReadonlyArray<string>
}

/** A statement as it is signed and handed over. */
export interface Form {
  readonly name: string
  /** Says above all else that the form is not final. */
  readonly mark: string | undefined
  readonly title: string
  readonly subtitles: ReadonlyArray<string>
  readonly unit: string
  readonly hasKopecks: boolean
  /** Of the name, the code and each column of amounts. */
  readonly headers: ReadonlyArray<string>
  readonly rows: ReadonlyArray<FormRow>
  readonly notes: ReadonlyArray<string>
  readonly signers: ReadonlyArray<string>
  readonly underSignature: readonly [signature: string, name: string]
  readonly signedOn: string
}

// In characters: about the width of an upright page.
const PAGE_WIDTH = 98
const CODE_WIDTH = 8
const AMOUNT_WIDTH = 21
const LINE_HEIGHT = 14

const MUTED = "#55606E"
const ruled = { borderStyle: "thin", borderColor: "#8A94A0", alignVertical: "center" } as const
const STYLES = {
  part: { fontWeight: "bold", align: "center" },
  section: { fontWeight: "bold" },
  line: {},
  total: { fontWeight: "bold" },
  "grand total": { fontWeight: "bold", backgroundColor: "#E9EDF2" }
} as const

/** A merged cell never grows to fit its text, so long text is cut into lines here, each a row of its own. */
const linesOf = (text: string, length: number): ReadonlyArray<string> =>
  text.match(new RegExp(`\\S.{0,${length - 1}}(?=\\s|$)|\\S{${length}}`, "gsu")) ?? []

/** Lays out an upright page in black and white, with negative amounts in brackets. */
export const formSheet = (form: Form): Sheet => {
  const columnCount = form.headers.length
  const amountWidths = form.headers.slice(2).map(() => AMOUNT_WIDTH)
  const digits = form.hasKopecks ? "#,##0.00" : "#,##0"
  const format = `${digits}_);\\(${digits}\\);"–"_)`

  const across = (text: string, style: Partial<CellObject> = {}): Array<Cells> => {
    const scale = (style.fontSize ?? 10) / 10
    return linesOf(text.replaceAll(/[\n\r]+/gu, " "), Math.floor(PAGE_WIDTH / scale)).map((line) => [
      { ...textCell(line), ...style, columnSpan: columnCount, height: Math.ceil(LINE_HEIGHT * scale) }
    ])
  }
  const tableRow = ({ kind, name, code = "", amounts }: FormRow): Cells => {
    const style = { ...ruled, ...STYLES[kind], height: LINE_HEIGHT + 2 }
    return [
      { ...textCell(name), align: "left", indent: kind === "line" ? 1 : 0, ...style },
      { ...textCell(code), ...style, align: "center" },
      ...(amounts?.map((amount) => ({
        type: Number,
        value: Number(amount),
        format,
        ...style,
        align: "right" as const
      })) ?? amountWidths.map(() => style))
    ]
  }
  const signatureRows = (signer: string): Array<Cells> => {
    const caption = { fontSize: 8, textColor: MUTED, alignVertical: "top" } as const
    const [signature, name] = form.underSignature
    const nameCells = (cell: CellObject): Cells => [{ ...cell, columnSpan: columnCount - 1, align: "center" }]
    return [
      [
        { ...textCell(`${signer}  ${"_".repeat(24)}`), align: "right", indent: 8, height: 2 * LINE_HEIGHT },
        ...nameCells(textCell("_".repeat(28)))
      ],
      [
        { ...textCell(signature), ...caption, align: "right", indent: 13 },
        ...nameCells({ ...textCell(name), ...caption })
      ]
    ]
  }

  const heading: Array<Cells> = [
    ...across(form.mark ?? "", { fontWeight: "bold", textColor: "#B42318", align: "center", fontSize: 11 }),
    ...across(form.title, { fontWeight: "bold", fontSize: 14, align: "center" }),
    ...form.subtitles.flatMap((subtitle) => across(subtitle, { fontSize: 11, align: "center" })),
    ...across(form.unit, { align: "right" }),
    form.headers.map((header) => ({
      ...textCell(header),
      ...ruled,
      ...STYLES["grand total"],
      align: "center",
      wrap: true,
      height: 2 * LINE_HEIGHT
    }))
  ]
  const nameWidth = PAGE_WIDTH - CODE_WIDTH - AMOUNT_WIDTH * amountWidths.length
  return {
    sheet: form.name,
    data: [
      ...heading,
      ...form.rows.map(tableRow),
      [],
      ...form.notes.flatMap((note) => across(note, { fontSize: 9 })),
      ...form.signers.flatMap(signatureRows),
      [{ ...textCell(form.signedOn), height: 2 * LINE_HEIGHT }]
    ],
    columns: [nameWidth, CODE_WIDTH, ...amountWidths].map((width) => ({ width })),
    stickyRowsCount: heading.length,
    showGridLines: false
  }
}
