import type { RecognizedLine } from "../../domain/ledger/recognized-document.ts"
import { fromKopecks } from "../../domain/money.ts"
import { cellText } from "../spreadsheet/sheet.ts"
import { mayContain } from "./account-label.ts"
import { type DimensionAt, dimensionsOfBranch, type Parties, partyName, withParty } from "./dimensions.ts"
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
interface Above extends Parties {
  readonly index: number | null
  readonly depth: number
  readonly account: string | null
  /** Set from the first detail down. */
  readonly branch: { readonly depth: number; readonly dimensionAt: DimensionAt } | undefined
}

const TOP: Above = { index: null, depth: 0, account: null, branch: undefined, counterparty: null, contract: null }

/** A bank's `10` holds `1010`, and the Kazakh chart has children that their parent's digits do not announce. */
const isInNumberedGroup = (parent: string, code: string): boolean =>
  code !== parent && /^\d{3,4}$/u.test(code) && code.startsWith(parent.length === 4 ? parent.charAt(0) : parent)

/** A row's code, if it is an account. Below an account only its subaccounts are; any other code is a detail's name. */
const accountCodeOf = (
  { item: { entry } }: Node,
  parent: string | null,
  isBelowDetail: boolean,
  { report }: Layout
): string | undefined => {
  const code = entry.account?.code
  if (code === undefined || parent === null) return code
  const isSubaccount = isBelowDetail
    ? mayContain(parent, code) &&
      (entry.label.startsWith(`${parent}.`) || !ACCOUNT.test(report.header.dimensions[0] ?? "счет"))
    : mayContain(parent, code) || isInNumberedGroup(parent, code)
  return isSubaccount ? code : undefined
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
    const { entry, figures } = node.item
    const textAt = (column: number | undefined): string =>
      column === undefined ? "" : cellText(entry.row.cells[column])
    const code = accountCodeOf(node, above.account, above.branch !== undefined, layout)
    const account = code ?? above.account
    const isGroup =
      entry.role !== "line" ||
      ((account ?? layout.account) === null && node.children.some(({ item }) => item.entry.account))

    let { branch } = above
    let parties: Parties = above
    if (code === undefined && !isGroup) {
      const height = detailsBelow(node, account, layout) + 1
      branch = {
        depth: (branch?.depth ?? -1) + 1,
        dimensionAt: branch?.dimensionAt ?? dimensionsOfBranch(layout.dimensions, height)
      }
      parties = withParty(above, branch.dimensionAt(branch.depth, height), entry.label)
    }
    const counterparty = partyName(textAt(header.counterparty)) ?? parties.counterparty
    const contract = partyName(textAt(header.contract)) ?? parties.contract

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
      opening_debit: fromKopecks(figures.opening_debit),
      opening_credit: fromKopecks(figures.opening_credit),
      turnover_debit: fromKopecks(figures.turnover_debit),
      turnover_credit: fromKopecks(figures.turnover_credit),
      closing_debit: fromKopecks(figures.closing_debit),
      closing_credit: fromKopecks(figures.closing_credit),
      is_leaf: node.children.length === 0,
      is_off_balance: isOffBalance
    })
    for (const child of node.children) visit(child, below)
  }
  for (const root of forest) visit(root, TOP)
}
