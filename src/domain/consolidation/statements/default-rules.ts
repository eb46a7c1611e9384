import type { Chart } from "../../legal-entity.ts"
import type { AccountRule } from "./account-rules.ts"
import type { LineCode } from "./lines.ts"

const bySide = (accounts: string, debit_line: LineCode, credit_line: LineCode): Array<AccountRule> =>
  accounts
    .split(/\s+/u)
    .map((account_code) => ({ account_code, legal_entity_id: null, item: null, debit_line, credit_line }))

const to = (line: LineCode, accounts: string): Array<AccountRule> => bySide(accounts, line, line)

const credits = (line: LineCode, accounts: string): Array<AccountRule> => bySide(accounts, "1370", line)
const debits = (line: LineCode, accounts: string): Array<AccountRule> => bySide(accounts, line, "1370")

const ofItem = (item: string, rules: ReadonlyArray<AccountRule>): Array<AccountRule> =>
  rules.map((rule) => ({ ...rule, item }))

// «Участие» alone would also take a marketplace's payment «за участие в акции».
const SHAREHOLDING_ITEMS = [
  "дивиденд",
  "долевое участие",
  "долевого участия",
  "от участия",
  "участием в других",
  "участие в других"
]

export const INTEREST_SUBACCOUNTS = ["02", "04", "06", "22", "24", "26"]

/** As 1С:Бухгалтерия 3.0 fills the forms. Unclosed 25, 26, 40, 90 and 91, and 97, are placed by our own choice. */
const russian = [
  ...to("1110", "04 05 08.05 08.08"),
  ...to("1130", "08.11"),
  ...to("1140", "08.12"),
  ...to("1150", "01 02 07 08 23.05"),
  ...to("1160", "03 02.02"),
  ...to("1170", "58 59"),
  ...to("1180", "09"),
  ...to("1190", "08.06 08.07"),
  ...to("1210", "10 11 14 15 16 20 21 23 25 26 28 29 40 41 42 43 44 45"),
  ...to("1215", "01.09 03.09 04.09"),
  ...to("1220", "19 76.ОТ"),
  ...bySide("76.НА", "1220", "1520"),
  ...bySide("60 62 68 69 70 71 73 75 76", "1230", "1520"),
  ...to("1230", "46 63 76.ВА"),
  ...to("1240", "55.03 55.23 58.05"),
  ...to("1250", "50 51 52 53 55 57"),
  ...to("1260", "19.06 50.03 50.23 68.22 94 97"),
  ...to("1310", "80"),
  ...to("1320", "81"),
  ...to("1340", "83.01"),
  ...to("1350", "83"),
  ...to("1360", "82"),
  ...to("1370", "84 90 91 99"),
  ...to("1410", "67"),
  ...to("1420", "77"),
  ...to("1430", "96.09"),
  ...to("1450", "98.02 98.03 98.04"),
  ...to("1510", ["66", ...INTEREST_SUBACCOUNTS.map((subaccount) => `67.${subaccount}`)].join(" ")),
  ...to("1520", "86 98 76.АВ 76.08"),
  ...to("1540", "96"),
  ...credits("2110", "90.01"),
  ...debits("2110", "90.03 90.04 90.05"),
  ...debits("2120", "90.02"),
  ...debits("2210", "90.07"),
  ...debits("2220", "90.08"),
  ...SHAREHOLDING_ITEMS.flatMap((item) => ofItem(item, credits("2310", "91.01"))),
  ...ofItem("процент", [...credits("2320", "91.01"), ...debits("2330", "91.02")]),
  ...credits("2340", "91.01"),
  ...debits("2350", "91.02")
]

const hundreds = (first: number, last: number): string =>
  Array.from({ length: (last - first) / 100 + 1 }, (_, index) => first + index * 100).join(" ")

/** The choice of lines is ours. Only revenue and net profit have been compared with real statements. */
const kazakh = [
  ...to("1250", "1000"),
  ...to("1240", "1100"),
  ...to("1230", "1200 1410 1430 1710"),
  ...to("1210", `1300 ${hundreds(8000, 8900)}`),
  ...to("1220", "1420"),
  ...to("1260", hundreds(1400, 1700)),
  ...to("1170", "2000 2200"),
  ...to("1160", "2300"),
  ...to("1150", "2400 2930"),
  ...to("1110", "2700"),
  ...to("1180", "2800"),
  ...to("1190", "2100 2500 2600 2900"),
  ...to("1510", "3000"),
  ...to("1520", "3040 3100 3200 3300 3500"),
  ...to("1540", "3400"),
  ...to("1410", "4000"),
  ...to("1430", "4200"),
  ...to("1420", "4300"),
  ...to("1450", `4100 ${hundreds(4400, 4900)}`),
  ...to("1310", "5000"),
  ...to("1350", hundreds(5100, 5500)),
  ...to("1370", `5600 5700 6300 ${hundreds(6500, 6900)} 7500 7800 7900`),
  ...credits("2110", "6000 6010"),
  ...credits("2310", "6400"),
  ...debits("2110", "6020 6030"),
  ...credits("2320", "6100"),
  ...credits("2340", "6200"),
  ...debits("2120", "7000"),
  ...debits("2210", "7100"),
  ...debits("2220", "7200"),
  ...debits("2330", "7300"),
  ...debits("2350", "7400 7600"),
  ...debits("2410", "7700")
]

/** Where the Kazakh chart of before 2019 differs. These go before the rules above. */
export const oldKazakhRules: ReadonlyArray<AccountRule> = [
  ...to("1230", "1610"),
  ...to("1520", "3030"),
  ...to("1510", "3040"),
  ...to("1370", "5500")
]

/** No source for the Belarusian chart was found, and its subaccounts of 90 differ from the Russian ones. */
export const defaultRules: Readonly<Record<Chart, ReadonlyArray<AccountRule>>> = { RU: russian, KZ: kazakh, BY: [] }
