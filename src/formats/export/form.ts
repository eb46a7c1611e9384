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
  readonly underSignature: string
  readonly signedOn: string
}

// In characters: about the width of an upright page.
const NAME_WIDTH = 50
const CODE_WIDTH = 8
const AMOUNTS_WIDTH = 40
const PAGE_WIDTH = NAME_WIDTH + CODE_WIDTH + AMOUNTS_WIDTH

const LINE_HEIGHT = 14

const caption = { fontSize: 8, textColor: "#55606E", align: "center", alignVertical: "top" } as const
const ruledBelow = { bottomBorderStyle: "thin", bottomBorderColor: "#000000" } as const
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
  const amountWidths = form.headers.slice(2).map(() => AMOUNTS_WIDTH / (columnCount - 2))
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
      { ...textCell(name), align: "left", indent: kind === "line" ? 2 : 1, ...style },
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
  const signatureRows = (signer: string): Array<Cells> => [
    [{ ...textCell(signer), height: 2 * LINE_HEIGHT }, ...form.headers.slice(1).map(() => ruledBelow)],
    [null, { ...textCell(form.underSignature), ...caption, columnSpan: columnCount - 1 }]
  ]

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
    columns: [NAME_WIDTH, CODE_WIDTH, ...amountWidths].map((width) => ({ width })),
    stickyRowsCount: heading.length,
    showGridLines: false
  }
}
