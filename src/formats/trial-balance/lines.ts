import type { RecognizedLine } from "../../domain/ledger/recognized-document.ts"
import { fromKopecks } from "../../domain/money.ts"
import { cellText } from "../spreadsheet/sheet.ts"
import { isInNumberedGroup, mayContain } from "./code-nesting.ts"
import { detailName, type DetailNames, type DimensionAt, dimensionsOfBranch, withDetail } from "./dimensions.ts"
import { ACCOUNT } from "./header.ts"
import type { Forest, Node } from "./node.ts"
import type { Printout } from "./printouts.ts"

export interface Layout {
  readonly report: Printout
  readonly dimensions: ReadonlyArray<string>
  /** The account of details that have no account's row above them. */
  readonly account: string | null
}

/** What a line hands down to its children. */
interface Above extends DetailNames {
  readonly index: number | null
  readonly depth: number
  readonly account: string | null
  /** Set from the first detail down. */
  readonly branch: { readonly depth: number; readonly dimensionAt: DimensionAt } | undefined
}

const TOP: Above = { index: null, depth: 0, account: null, branch: undefined, counterparty: null, contract: null }

/** A row's code, if it is an account. Below an account only its subaccounts are; any other code is a detail's name. */
const accountCodeOf = (
  { item: { entry } }: Node,
  parent: string | null,
  isBelowDetail: boolean,
  { report }: Layout
): string | undefined => {
  const code = entry.account?.code
  if (code === undefined || parent === null) return code
  if (!isBelowDetail) return mayContain(parent, code) || isInNumberedGroup(parent, code) ? code : undefined
  if (!mayContain(parent, code)) return undefined
  const isPrintedAsSubaccount = entry.label.startsWith(`${parent}.`)
  const areAccountsOnTop = ACCOUNT.test(report.header.dimensions[0] ?? "счет")
  return isPrintedAsSubaccount || !areAccountsOnTop ? code : undefined
}

/** How many levels of detail there are below a row. */
const detailsBelow = ({ children }: Node, account: string | null, layout: Layout): number =>
  children.reduce((most, child) => {
    const code = accountCodeOf(child, account, true, layout)
    return Math.max(most, detailsBelow(child, code ?? account, layout) + (code === undefined ? 1 : 0))
  }, 0)

/** Appends the forest's lines, parents first. */
export const appendLines = (
  lines: Array<RecognizedLine>,
  forest: Forest,
  layout: Layout,
  isOffBalance: boolean
): void => {
  const { header, sheet } = layout.report
  const visit = (node: Node, above: Above): void => {
    const { entry, kopecks } = node.item
    const textAt = (column: number | undefined): string =>
      column === undefined ? "" : cellText(entry.row.cells[column])
    const code = accountCodeOf(node, above.account, above.branch !== undefined, layout)
    const account = code ?? above.account
    const hasNoAccount = (account ?? layout.account) === null
    const isGroup = entry.role !== "line" || (hasNoAccount && node.children.some(({ item }) => item.entry.account))

    let { branch } = above
    let names: DetailNames = above
    if (code === undefined && !isGroup) {
      const height = detailsBelow(node, account, layout) + 1
      branch = {
        depth: (branch?.depth ?? -1) + 1,
        dimensionAt: branch?.dimensionAt ?? dimensionsOfBranch(layout.dimensions, height)
      }
      names = withDetail(above, branch.dimensionAt(branch.depth, height), entry.label)
    }
    const counterparty = detailName(textAt(header.counterparty)) ?? names.counterparty
    const contract = detailName(textAt(header.contract)) ?? names.contract

    const below = { index: lines.length, depth: above.depth + 1, account, branch, counterparty, contract }
    lines.push({
      sheet,
      row: entry.row.number,
      parent_index: above.index,
      depth: above.depth,
      kind: isGroup ? "GROUP" : code === undefined ? "DETAIL" : "ACCOUNT",
      account_code: isGroup ? null : (account ?? layout.account),
      name: code === undefined ? entry.label : textAt(header.name) || (entry.account?.name ?? ""),
      counterparty,
      contract,
      opening_debit: fromKopecks(kopecks.opening_debit),
      opening_credit: fromKopecks(kopecks.opening_credit),
      turnover_debit: fromKopecks(kopecks.turnover_debit),
      turnover_credit: fromKopecks(kopecks.turnover_credit),
      closing_debit: fromKopecks(kopecks.closing_debit),
      closing_credit: fromKopecks(kopecks.closing_credit),
      is_leaf: node.children.length === 0,
      is_off_balance: isOffBalance
    })
    for (const child of node.children) visit(child, below)
  }
  for (const root of forest) visit(root, TOP)
}
