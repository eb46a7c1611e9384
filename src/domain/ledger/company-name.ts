/** Each legal form by its abbreviation, with its other spellings. */
const LEGAL_FORMS: Record<string, ReadonlyArray<string>> = {
  ооо: ["общество с ограниченной ответственностью", "ooo", "llc"],
  одо: ["общество с дополнительной ответственностью"],
  пао: ["публичное акционерное общество", "pjsc"],
  нао: ["непубличное акционерное общество"],
  оао: ["открытое акционерное общество", "oao"],
  зао: ["закрытое акционерное общество"],
  ао: ["акционерное общество", "ao", "jsc"],
  ип: ["индивидуальный предприниматель"],
  тоо: ["товарищество с ограниченной ответственностью", "жшс", "too", "llp"],
  чуп: ["частное унитарное предприятие"],
  чтуп: ["частное торговое унитарное предприятие"],
  чпуп: ["частное производственное унитарное предприятие"],
  уп: ["унитарное предприятие"],
  чп: ["частное предприятие"],
  сооо: [],
  иооо: [],
  руп: [],
  гуп: [],
  муп: [],
  фгуп: [],
  ано: ["автономная некоммерческая организация"],
  кфх: []
}

/** Latin letters that look like Cyrillic ones, as capitals at least. The index `document_lines_by_name` repeats them. */
export const LOOK_ALIKES = { latin: "abcehikmoptxy", cyrillic: "авсенікмортху" } as const

const inCyrillic = (lowerCase: string): string =>
  lowerCase.replace(/[a-z]/gu, (letter) => LOOK_ALIKES.cyrillic[LOOK_ALIKES.latin.indexOf(letter)] ?? letter)

const formBySpelling = new Map(
  Object.entries(LEGAL_FORMS).flatMap(([form, others]) =>
    [form, ...others].map((spelling) => [inCyrillic(spelling), form])
  )
)
const spellings = [...formBySpelling.keys()].toSorted((a, b) => b.length - a.length).join("|")
const LEADING_FORM = new RegExp(`^(${spellings}) (.+)$`, "u")
const TRAILING_FORM = new RegExp(`^(.+?) (${spellings})$`, "u")
const QUOTES_AND_SPACING = /[\s"'`«»„“”‘’‚‹›<>(),.\p{Cf}]+/gu
const LABELLED_TAX_ID = /(?:инн|бин|иин|унп)\D{0,8}(\d{8,14})(?!\d)/u
const BARE_TAX_ID = /(?<!\d)(\d{8,14})(?!\d)/u

/** What 1C adds to the name of a head office with its branches, and so of the whole company. */
const WITH_BRANCHES = / (?:со?|включая|вместе с|с учетом) (?:(?:обособл|структурн)\p{L}* ?)*(?:подразд|филиал)\p{L}*$/u

/** Longer than any entity's name, and short enough for an index. */
const LONGEST_KEY = 400

export interface CompanyName {
  /** The name without its legal form, case, quotes and spacing. Stored with each line: see `storedKeysOf`. */
  readonly key: string
  readonly words: ReadonlyArray<string>
  readonly form: string | undefined
  readonly taxId: string | undefined
}

const splitForm = (words: string): readonly [name: string, spelling: string | undefined] => {
  const [, leading, rest] = LEADING_FORM.exec(words) ?? []
  if (rest !== undefined) return [rest, leading]
  const [, name = words, trailing] = TRAILING_FORM.exec(words) ?? []
  return [name, trailing]
}

export const parseCompanyName = (printed: string): CompanyName => {
  const words = inCyrillic(printed.normalize("NFKC").toLowerCase())
    .replaceAll("ё", "е")
    .replace(/\p{Pd}/gu, "-")
    .replace(QUOTES_AND_SPACING, " ")
    .trim()
    .replace(WITH_BRANCHES, "")
  const [name, spelling] = splitForm(words)
  const [, taxId] = LABELLED_TAX_ID.exec(words) ?? BARE_TAX_ID.exec(words) ?? []
  return {
    key: name.replaceAll(" ", "").slice(0, LONGEST_KEY).toWellFormed(),
    words: name.split(" "),
    form: formBySpelling.get(spelling ?? ""),
    taxId
  }
}

const FORM_IN_FULL = new RegExp(
  `^(?:${Object.values(LEGAL_FORMS)
    .flat()
    .filter((spelling) => spelling.includes(" "))
    .join("|")})(?!\\p{L})`,
  "iu"
)

/** «Общество с ограниченной ответственностью "Кедр"» as «ООО "Кедр"», which a column has room for. */
export const withShortForm = (printed: string): string =>
  printed.replace(FORM_IN_FULL, (full) => formBySpelling.get(full.toLowerCase())?.toUpperCase() ?? full)

export interface Company {
  readonly name: string
  readonly tax_id: string | null
  readonly aliases: ReadonlyArray<string>
}

/** One way in which a company is written. */
export interface Spelling<C> {
  readonly company: C
  readonly key: string
  readonly words: ReadonlyArray<string>
  readonly form: string | undefined
  /** An alias without a legal form. It settles which company that bare name means. */
  readonly isBareAlias: boolean
}

export const spellingsOf = <C extends Company>(company: C): ReadonlyArray<Spelling<C>> => {
  const name = parseCompanyName(company.name)
  const aliases = company.aliases.map(parseCompanyName)
  return [
    { company, key: name.key, words: name.words, form: name.form, isBareAlias: false },
    ...aliases.map(({ key, words, form }) => ({
      company,
      key,
      words,
      form: form ?? name.form,
      isBareAlias: form === undefined
    }))
  ].filter(({ key }) => key !== "")
}

/**
 * The keys under which lines with this name may be stored, once their Latin letters are read as Cyrillic. Release 0.1
 * kept the words about branches in a key, and a legal form that stood before them or mixed the two alphabets.
 */
export const storedKeysOf = ({ key, form = "" }: Spelling<unknown>): ReadonlyArray<string> => {
  const branches = "собособленнымиподразделениями"
  return [key, form + key, key + form, key + branches, key + form + branches]
}

const onlyOne = <C>(companies: ReadonlyArray<C>): C | undefined =>
  new Set(companies).size === 1 ? companies[0] : undefined

/** Finds the one company that a printed name means. A name that fits several means none. */
export const companyFinder = <C extends Company>(companies: ReadonlyArray<C>): ((printed: string) => C | undefined) => {
  const byKey = Map.groupBy(companies.flatMap(spellingsOf), ({ key }) => key)
  const byTaxId = Map.groupBy(companies, ({ tax_id }) => tax_id)
  return (printed) => {
    const { key, form, taxId } = parseCompanyName(printed)
    const holder = taxId === undefined ? undefined : onlyOne(byTaxId.get(taxId) ?? [])
    if (holder !== undefined) return holder
    const alike = byKey.get(key) ?? []
    const exact = alike.filter((known) => (form === undefined ? known.isBareAlias : known.form === form))
    const fitting = exact.length > 0 ? exact : alike.filter((known) => form === undefined || known.form === undefined)
    return onlyOne(fitting.map(({ company }) => company))
  }
}

export const namesCompany = (printed: string, company: Company): boolean =>
  companyFinder([company])(printed) !== undefined

/** Whatever the case, quotes and spacing. A name without a legal form is the same as that name with any. */
export const isSameCompanyName = (one: string, other: string): boolean =>
  namesCompany(one, { name: other, tax_id: null, aliases: [] })
