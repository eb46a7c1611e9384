import type { ReactNode } from "react"
import { ArticleName, type Named } from "../article-name.tsx"
import { useScope } from "../scope.ts"

/** Leads to the article's page for the same dates and accounts. */
export const ArticleLink = ({ article }: { article: Named }): ReactNode => (
  <ArticleName article={article} to={useScope().linkTo(`articles/${article.nm_id}`)} />
)
