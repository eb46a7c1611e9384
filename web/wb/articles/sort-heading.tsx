import { Table, UnstyledButton } from "@mantine/core"
import { IconArrowDown, IconArrowUp } from "@tabler/icons-react"
import type { ReactNode } from "react"
import type { ArticleChoice } from "../../../src/domain/wb/profit/articles.ts"
import { useQueryString } from "../../ui/address.ts"

export type Sorting = Required<Pick<ArticleChoice, "sort" | "order">>

interface Props {
  name: Sorting["sort"]
  sorting: Sorting
  children: string
}

/** Names start from A and figures from the largest; a second press turns the order round. */
export const SortHeading = ({ name, sorting: { sort, order }, children }: Props): ReactNode => {
  const [, setParams] = useQueryString()
  const isText = name === "title"
  const isSorted = name === sort
  const ascendsNext = isSorted ? order === "desc" : isText
  const Arrow = order === "asc" ? IconArrowUp : IconArrowDown
  return (
    <Table.Th aria-sort={isSorted ? (order === "asc" ? "ascending" : "descending") : undefined}>
      <UnstyledButton
        w="100%"
        fz="inherit"
        style={{ overflowWrap: "normal" }}
        ta={isText ? "left" : "right"}
        onClick={() => setParams({ sort: name, order: ascendsNext ? "asc" : "desc" })}
      >
        {isSorted && <Arrow size={14} style={{ verticalAlign: -3, marginRight: 2 }} aria-hidden />}
        {children}
      </UnstyledButton>
    </Table.Th>
  )
}
