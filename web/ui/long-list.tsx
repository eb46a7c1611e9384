import { Button, Center } from "@mantine/core"
import { useState, type ReactNode } from "react"
import { commonTexts } from "../language/common-texts.ts"
import { useTexts } from "../language/texts.ts"

interface Props<Item> {
  items: ReadonlyArray<Item>
  atOnce: number
  children: (item: Item, index: number) => ReactNode
}

/** Takes a list that is already read a part at a time, since drawing a large one whole would freeze the page. */
export const useLongList = <Item,>(
  items: ReadonlyArray<Item>,
  atOnce: number
): { shown: ReadonlyArray<Item>; showMore: ReactNode } => {
  const t = useTexts(commonTexts)
  const [limit, setLimit] = useState(atOnce)
  const showMore = items.length > limit && (
    <Center py="xs">
      <Button variant="default" onClick={() => setLimit(limit + atOnce)}>
        {t("showMore")}
      </Button>
    </Center>
  )
  return { shown: items.slice(0, limit), showMore }
}

export const LongList = <Item,>({ items, atOnce, children }: Props<Item>): ReactNode => {
  const { shown, showMore } = useLongList(items, atOnce)
  return (
    <>
      {shown.map(children)}
      {showMore}
    </>
  )
}
