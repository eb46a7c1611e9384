import { Paper, Table, Text } from "@mantine/core"
import type { ReactNode } from "react"
import { api } from "../../api/client.ts"
import { useRead } from "../../api/queries.ts"
import { useTexts } from "../../language/texts.ts"
import { useFormats } from "../../language/use-formats.ts"
import { Amount } from "../../ui/amount.tsx"
import { DataTable } from "../../ui/data-table.tsx"
import { Section } from "../../ui/page.tsx"
import { Loaded } from "../../ui/states.tsx"
import { ArticleLink } from "../articles/article-link.tsx"
import { articleTexts } from "../articles/texts.ts"
import { WhyLosing } from "../articles/why-losing.tsx"
import { useScope } from "../scope.ts"
import { FigureMark } from "./figure-mark.tsx"
import { Go } from "./warnings.tsx"

const worstFirst = { sort: "profit_with_known_costs", order: "asc" } as const

/** The articles that lose most, each with the cost that eats it. */
export const LosingArticles = (): ReactNode => {
  const t = useTexts(articleTexts)
  const { money } = useFormats()
  const { linkTo, range } = useScope()
  const query = { ...range, ...worstFirst, losing: true, limit: 3 }
  const page = useRead(["wb-losing", query], api.profit.articles({ query }))
  const losing = page.data?.losing
  return (
    <Section
      title={t("losingTitle")}
      {...(losing && {
        hint: losing.rows > 0 ? t("losingTotal", { count: losing.rows, loss: money(losing.loss) }) : t("losingHint")
      })}
      actions={
        losing &&
        losing.rows > query.limit && <Go to={linkTo("articles", { ...worstFirst, losing: "yes" })}>{t("showAll")}</Go>
      }
    >
      <Loaded query={page}>
        {({ items, summary, unshared }) =>
          items.length === 0 ? (
            <Paper withBorder px="md" py="sm">
              <Text size="sm">
                {t(
                  summary.profit === null || unshared.some(({ reason }) => reason === "not_imported")
                    ? "noneLosingSoFar"
                    : "noneLosing"
                )}
                <FigureMark summary={summary} unshared={unshared} figure="profit" />
              </Text>
            </Paper>
          ) : (
            <DataTable label={t("losingTitle")}>
              <Table.Tbody>
                {items.map((article) => (
                  <Table.Tr key={article.nm_id}>
                    <Table.Th scope="row">
                      <ArticleLink article={article} />
                      <WhyLosing figures={article} inFull />
                    </Table.Th>
                    <Table.Td ta="right" c="red.9" fw={600} className="figure" style={{ verticalAlign: "top" }}>
                      <Amount value={article.profit_with_known_costs} />
                      <FigureMark summary={summary} unshared={unshared} figure="profit" />
                    </Table.Td>
                  </Table.Tr>
                ))}
              </Table.Tbody>
            </DataTable>
          )
        }
      </Loaded>
    </Section>
  )
}
