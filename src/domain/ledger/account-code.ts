const LATIN = "ABCEHKMOPTXY"
const CYRILLIC = "АВСЕНКМОРТХУ"
const ACCOUNT_CODE = /^[\dA-ZА-ЯЁ]{1,4}(?:\.[\dA-ZА-ЯЁ]{1,4}){0,3}$/u

/** The one spelling of an account code, or `undefined` if the text is not a code. Codes are text: `01` is not `001`. */
export const normalizeAccountCode = (text: string): string | undefined => {
  const code = text
    .trim()
    .toUpperCase()
    .replace(/[,-]/gu, ".")
    .replace(/[A-Z]/gu, (letter) => CYRILLIC[LATIN.indexOf(letter)] ?? letter)
  return ACCOUNT_CODE.test(code) ? code : undefined
}

/** A number, perhaps after letters: `62`, the retired `Я81`, the tax account `Н01`, a company's own `ЗБ.01`. */
const NUMBERED_ACCOUNT = /^(?:[А-ЯЁ]+\.?)?\d+(?:\.|$)/u
/** 1C's off-balance accounts that need no number. */
const LETTERED_ACCOUNT = /^(?:ГТД|КВ|МЦ|НЕ|ОТ|РВ|УСН)(?:\.|$)/u
/** As in «сч.62». */
const WORD_FOR_ACCOUNT = /^СЧ/u

/** Whether a person has typed an account code. Its shape alone does not tell: «нет» has the shape of one too. */
export const isTypedAccountCode = (text: string): boolean => {
  const code = normalizeAccountCode(text)
  if (code === undefined || WORD_FOR_ACCOUNT.test(code)) return false
  return NUMBERED_ACCOUNT.test(code) || LETTERED_ACCOUNT.test(code)
}
