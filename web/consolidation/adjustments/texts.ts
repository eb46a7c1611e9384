import { adjustmentTerms } from "../../../src/domain/consolidation/texts.ts"
import type { Texts } from "../../../src/domain/language/text.ts"

export const adjustmentTexts = {
  ...adjustmentTerms,
  title: ["Adjustments", "Корректировки"],
  hint: [
    "For what neither the documents nor the group entries give: money on its way, a lease or a sale of assets within the group, a move between lines.",
    "Для того, чего не дают ни документы, ни проводки группы: деньги в пути, аренда или продажа основных средств внутри группы, перенос между строками."
  ],
  create: ["New adjustment", "Новая корректировка"],
  edit: ["Edit the adjustment", "Изменить корректировку"],
  deleteTitle: ["Delete this adjustment?", "Удалить корректировку?"],
  empty: ["No adjustments for this period", "За этот период корректировок нет"],
  emptyHint: [
    "Often none are needed. Sales, interest, dividends and investments within the group are removed under Group entries: do not enter them again here.",
    "Часто они и не нужны. Продажи, проценты, дивиденды и вложения внутри группы убираются на вкладке «Проводки группы» — не вносите их здесь второй раз."
  ],
  emptyFinal: ["None were made in this version.", "В этой версии их не вносили."],
  linesHint: [
    "Post to an account or straight to a line of the statements. A debit raises assets and expenses, and a credit raises liabilities, equity and income. A negative amount is a reversal.",
    "Проводку можно сделать по счёту или прямо по строке отчётности. Дебет увеличивает активы и расходы, кредит — обязательства, капитал и доходы. Отрицательная сумма — это сторно."
  ],
  target: ["Account or line", "Счёт или строка"],
  postTo: ["Post to", "Куда провести"],
  anAccount: ["An account", "По счёту"],
  reverses: ["Undo it in the next period", "Сторнировать в следующем периоде"],
  reversesHint: [
    "For what the books will catch up with, such as money on its way. Otherwise it stays in the opening balances of later periods.",
    "Для того, что потом появится в учёте само, — например, денег в пути. Иначе корректировка останется в начальных остатках следующих периодов."
  ],
  willReverse: ["Undone in the next period", "Сторнируется в следующем периоде"],
  carried: ["From earlier periods", "Из прошлых периодов"],
  carriedHint: [
    "These come from the version that this one continues, and cannot be edited here. Their effect on earlier profit is in retained earnings. To end one, enter an adjustment with the opposite sides.",
    "Они пришли из версии прошлого периода, и здесь их не изменить. Их влияние на прошлую прибыль учтено в нераспределённой прибыли. Чтобы прекратить действие, внесите обратную корректировку."
  ],
  carried_opening: ["Carried into the opening balances", "Перенесена в начальные остатки"],
  carried_turnover: ["Undone in this period", "Сторнирована в этом периоде"],
  ofLine: ["{{field}}, line {{number}}", "{{field}}, строка {{number}}"],
  addLine: ["Add a line", "Добавить строку"],
  balanced: ["Debit equals credit", "Дебет равен кредиту"],
  unbalanced: ["Debit and credit differ by {{amount}}", "Дебет и кредит расходятся на {{amount}}"]
} satisfies Texts
