import { Button, Checkbox, Group, NativeSelect, Text } from "@mantine/core"
import { IconSearchOff, IconX } from "@tabler/icons-react"
import { keepPreviousData, useInfiniteQuery } from "@tanstack/react-query"
import { Effect, Schema } from "effect"
import type { ReactNode } from "react"
import type { PageQuery } from "../../../src/domain/page.ts"
import {
  type ArticleChoice,
  ArticleGrouping,
  type ArticlePage,
  ArticleSort,
  isFiltered
} from "../../../src/domain/wb/profit/articles.ts"
import type { Summary } from "../../../src/domain/wb/profit/summary.ts"
import { api } from "../../api/client.ts"
import { refusalOfRange } from "../../forms/day-range.tsx"
import { commonTexts } from "../../language/common-texts.ts"
import { useTexts } from "../../language/texts.ts"
import { useFormats } from "../../language/use-formats.ts"
import { useQueryString } from "../../ui/address.ts"
import { Empty, Loaded, ShowMore } from "../../ui/states.tsx"
import { ArticleSearch } from "../article-search.tsx"
import { DownloadButton } from "../download-button.tsx"
import { AccountFilter, PeriodFilter } from "../filters.tsx"
import { ComparisonWarning, useComparedDates, useSummaryBefore } from "../profit/change.tsx"
import { NoReports } from "../profit/no-reports.tsx"
import { hasData, useSummary } from "../profit/summary.ts"
import { changeTexts } from "../profit/texts.ts"
import { Warnings } from "../profit/warnings.tsx"
import { useScope } from "../scope.ts"
import { wildberriesTexts } from "../texts.ts"
import { ArticleTable } from "./article-table.tsx"
import type { Sorting } from "./sort-heading.tsx"
import { articleTexts } from "./texts.ts"
import { UnsharedNote, UnsharedWarning } from "./unshared.tsx"

const useChoice = (): ArticleChoice & Sorting => {
  const { sort, order, search, without_cost, losing, rows, brand, category, compare } = Object.fromEntries(
    useQueryString()[0]
  )
  const compared = useComparedDates()
  return {
    ...useScope().range,
    sort: Schema.is(ArticleSort)(sort) && (compare || !sort.endsWith("_change")) ? sort : "sales",
    order: order === "asc" ? "asc" : "desc",
    ...(Schema.is(ArticleGrouping)(rows) && { group_by: rows }),
    ...(search && { search }),
    ...(brand && { brand }),
    ...(category && { category }),
    ...(without_cost && { without_cost: true }),
    ...(losing && { losing: true }),
    ...(compare && compared)
  }
}

const Choices = ({ choice }: { choice: ArticleChoice }): ReactNode => {
  const t = useTexts(articleTexts)
  const [params, setParams] = useQueryString()
  const tick = (name: string, label: string): ReactNode => (
    <Checkbox
      label={label}
      checked={params.has(name)}
      onChange={({ target }) => setParams({ [name]: target.checked ? "yes" : null })}
    />
  )
  return (
    <Group gap="sm">
      <ArticleSearch />
      <NativeSelect
        aria-label={t("grouping")}
        data={[
          { value: "", label: t("by_article") },
          ...ArticleGrouping.literals.map((value) => ({ value, label: t(`by_${value}`) }))
        ]}
        value={choice.group_by ?? ""}
        onChange={({ target }) => setParams({ rows: target.value })}
      />
      {(["brand", "category"] as const).map(
        (name) =>
          choice[name] && (
            <Button
              key={name}
              variant="light"
              maw="100%"
              aria-label={t("clearFilter", { name: choice[name] })}
              rightSection={<IconX size={14} aria-hidden />}
              onClick={() => setParams({ [name]: null })}
            >
              {choice[name]}
            </Button>
          )
      )}
      {tick("losing", t("onlyLosing"))}
      {tick("without_cost", t("withoutCost"))}
      {tick("compare", t("compare"))}
    </Group>
  )
}

const AgainstBefore = ({ page }: { page: ArticlePage }): ReactNode => {
  const t = useTexts(changeTexts)
  const { days } = useFormats()
  return (
    <Loaded query={useSummaryBefore()}>
      {(before) => (
        <>
          <Text size="sm" c="dimmed">
            {t("against", { days: days(before.date_from, before.date_to) })}
          </Text>
          <ComparisonWarning now={page.summary} before={before} unsharedBefore={page.compared_unshared} />
        </>
      )}
    </Loaded>
  )
}

const Articles = ({ summary }: { summary: Summary }): ReactNode => {
  const t = useTexts(articleTexts)
  const shared = useTexts(wildberriesTexts)
  const choice = useChoice()
  // The old rows stay while new ones load, or a heading would lose the focus when it is pressed. So each page keeps
  // the choice that it answers.
  const list = useInfiniteQuery({
    queryKey: ["wb-articles", choice],
    initialPageParam: {},
    placeholderData: keepPreviousData,
    queryFn: async ({ pageParam, signal }) => ({
      ...(await Effect.runPromise(api.profit.articles({ query: { ...choice, ...pageParam } }), { signal })),
      choice
    }),
    getNextPageParam: ({ next_cursor }): PageQuery | null => (next_cursor === null ? null : { cursor: next_cursor })
  })
  return (
    <>
      <Warnings summary={summary} />
      <UnsharedWarning unshared={list.data?.pages[0]?.unshared ?? []} />
      <Choices choice={choice} />
      <Loaded query={list}>
        {({ pages, pages: [first] }) =>
          first === undefined || first.items.length === 0 ? (
            <Empty icon={IconSearchOff} title={shared("noMatch")} hint={shared("noMatchHint")} />
          ) : (
            <>
              {first.summary.compared && <AgainstBefore page={first} />}
              <ArticleTable
                label={t("title")}
                rows={pages.flatMap(({ items }) => items)}
                grouping={first.choice.group_by}
                sorting={choice}
                hasTotal={!isFiltered(first.choice)}
                summary={first.summary}
                unshared={first.unshared}
              />
              <ShowMore query={list} />
              <UnsharedNote unshared={first.unshared} />
              <Text size="xs" c="dimmed">
                {t("abcHint")}
              </Text>
            </>
          )
        }
      </Loaded>
    </>
  )
}

export const ArticlesTab = (): ReactNode => {
  const common = useTexts(commonTexts)
  const { range } = useScope()
  const figures = useSummary(range)
  return (
    <>
      <Group justify="space-between" align="flex-start" gap="xs">
        <Group gap="xs" align="flex-start" flex="1 1 20rem">
          <AccountFilter offersAll />
          <PeriodFilter error={figures.error} />
        </Group>
        <DownloadButton path="/digitization/profit/export" query={{ ...useChoice() }}>
          {common("exportToExcel")}
        </DownloadButton>
      </Group>
      {!refusalOfRange(figures.error) && (
        <Loaded query={figures}>
          {/* Keyed, so that rows kept during loading never stand under another period's warnings. */}
          {(summary) =>
            hasData(summary) ? (
              <Articles key={JSON.stringify(range)} summary={summary} />
            ) : (
              <NoReports summary={summary} tab="articles" />
            )
          }
        </Loaded>
      )}
    </>
  )
}
