import { foldedText, type Row, rowText } from "../spreadsheet/sheet.ts"

/** The power of ten of the amounts' unit. */
export type Scale = 0 | 3 | 6

const LABEL = String.raw`ед(?:иниц[аы]|\.)? ?изм`
const WORDS = String.raw`(?:(?:тыс|млн|миллион)\p{L}*\.? ?(?:руб|р\.|тенге|тг|бел)|т\. ?р\.)`
const MENTION = new RegExp(String.raw`(?:${LABEL}|(?:^|[ (])(?=${WORDS})).*`, "u")
const STATEMENT = new RegExp(String.raw`^${LABEL}`, "u")
const UNIT_ALONE = new RegExp(String.raw`^\(?(?:(?:суммы|данные) )?(?:в )?${WORDS}[\p{L}. ]{0,12}\)?$`, "u")

/**
 * The unit that the report's own lines mention or, failing that, that a line among the notes states outright. A note
 * that only speaks of thousands must not multiply every amount.
 */
export const scaleOf = (lines: ReadonlyArray<string>, notes: ReadonlyArray<Row>): Scale => {
  const stated = notes
    .map((row) => foldedText(rowText(row)))
    .filter((line) => STATEMENT.test(line) || UNIT_ALONE.test(line))
  const unitIn = (texts: ReadonlyArray<string>): string => texts.flatMap((text) => MENTION.exec(text) ?? []).join(" ")
  const unit = unitIn(lines) || unitIn(stated)
  if (/млн|миллион|\b385\b/u.test(unit)) return 6
  return /тыс|т\. ?р\.|\b384\b/u.test(unit) ? 3 : 0
}
