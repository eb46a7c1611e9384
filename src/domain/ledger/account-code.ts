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

/** A number, one of 1C's lettered off-balance accounts, or a tax account such as `Н01`. */
const CHART_ACCOUNT = /^(?:\d+|ГТД|КВ|МЦ|НЕ|ОТ|РВ|УСН|Н\d\d)(?:\.|$)/u

/** Whether a normalized code begins as an account does. A word such as «нет» has the shape of a code too. */
export const isChartAccount = (code: string): boolean => CHART_ACCOUNT.test(code)
