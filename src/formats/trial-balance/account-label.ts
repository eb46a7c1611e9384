import { normalizeAccountCode } from "../../domain/ledger/account-code.ts"

export interface AccountLabel {
  readonly code: string
  readonly name: string
}

/** Narrower than a valid code: `RUB`, a lone `1` or a date is the name of a detail. */
const PRINTED_CODE = /^(?!\d\d\.\d\d\.\d{4})(?:\d{2,4}(?:\.|$)|(?:[А-Я]{1,4}|[А-Я]\d{2,3})(?:\.|$))/u
const CODE_THEN_NAME = /^(\S{2,19}?)(?:, |,(?=\p{L})|(?<=\d)\.? (?:[-–—] )?(?=[\p{L}"«]))(.+)$/u

/** Normalizing is slow, and most labels are plainly words. */
const STARTS_WITH_WORD = /^\p{L}{5}/u

const printedCode = (text: string): string | undefined => {
  const code = text.length < 20 ? normalizeAccountCode(text.replace(/^'/u, "")) : undefined
  return code !== undefined && PRINTED_CODE.test(code) ? code : undefined
}

/** Reads `60.01` and `1010, Название`. Whether the row is an account, and not a contract so named, is settled later. */
export const readAccountLabel = (label: string): AccountLabel | undefined => {
  if (STARTS_WITH_WORD.test(label)) return undefined
  const alone = printedCode(label)
  if (alone !== undefined) return { code: alone, name: "" }
  const [, first = "", name = ""] = CODE_THEN_NAME.exec(label) ?? []
  const code = printedCode(first)
  return code === undefined ? undefined : { code, name }
}

/**
 * `001` to `099` and the lettered ones (`МЦ.04`) of the Russian and Belarusian charts. `000` is in the balance. 1C puts
 * `Я` before the code of an account that it has retired, which stays on its side of the balance.
 */
export const isOffBalanceCode = (code: string): boolean =>
  /^(?!000)0\d\d(?:\.|$)|^\p{L}/u.test(code.replace(/^Я(?=\d)/u, ""))

/** What Excel makes of `10.01` when it opens text with Russian settings. */
export const isCodeTurnedDate = (label: string): boolean =>
  /^\d\d?[.-](?:янв|фев|мар|апр|май|июн|июл|авг|сен|окт|ноя|дек)$|^(?:янв|фев|мар|апр|май|июн|июл|авг|сен|окт|ноя|дек)[.-]\d\d$/u.test(
    label
  )
