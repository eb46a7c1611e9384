// «Анализ субконто» by counterparty, read as one document for each account in it.
import { Result } from "effect"
import { message } from "../../domain/language/message.ts"
import { amountsOf, isBlank, isStorable, type Kopecks, sumKopecks } from "../../domain/ledger/amounts.ts"
import { compareCodes } from "../../domain/ledger/chart.ts"
import type { RecognizedDocument, RecognizedLine } from "../../domain/ledger/recognized-document.ts"
import type { ReadFailure } from "../../domain/read-failure.ts"
import { cellText, foldedText } from "../spreadsheet/sheet.ts"
import { accountsPickedBy } from "./account-filter.ts"
import { isOffBalanceCode } from "./account-label.ts"
import { dropForeignCodes, restoreNumericCodes } from "./accounts.ts"
import { buildAnalysisTree } from "./analysis-tree.ts"
import { checkParents, checkRows, checkTotal, type Finding } from "./checks.ts"
import { isInNumberedGroup, mayContain, surelyContains } from "./code-nesting.ts"
import { detailName, type DetailNames, dimensionsOfBranch, withDetail } from "./dimensions.ts"
import { guesses, headingOf, restoredCodes, sumFindings, titleDoubts } from "./document.ts"
import { type Entry, readEntries } from "./entries.ts"
import { ACCOUNT, COUNTERPARTY, PERIOD } from "./header.ts"
import { type Item, sumTooLarge } from "./items.ts"
import { flatten, type Forest } from "./node.ts"
import type { Printout } from "./printouts.ts"
import { afterReportName } from "./report-name.ts"
import { splitSections, withUnnamedTotal } from "./sections.ts"
import { readParts } from "./table.ts"
import { readTitle, type Title } from "./title.ts"

const isAccountLevel = (caption: string): boolean => ACCOUNT.test(caption)

