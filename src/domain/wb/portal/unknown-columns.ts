import { Array as Arr } from "effect"
import { sum, toMoney } from "../../money.ts"
import type { ColumnMeaning, Report, UnknownColumn } from "../reports/report.ts"
import type { ColumnChoice, PortalWorkbook } from "./report-file.ts"

/** The money columns that a file's layout lacks, and its unknown columns, any of which may be one of them renamed. */
export type FileColumns = Pick<Report, "lacking_columns" | "unknown_columns">

/** The same for one part of a report. Its totals are rounded only when the parts are joined. */
interface PartColumns extends Pick<FileColumns, "lacking_columns"> {
  readonly unknown_columns: ReadonlyArray<{ readonly header: string; readonly total: string }>
}

export const columnsOfWorkbook = ({ lackingColumns, unknownTotals }: PortalWorkbook): PartColumns => ({
  lacking_columns: lackingColumns,
  unknown_columns: Object.entries(unknownTotals).map(([header, total]) => ({ header, total }))
})

export const joinColumns = (parts: ReadonlyArray<PartColumns>): FileColumns => {
  const inDoubt = parts.filter(({ unknown_columns }) => unknown_columns.length > 0)
  const byHeader = Map.groupBy(
    inDoubt.flatMap(({ unknown_columns }) => unknown_columns),
    ({ header }) => header
  )
  return {
    // A column that one part has is never filled from another header, which would overwrite its amounts.
    lacking_columns: (inDoubt[0]?.lacking_columns ?? []).filter((column) =>
      inDoubt.every(({ lacking_columns }) => lacking_columns.includes(column))
    ),
    unknown_columns: Array.from(byHeader, ([header, columns]) => ({
      header,
      total: toMoney(sum(columns.map(({ total }) => total))),
      meaning: null
    }))
  }
}

export const withChoices = (columns: FileColumns, choices: ReadonlyArray<ColumnChoice>): FileColumns => {
  const fits = (meaning: ColumnMeaning): boolean => meaning === "none" || columns.lacking_columns.includes(meaning)
  const explain = (column: UnknownColumn): UnknownColumn => ({
    ...column,
    meaning: choices.find(({ header, meaning }) => header === column.header && fits(meaning))?.meaning ?? null
  })
  return { ...columns, unknown_columns: columns.unknown_columns.map(explain) }
}

export const hasUnreadAmounts = ({ lacking_columns, unknown_columns }: FileColumns): boolean => {
  const meanings = unknown_columns.map(({ meaning }) => meaning)
  const isAllFound = lacking_columns.length > 0 && Arr.difference(lacking_columns, meanings).length === 0
  return meanings.includes(null) && !isAllFound
}
