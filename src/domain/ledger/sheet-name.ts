/** The `sheet` of a line from a file that has no sheets, such as CSV or HTML. */
export const NO_SHEET = "Sheet1"

/** A workbook's own «Sheet1» cannot be told from `NO_SHEET`, but is its first sheet, where a reader looks anyway. */
export const isWorthNaming = (sheet: string): boolean => sheet !== NO_SHEET
