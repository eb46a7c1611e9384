import { Group, Table, Text } from "@mantine/core"
import { IconWallet } from "@tabler/icons-react"
import { type ReactNode } from "react"
import type { Expense } from "../../../src/domain/wb/expenses/expense.ts"
import { useUser } from "../../access/session/session.ts"
import { allPages, api } from "../../api/client.ts"
import { useEntityName } from "../../api/legal-entities.ts"
import { useRead } from "../../api/queries.ts"
import { commonTexts } from "../../language/common-texts.ts"
import { useTexts } from "../../language/texts.ts"
import { Amount, AmountHeading } from "../../ui/amount.tsx"
import { DataTable } from "../../ui/data-table.tsx"
import { DialogButton } from "../../ui/dialog.tsx"
import { useLongList } from "../../ui/long-list.tsx"
import { Section } from "../../ui/page.tsx"
import { ActionsCell, ActionsHeading, Removal, RowAction } from "../../ui/row-actions.tsx"
import { Empty, Loaded } from "../../ui/states.tsx"
import { DownloadButton } from "../download-button.tsx"
import { AccountFilter, PeriodFilter } from "../filters.tsx"
import { useScope } from "../scope.ts"
import { wildberriesTexts } from "../texts.ts"
import { ExpenseCategories } from "./categories.tsx"
import { ExpenseDialog, ExpenseTableDialog } from "./expense-dialogs.tsx"
import { expenseTexts } from "./texts.ts"
import { useExpenseDates, useExpenseSubject } from "./wording.ts"

const ROWS_AT_A_TIME = 100

const ExpenseRow = ({ expense, categories }: { expense: Expense; categories: ReadonlyArray<string> }): ReactNode => {
  const t = useTexts(expenseTexts)
  const common = useTexts(commonTexts)
  const datesOf = useExpenseDates()
  const subject = useExpenseSubject()
  const { canEdit } = useUser()
  const { nameOf } = useScope()
  const { id: expense_id, legal_entity_id: id, category, nm_id: nmId } = expense
  return (
    <Table.Tr>
      <Table.Th scope="row" style={{ overflowWrap: "anywhere", verticalAlign: "top" }}>
        <Text size="sm" fw={500}>
          {category}
        </Text>
        <Text size="xs" c="dimmed">
          {[nmId && t("ofArticle", { nmId }), expense.note].filter(Boolean).join(" · ")}
        </Text>
      </Table.Th>
      <Table.Td>{datesOf(expense)}</Table.Td>
      <Table.Td>
        {expense.is_counted ? (
          nameOf(expense.account_id) || t("shared")
        ) : (
          <Text size="sm" c="red">
            {t("notCounted")}
          </Text>
        )}
      </Table.Td>
      <Table.Td ta="right">
        <Amount value={expense.amount} />
        <Text size="xs" c="dimmed">
          {expense.currency} {expense.repeats && t("perMonth")}
        </Text>
      </Table.Td>
      {canEdit && (
        <ActionsCell>
          <RowAction
            dialog={(close) => (
              <ExpenseDialog entityId={id} expense={expense} categories={categories} onClose={close} />
            )}
          >
            {common("edit")}
          </RowAction>
          <Removal
            title={t("removeTitle", { name: category })}
            warning={t("removeWarning")}
            subject={subject}
            seen={expense}
            request={(headers) => api.expenses.remove({ headers, params: { id, expense_id } })}
          />
        </ActionsCell>
      )}
    </Table.Tr>
  )
}

const goesOn = ({ repeats, date_to }: Expense): number => Number(repeats !== null && date_to === null)

const ongoingThenLatest = (a: Expense, b: Expense): number =>
  goesOn(b) - goesOn(a) || b.date_from.localeCompare(a.date_from)

const ExpenseTable = ({
  expenses,
  categories
}: {
  expenses: ReadonlyArray<Expense>
  categories: ReadonlyArray<string>
}): ReactNode => {
  const t = useTexts(expenseTexts)
  const shared = useTexts(wildberriesTexts)
  const { canEdit } = useUser()
  const { shown, showMore } = useLongList(expenses.toSorted(ongoingThenLatest), ROWS_AT_A_TIME)
  return (
    <>
      <DataTable label={t("all")} stacked>
        <Table.Thead>
          <Table.Tr>
            <Table.Th>{t("category")}</Table.Th>
            <Table.Th>{t("dates")}</Table.Th>
            <Table.Th>{shared("account")}</Table.Th>
            <AmountHeading>{t("amount")}</AmountHeading>
            {canEdit && <ActionsHeading />}
          </Table.Tr>
        </Table.Thead>
        <Table.Tbody>
          {shown.map((expense) => (
            <ExpenseRow key={expense.id} expense={expense} categories={categories} />
          ))}
        </Table.Tbody>
      </DataTable>
      {showMore}
    </>
  )
}

export const ExpensesTab = (): ReactNode => {
  const t = useTexts(expenseTexts)
  const { canEdit } = useUser()
  const { account, accounts, period } = useScope()
  const id = account.legal_entity_id
  const expenses = useRead(
    ["expenses", id],
    allPages((query) => api.expenses.list({ params: { id }, query }))
  )
  const categories = [...new Set(expenses.data?.map(({ category }) => category))]
  const currencies = [...new Set(expenses.data?.flatMap(({ currency, is_counted }) => (is_counted ? [currency] : [])))]
  const actions = (
    <>
      {accounts.some(({ legal_entity_id }) => legal_entity_id !== id) && <AccountFilter />}
      <DownloadButton path={`/legal-entities/${id}/expenses/template`}>{t("template")}</DownloadButton>
      {canEdit && (
        <>
          <DialogButton variant="default" dialog={(close) => <ExpenseTableDialog entityId={id} onClose={close} />}>
            {t("upload")}
          </DialogButton>
          <DialogButton
            variant="default"
            dialog={(close) => <ExpenseDialog entityId={id} categories={categories} onClose={close} />}
          >
            {t("add")}
          </DialogButton>
        </>
      )}
    </>
  )
  return (
    <Section title={t("title", { name: useEntityName()(id) })} hint={t("hint")} actions={actions}>
      <Loaded query={expenses}>
        {(items) =>
          items.length === 0 ? (
            <Empty icon={IconWallet} title={t("empty")} hint={t("emptyHint")} />
          ) : (
            <>
              <Group gap="xs" align="flex-start">
                <PeriodFilter />
              </Group>
              {currencies.map((currency) => (
                <ExpenseCategories
                  key={currency}
                  range={{ date_from: period.from, date_to: period.to, legal_entity_id: id, currency }}
                />
              ))}
              <Text fw={600} mt="sm">
                {t("all")}
              </Text>
              <ExpenseTable key={id} expenses={items} categories={categories} />
            </>
          )
        }
      </Loaded>
    </Section>
  )
}
