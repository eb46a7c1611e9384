import { Checkbox, Group, Text } from "@mantine/core"
import { IconSearchOff } from "@tabler/icons-react"
import { Schema } from "effect"
import type { ReactNode } from "react"
import { type ArticleChoice, articleChoice } from "../../../src/domain/wb/profit/articles.ts"
import type { Summary } from "../../../src/domain/wb/profit/summary.ts"
import { api } from "../../api/client.ts"
import { useReadPages } from "../../api/queries.ts"
import { commonTexts } from "../../language/common-texts.ts"
import { useTexts } from "../../language/texts.ts"
import { useQueryString } from "../../ui/address.ts"
import { Empty, Loaded, ShowMore } from "../../ui/states.tsx"
import { ArticleSearch } from "../article-search.tsx"
import { DownloadButton } from "../download-button.tsx"
import { AccountFilter, PeriodFilter } from "../filters.tsx"
import { NothingImported } from "../imports/nothing-imported.tsx"
import { hasData, useSummary } from "../profit/summary.ts"
import { profitTexts } from "../profit/texts.ts"
import { Warnings } from "../profit/warnings.tsx"
import { useScope } from "../scope.ts"
import { wildberriesTexts } from "../texts.ts"
import { ArticleTable } from "./article-table.tsx"
import type { Sorting } from "./sort-heading.tsx"
import { articleTexts } from "./texts.ts"

const useChoice = (): ArticleChoice & Sorting => {
  const { sort, order, search, without_cost } = Object.fromEntries(useQueryString()[0])
  return {
    ...useScope().range,
    sort: Schema.is(articleChoice.sort)(sort) ? sort : "sales",
    order: order === "asc" ? "asc" : "desc",
    ...(search && { search }),
    ...(without_cost && { without_cost: true })
  }
}

const Articles = ({ summary }: { summary: Summary }): ReactNode => {
  const t = useTexts(articleTexts)
  const shared = useTexts(wildberriesTexts)
  const [, setParams] = useQueryString()
  const choice = useChoice()
  // The old rows stay while new ones load, or a heading would lose the focus when it is pressed.
  const articles = useReadPages(
    ["wb-articles", choice],
    (page) => api.profit.articles({ query: { ...choice, ...page } }),
    {
      keepsPrevious: true
    }
  )
  return (
    <>
      <Group gap="sm">
        <ArticleSearch />
        <Checkbox
          label={t("withoutCost")}
          checked={choice.without_cost ?? false}
          onChange={({ target }) => setParams({ without_cost: target.checked ? "yes" : null })}
        />
      </Group>
      <Loaded query={articles}>
        {(items) =>
          items.length === 0 ? (
            <Empty icon={IconSearchOff} title={shared("noMatch")} hint={shared("noMatchHint")} />
          ) : (
            <ArticleTable
              articles={items}
              sorting={choice}
              total={choice.search || choice.without_cost ? undefined : summary}
            />
          )
        }
      </Loaded>
      <ShowMore query={articles} />
      <Text size="xs" c="dimmed">
        {t("campaignsHint")}
      </Text>
    </>
  )
}

export const ArticlesTab = (): ReactNode => {
  const t = useTexts(profitTexts)
  const common = useTexts(commonTexts)
  const { range } = useScope()
  return (
    <>
      <Group justify="space-between" gap="xs">
        <Group gap="xs" flex="1 1 20rem">
          <AccountFilter offersAll />
          <PeriodFilter />
        </Group>
        <DownloadButton path="/digitization/profit/export" query={{ ...useChoice() }}>
          {common("exportToExcel")}
        </DownloadButton>
      </Group>
      <Loaded query={useSummary(range)}>
        {(summary) => (
          <>
            <Warnings summary={summary} />
            {/* Keyed, so that rows kept during loading never stand under another period's totals. */}
            {hasData(summary) ? (
              <Articles key={JSON.stringify(range)} summary={summary} />
            ) : (
              <NothingImported title={t("empty")} />
            )}
          </>
        )}
      </Loaded>
    </>
  )
}
