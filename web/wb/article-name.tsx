import { Anchor, Text } from "@mantine/core"
import type { ReactNode } from "react"
import { Link } from "react-router"
import type { UnitCost } from "../../src/domain/wb/costs/costs.ts"
import { NO_ARTICLE } from "../../src/domain/wb/profit/articles.ts"
import { useTexts } from "../language/texts.ts"
import { wildberriesTexts } from "./texts.ts"

export type Named = Pick<UnitCost, "nm_id" | "title" | "vendor_code"> & Partial<Pick<UnitCost, "barcode">>

export const titleOf = ({ nm_id, title, vendor_code, barcode }: Named): string =>
  title || vendor_code || nm_id || barcode || ""

/** With `to`, its title is a link. */
export const ArticleName = ({ article, to }: { article: Named; to?: string }): ReactNode => {
  const t = useTexts(wildberriesTexts)
  const title = titleOf(article)
  const codes = [article.vendor_code, article.nm_id].filter((code) => code && code !== title).join(" · ")
  const [name, note] = article.nm_id === NO_ARTICLE ? [t("noArticle"), t("noArticleHint")] : [title, codes]
  return (
    <div style={{ overflowWrap: "anywhere" }}>
      <Text size="sm" fw={500}>
        {to === undefined ? (
          name
        ) : (
          <Anchor component={Link} to={to} inherit>
            {name}
          </Anchor>
        )}
      </Text>
      <Text size="xs" c="dimmed">
        {note}
      </Text>
    </div>
  )
}
