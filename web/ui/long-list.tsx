import { Button, Center } from "@mantine/core"
import { useState, type ReactNode } from "react"
import { commonTexts } from "../language/common-texts.ts"
import { useTexts } from "../language/texts.ts"

interface Props<Item> {
  items: ReadonlyArray<Item>
  atOnce: number
  children: (item: Item, index: number) => ReactNode
}

/** Draws a list that is already read a part at a time, since a large group's would freeze the page. */
export const LongList = <Item,>({ items, atOnce, children }: Props<Item>): ReactNode => {
  const t = useTexts(commonTexts)
  const [limit, setLimit] = useState(atOnce)
  return (
    <>
      {items.slice(0, limit).map(children)}
      {items.length > limit && (
        <Center py="xs">
          <Button variant="default" onClick={() => setLimit(limit + atOnce)}>
            {t("showMore")}
          </Button>
        </Center>
      )}
    </>
  )
}
