import { Table, UnstyledButton } from "@mantine/core"
import { IconArrowDown, IconArrowUp } from "@tabler/icons-react"
import type { ReactNode } from "react"
import { type ArticleChoice, textNames } from "../../../src/domain/wb/profit/articles.ts"
import { useQueryString } from "../../ui/address.ts"

export type Sorting = Required<Pick<ArticleChoice, "sort" | "order">>

interface Props {
  name: Sorting["sort"]
  sorting: Sorting
  mark?: ReactNode
  children: string
}

/** Names start from A and figures from the largest; a second press turns the order round. */
export const SortHeading = ({ name, sorting: { sort, order }, mark, children }: Props): ReactNode => {
  const [, setParams] = useQueryString()
  const isText = textNames.some((each) => each === name)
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
        {mark}
      </UnstyledButton>
    </Table.Th>
  )
}
