import type { Texts } from "../../language/text.ts"

export const adjustmentTexts = {
  title: ["Adjustments", "Корректировки"],
  hint: [
    "For what a trial balance cannot show: revenue within the group, investments against equity, unrealised profit.",
    "Для того, чего не видно в ОСВ: внутригрупповая выручка, вложения против капитала, нереализованная прибыль."
  ],
  create: ["New adjustment", "Новая корректировка"],
  edit: ["Edit the adjustment", "Изменить корректировку"],
  deleteTitle: ["Delete this adjustment?", "Удалить корректировку?"],
  empty: ["No adjustments", "Корректировок нет"],
  emptyHint: [
    "If the companies sold to each other, start with one that reverses that revenue and its cost.",
    "Если компании продавали друг другу, начните со сторно этой выручки и себестоимости."
  ],
  emptyFinal: [
    "This version's figures come from its documents alone.",
    "Данные этой версии получены только из её документов."
  ],
  description: ["Description", "Описание"],
  appliesTo: ["Applies to", "Что корректируется"],
  linesHint: [
    "A negative amount is a reversal, which is how a turnover is removed.",
    "Отрицательная сумма — это сторно: так убирают оборот."
  ],
  ofLine: ["{{field}}, line {{number}}", "{{field}}, строка {{number}}"],
  addLine: ["Add a line", "Добавить строку"],
  balanced: ["Debit equals credit", "Дебет равен кредиту"],
  unbalanced: ["Debit and credit differ by {{amount}}", "Дебет и кредит расходятся на {{amount}}"]
} satisfies Texts