/** The levels as the header lists them or, where it names no detail, as the title does. */
const printedLevels = ({ header, name }: Printout, title: Title): ReadonlyArray<string> => {
  const inHeader = header.dimensions.filter((caption) => !PERIOD.test(caption))
  if (!inHeader.every(isAccountLevel)) return inHeader
  const inName = afterReportName(foldedText(name?.text))
    .replace(/(?:^| )за .*/u, "")
    .split(/[:;,"«»]/u)
    .map((part) => part.trim())
    .filter((part) => part !== "")
  return title.dimensions.length > 0 ? title.dimensions : inName
}

export const isAnalysisByCounterparty = (report: Printout): boolean =>
  report.name?.kind === "analysis" &&
  printedLevels(report, readTitle(report)).some((level) => level.split(", ").some((part) => COUNTERPARTY.test(part)))

/** Older versions of 1C do not list the accounts among the levels, and print them first or last. */
const withAccountLevel = (levels: ReadonlyArray<string>, entries: ReadonlyArray<Entry>): ReadonlyArray<string> => {
  const first = levels.findIndex(isAccountLevel)
  if (first >= 0) return levels.filter((level, at) => at === first || !isAccountLevel(level))
  if (!entries.some(({ account }) => account)) return levels
  return entries[0]?.account ? ["счет", ...levels] : [...levels, "счет"]
}

/** A deepest row, with all that the rows above it say about it. */
interface Leaf extends DetailNames {
  readonly item: Item
  /** From the top row down to this one. */
  readonly path: ReadonlyArray<Item>
  /** The rows of the path that are accounts, from the top down. */
  readonly accounts: ReadonlyArray<Item>
  readonly account: string | undefined
}

const pathsOf = (forest: Forest, above: ReadonlyArray<Item>): ReadonlyArray<ReadonlyArray<Item>> =>
  forest.flatMap(({ item, children }) =>
    children.length === 0 ? [[...above, item]] : pathsOf(children, [...above, item])
  )

/** In the place of a detail, a row needs more than a code that may fit: a shop can be called «1000 мелочей». */
const isSubaccount = (parent: Item | undefined, { entry }: Item, isInPlaceOfDetail: boolean): boolean => {
  const [above, below] = [parent?.entry.account?.code, entry.account?.code]
  if (above === undefined || below === undefined) return false
  if (isInPlaceOfDetail) return mayContain(above, below) && entry.label.split(",")[0] === below
  return mayContain(above, below) || isInNumberedGroup(above, below)
}

/** A contract may be called `15`, so of the rows with codes the accounts are those nearest to where the levels put them. */
const accountsOnPath = (
  path: ReadonlyArray<Item>,
  levelsAbove: number,
  levelsBelow: number
): { readonly start: number; readonly end: number } | undefined =>
  path
    .flatMap(({ entry }, start) => {
      if (entry.account === undefined) return []
      const after = path.findIndex(
        (item, at) => at > start && !isSubaccount(path[at - 1], item, at >= path.length - levelsBelow)
      )
      const end = after < 0 ? path.length : after
      return { start, end, distance: Math.abs(start - levelsAbove) + Math.abs(path.length - end - levelsBelow) }
    })
    .toSorted((a, b) => a.distance - b.distance)[0]

const namesIn = (rows: ReadonlyArray<Item>, levels: ReadonlyArray<string>, above: DetailNames): DetailNames => {
  const dimensionAt = dimensionsOfBranch(levels, rows.length)
  return rows.reduce((names, { entry }, at) => withDetail(names, dimensionAt(at, rows.length - at), entry.label), above)
}

const NO_NAMES: DetailNames = { counterparty: null, contract: null }

/** `onlyAccount` is the account of a report that prints none. */
const leafAt = (
  path: ReadonlyArray<Item>,
  levels: ReadonlyArray<string>,
  onlyAccount?: string
): ReadonlyArray<Leaf> => {
  const item = path.at(-1)
  if (item === undefined) return []
  const level = levels.findIndex(isAccountLevel)
  const found = level < 0 ? undefined : accountsOnPath(path, level, levels.length - level - 1)
  if (found === undefined) {
    const account = level < 0 ? onlyAccount : undefined
    return [{ item, path, accounts: [], account, ...namesIn(path, levels, NO_NAMES) }]
  }
  const accounts = path.slice(found.start, found.end)
  const above = namesIn(path.slice(0, found.start), levels.slice(0, level), NO_NAMES)
  const names = namesIn(path.slice(found.end), levels.slice(level + 1), above)
  return [{ item, path, accounts, account: accounts.at(-1)?.entry.account?.code, ...names }]
}

const kopecksOfAll = (leaves: ReadonlyArray<Leaf>): Kopecks => sumKopecks(leaves.map(({ item }) => item.kopecks))

/** The one row that prints this account's amounts, where it is printed once. */
const onlyRowOf = (code: string, leaves: ReadonlyArray<Leaf>): Item | undefined => {
  const rows = new Set(leaves.map(({ accounts }) => accounts.find(({ entry }) => entry.account?.code === code)))
  return rows.size === 1 ? [...rows][0] : undefined
}

/** Whatever the order of the levels, the lines are subaccount, counterparty, contract. Each leaf keeps its printed row. */
const linesOf = ({ sheet, header }: Printout, leaves: ReadonlyArray<Leaf>): ReadonlyArray<RecognizedLine> => {
  const lines: Array<RecognizedLine> = []
  type Own = Pick<RecognizedLine, "parent_index" | "depth" | "account_code" | "name" | "is_leaf"> & DetailNames
  const append = ({ entry }: Item, kopecks: Kopecks, own: Own): number => {
    const kind = own.depth === 0 ? "ACCOUNT" : "DETAIL"
    return lines.push({ sheet, row: entry.row.number, kind, ...own, ...amountsOf(kopecks), is_off_balance: false }) - 1
  }
  const appendCounterparty = (own: ReadonlyArray<Leaf>, account_code: string, parent_index: number): void => {
    const [first] = own
    if (first === undefined) return
    const { counterparty } = first
    const is_leaf = own.length === 1 && first.contract === null
    const row = is_leaf ? first.item : first.path.find(({ entry }) => detailName(entry.label) === counterparty)
    const line = { account_code, counterparty, contract: null, name: counterparty ?? "<...>" }
    const index = append(row ?? first.item, kopecksOfAll(own), { ...line, parent_index, depth: 1, is_leaf })
    for (const { item, contract } of is_leaf ? [] : own) {
      const name = contract ?? "<...>"
      append(item, item.kopecks, { ...line, contract, name, parent_index: index, depth: 2, is_leaf: true })
    }
  }
  const byAccount = [...Map.groupBy(leaves, ({ account }) => account ?? "")].toSorted(([a], [b]) => compareCodes(a, b))
  for (const [account_code, own] of byAccount) {
    const row = own[0]?.accounts.at(-1) ?? own[0]?.item
    if (row === undefined) continue
    const name = cellText(row.entry.row.cells[header.name ?? -1]) || (row.entry.account?.name ?? "")
    const is_leaf = own.every(({ path, accounts }) => path.length === accounts.length)
    const kopecks = onlyRowOf(account_code, own)?.kopecks ?? kopecksOfAll(own)
    const index = append(row, kopecks, { account_code, name, parent_index: null, depth: 0, is_leaf, ...NO_NAMES })
    if (is_leaf) continue
    for (const ofOne of Map.groupBy(own, ({ counterparty }) => counterparty).values()) {
      appendCounterparty(ofOne, account_code, index)
    }
  }
  return lines
}

/** `62` for `62.01`, unless the filter picks just that subaccount. A Kazakh `1274` is an account of its own. */
const documentAccount = (code: string, picked: ReadonlyArray<string>): string => {
  const [top = code] = code.split(".")
  const [only, another] = picked.filter((account) => surelyContains(top, account))
  return only !== undefined && another === undefined && surelyContains(only, code) ? only : top
}

const rowsOn = (leaves: ReadonlyArray<Leaf>): ReadonlySet<number | undefined> =>
  new Set(leaves.flatMap(({ path }) => path.map(({ entry }) => entry.row.number)))

const withoutAccount = ({ item }: Leaf): Finding => ({
  code: "LINES_DIFFER_FROM_TOTAL",
  explanation: message("ISSUE_ROW_UNDER_NO_ACCOUNT"),
  row: item.entry.row.number
})

/** An account that is off the balance, or has no counterparty named on it, is no detail and gives no document. */
export const readAnalysis = (report: Printout): Result.Result<ReadonlyArray<RecognizedDocument>, ReadFailure> =>
  Result.gen(function* () {
    const { header } = report
    const title = readTitle(report)
    const picked = title.filter && accountsPickedBy(title.filter.text)
    const onlyAccount = picked?.length === 1 ? picked[0] : undefined
    const entries = withUnnamedTotal(readEntries(report), header)
    const restored = restoreNumericCodes(report, entries)
    dropForeignCodes(entries, onlyAccount)
    const levels = withAccountLevel(printedLevels(report, title), splitSections(entries, header).main)
    const { main, total } = yield* readParts(report, entries, title.scale, levels.length - 1)
    const tree = buildAnalysisTree(main, total?.movement, levels)
    const nodes = flatten(tree)
    const leaves = pathsOf(tree, []).flatMap((path) => leafAt(path, levels, onlyAccount))
    const placed = leaves.filter(({ account }) => account !== undefined)
    const stray = leaves.find(({ account, item }) => account === undefined && !isBlank(item.movement))

    const rows = total ? [...nodes, { item: total }] : nodes
    const accountRows = new Set(placed.flatMap(({ accounts }) => accounts.map(({ entry }) => entry.row.number)))
    const ofWholeReport = [
      ...titleDoubts(picked === undefined ? title : { ...title, filter: undefined }, total),
      ...guesses(nodes),
      ...(stray ? [withoutAccount(stray)] : [])
    ]
    const ofRows = [
      ...restoredCodes(report, restored, accountRows),
      ...sumFindings(rows, title, (step) => [
        ...checkRows(rows, step),
        ...checkParents(nodes, step),
        ...(total ? checkTotal(total, kopecksOfAll(leaves), step, leaves.length) : [])
      ])
    ]
    const placedRows = rowsOn(placed)

    const documents = [...Map.groupBy(placed, ({ account = "" }) => documentAccount(account, picked ?? []))]
      .filter(([account, own]) => !isOffBalanceCode(account) && own.some(({ counterparty }) => counterparty !== null))
      .toSorted(([a], [b]) => compareCodes(a, b))
      .map(([account, own]): RecognizedDocument => {
        const printed = (own.length === leaves.length ? total : undefined) ?? onlyRowOf(account, own)
        const ownRows = rowsOn(own)
        const findings = [...ofWholeReport, ...ofRows.filter(({ row }) => ownRows.has(row) || !placedRows.has(row))]
        return {
          kind: "ACCOUNT",
          ...headingOf(report, title, findings),
          osv_account_code: account,
          is_subconto_analysis: true,
          totals: amountsOf(printed?.kopecks ?? kopecksOfAll(own)),
          totals_printed: printed !== undefined,
          lines: linesOf(report, own)
        }
      })
    if (Object.values(kopecksOfAll(leaves)).every(isStorable)) return documents
    return yield* Result.fail(sumTooLarge(report))
  })
