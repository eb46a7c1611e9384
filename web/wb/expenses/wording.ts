import { Expense } from "../../../src/domain/wb/expenses/expense.ts"
import { commonTexts } from "../../language/common-texts.ts"
import { useTexts } from "../../language/texts.ts"
import { useFormats } from "../../language/use-formats.ts"
import type { Subject } from "../../revisions/revised-change.ts"
import { useScope } from "../scope.ts"
import { wildberriesTexts } from "../texts.ts"
import { expenseTexts } from "./texts.ts"

export const useExpenseDates = (): ((expense: Expense) => string) => {
  const t = useTexts(expenseTexts)
  const { day, days } = useFormats()
  return ({ date_from, date_to, repeats }) => {
    if (date_to !== null) return days(date_from, date_to)
    return repeats === null ? day(date_from) : t("noEnd", { day: day(date_from) })
  }
}

export const useExpenseSubject = (): Subject<Expense> => {
  const t = useTexts(expenseTexts)
  const shared = useTexts(wildberriesTexts)
  const common = useTexts(commonTexts)
  const datesOf = useExpenseDates()
  const { money } = useFormats()
  const { nameOf } = useScope()
  return {
    schema: Expense,
    factsOf: (expense) => [
      [t("category"), expense.category],
      [t("amount"), money(expense.amount)],
      [t("repeats"), common(expense.repeats === null ? "no" : "yes")],
      [t("dates"), datesOf(expense)],
      [shared("account"), nameOf(expense.account_id) || t("shared")],
      [t("nmId"), expense.nm_id ?? ""],
      [t("note"), expense.note]
    ]
  }
}
