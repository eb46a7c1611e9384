import type { RecognizedLine } from "../../domain/ledger/recognized-document.ts"
import { cellText } from "../spreadsheet/sheet.ts"
import { mayContain } from "./account-label.ts"
import { dimensionsOfBranch, NO_PARTIES, type Parties, partyName, withParty } from "./dimensions.ts"
import { toAmounts } from "./figures.ts"
import { ACCOUNT } from "./header.ts"
import type { Forest, Node } from "./node.ts"
import type { Report } from "./reports.ts"

export interface Layout {
  readonly report: Report
  readonly dimensions: ReadonlyArray<string>
  /** The account of details that have no account's row above them. */
  readonly account: string | null
}

/** What a line hands down to its children. */
interface Above extends Parties {
  readonly index: number | null
  readonly depth: number
  readonly account: string | null
  readonly branch: { readonly depth: number; readonly dimensionAt: ReturnType<typeof dimensionsOfBranch> } | undefined
}

/** Under an account, only its own subaccounts are accounts; any other code there is the name of a detail. */
const isAccountRow = ({ item }: Node, above: Above, { report }: Layout): boolean => {
  const code = item.entry.account?.code
  if (code === undefined) return false
  if (above.account === null) return true
  if (above.branch !== undefined)
    return mayContain(above.account, code) && (code.includes(".") || !ACCOUNT.test(report.header.dimensions[0] ?? ""))
  return (
    mayContain(above.account, code) ||
    (code !== above.account && code[0] === above.account[0] && /^\d{3,4}$/u.test(code))
  )
}

/** Levels of detail from a row down to its deepest leaf. */
const heightOf = ({ item, children }: Node, isAccount: (node: Node) => boolean): number =>
  children.reduce((most, child) => Math.max(most, heightOf(child, isAccount) - (isAccount(child) ? 1 : 0)), 0) +
  (item.entry.role === "line" ? 1 : 0)

/** Appends the forest's lines, parents first. */
export const appendLines = (
  lines: Array<RecognizedLine>,
  forest: Forest,
  layout: Layout,
  isOffBalance: boolean
): void => {
  const { header, sheet } = layout.report
  const visit = (node: Node, above: Above): void => {
    const { row, label, account, role } = node.item.entry
    const textAt = (column: number | undefined): string => (column === undefined ? "" : cellText(row.cells[column]))
    const code = isAccountRow(node, above, layout) ? account?.code : undefined
    const accountCode = code ?? above.account ?? layout.account
    const isGroup = role !== "line" || (accountCode === null && node.children.some(({ item }) => item.entry.account))

    let { branch } = above
    let parties: Parties = above
    if (code === undefined && !isGroup) {
      const height = heightOf(
        node,
        (child) => isAccountRow(child, { ...above, account: accountCode }, layout) && child.children.length > 0
      )
      branch = {
        depth: (branch?.depth ?? -1) + 1,
        dimensionAt: branch?.dimensionAt ?? dimensionsOfBranch(layout.dimensions, height)
      }
      parties = withParty(above, branch.dimensionAt(branch.depth, height), label)
    }
    const counterparty = partyName(textAt(header.counterparty)) ?? parties.counterparty
    const contract = partyName(textAt(header.contract)) ?? parties.contract

    const below = {
      index: lines.length,
      depth: above.depth + 1,
      account: code ?? above.account,
      branch,
      counterparty,
      contract
    }
    lines.push({
      sheet,
      row: row.number,
      parent_index: above.index,
      depth: above.depth,
      kind: isGroup ? "GROUP" : code === undefined ? "DETAIL" : "ACCOUNT",
      account_code: isGroup ? null : accountCode,
      name: code === undefined ? label : textAt(header.name) || (account?.name ?? ""),
      counterparty,
      contract,
      ...toAmounts(node.item.figures),
      is_leaf: node.children.length === 0,
      is_off_balance: isOffBalance
    })
    for (const child of node.children) visit(child, below)
  }
  for (const root of forest) visit(root, { index: null, depth: 0, account: null, branch: undefined, ...NO_PARTIES })
}
