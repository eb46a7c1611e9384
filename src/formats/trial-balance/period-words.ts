/** Each month by its whole name in any case or by its usual abbreviations, so that «декада» is not December. */
export const MONTHS = [
  "янв(?:ар[ьяюе]|арем)?|jan(?:uary)?",
  "фев(?:р|рал[ьяюе]|ралем)?|feb(?:r|ruary)?",
  "мар(?:т[ауе]?|том)?|mar(?:ch)?",
  "апр(?:ел[ьяюе]|елем)?|apr(?:il)?",
  "ма(?:[йяюе]|ем)|may",
  "июн(?:[ьяюе]|ем)?|june?",
  "июл(?:[ьяюе]|ем)?|july?",
  "авг(?:уст[ауе]?|устом)?|aug(?:ust)?",
  "сен(?:т|тяб|тябр[ьяюе]|тябрем)?|sep(?:t|tember)?",
  "окт(?:яб|ябр[ьяюе]|ябрем)?|oct(?:ober)?",
  "ноя(?:б|бр[ьяюе]|брем)?|nov(?:ember)?",
  "дек(?:аб|абр[ьяюе]|абрем)?|dec(?:ember)?"
]

/** Captures the name. */
export const MONTH = String.raw`(${MONTHS.join("|")})(?!\p{L})`

type Rewrite = readonly [pattern: RegExp, replacement: string]

const word = (pattern: string, replacement: string): Rewrite => [
  new RegExp(String.raw`(?<!\p{L})(?:${pattern})(?!\p{L})`, "gu"),
  replacement
]

const MARKS: ReadonlyArray<Rewrite> = [
  [/[\u2010-\u2015\u2212]|\.{2,}|…/gu, "-"],
  [/[«»"]| \d{1,2}:\d\d(?::\d\d)?(?: [ap]m)?/gu, ""],
  [/(\d{4})-(\d\d)-(\d\d)(?!\d)/gu, "$3.$2.$1"],
  // The Latin letter shares its key with the Russian one.
  [/c(?=[а-я])|(?<!\p{L})c(?!\p{L})/gu, "с"],
  [/(?<!\p{L})([iіv]{1,3})(?=кв|пол)/gu, "$1 "]
]

const NUMBERS: ReadonlyArray<Rewrite> = [
  word("два квартала|шесть мес\\p{L}*|six months", "6 мес"),
  word("три квартала|девять мес\\p{L}*|nine months", "9 мес"),
  word("четыре квартала|двенадцать мес\\p{L}*|twelve months", "12 мес"),
  word("(?:три|three)(?= мес| months)", "3"),
  word("[iі]v|четверт(?:ый|ого)|fourth", "4"),
  word("[iі]{3}|трет(?:ий|ьего)|third", "3"),
  word("[iі]{2}|втор(?:ой|ое|ого)|second", "2"),
  word("[iі]|перв(?:ый|ое|ого)|first", "1"),
  [/(\d)-?(?:ы?й|о[йе]|ий|е|о?го|st|nd|rd|th)(?!\p{L})/gu, "$1"]
]

const ENGLISH_MONTH = String.raw`(?<!\p{L})(?=[a-z])${MONTH}\.?`

/** Under an English locale 1C keeps its Russian title, and prints the period in English. */
const ENGLISH: ReadonlyArray<Rewrite> = [
  word("the|of", ""),
  word("for", "за"),
  word("period", "период"),
  word("from", "с"),
  word("to|through", "по"),
  word("and", "и"),
  word("q([1-4])(?!\\d)|([1-4])q|quarter ([1-4])(?![\\d.])", "$1$2$3 кв "),
  word("h([12])(?!\\d)|([12])h", "$1$2 полугодие "),
  word("quarter|qtr", "кв"),
  word("half(?:[ -]?year)?", "полугодие"),
  word("months?", "мес"),
  word("year", ""),
  [new RegExp(String.raw`${ENGLISH_MONTH} (\d\d?) ?- ?(\d\d?),? (?=\d{4})`, "gu"), "$2-$3 $1 "],
  [
    new RegExp(String.raw`${ENGLISH_MONTH} (\d\d?)(?:,?(?= \d{4})|(?= ?(?:-|по) ?[a-z.]+ \d\d?,? \d{4}))`, "gu"),
    "$2 $1"
  ]
]

const FILLERS: ReadonlyArray<Rewrite> = [
  [/(\d) ?(?:год[аыу]?|г\.? ?г|г)(?!\p{L})\.?/gu, "$1 "],
  [/(?<!\p{L})п\/г(?:одие)?|(?<=\d ?)пол(?!\p{L})/gu, "полугодие"],
  [/(\d)(\p{L})/gu, "$1 $2"],
  [/(\p{L})(?:[.'’]|(?=\d))/gu, "$1 "],
  [new RegExp(String.raw`${MONTH}(?: +мес\p{L}*|,(?= \d{4}))`, "gu"), "$1"],
  [/(кв\p{L}*|полугодие) *,(?= \d{4})/gu, "$1"],
  [/ +/gu, " "]
]

const PART_OF_YEAR = String.raw`[1-4] (?:кв|полуг)\p{L}*|\d\d? мес\p{L}*|${MONTH}`

/** «2025 год, 1 квартал» is that quarter, and not the year. */
const YEAR_FIRST: Rewrite = [
  new RegExp(String.raw`(?<=(?:^|за|период|[:-]| с| по) ?)(\d{4}) ?[,(]? ?(${PART_OF_YEAR})(?!\p{L}| \d{4})`, "gu"),
  "$2 $1"
]

const REWRITES = [...MARKS, ...NUMBERS, ...ENGLISH, ...FILLERS, YEAR_FIRST]

/** Brings folded text down to one spelling: `за I-й кв. 2026 года` and `for Q1 2026` become `за 1 кв 2026`. */
export const simplifyPeriodWords = (text: string): string =>
  REWRITES.reduce((result, [pattern, replacement]) => result.replace(pattern, replacement), text).trim()
