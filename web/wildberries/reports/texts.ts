import type { Texts } from "../../language/text.ts"

export const reportTexts = {
  title: ["Weekly reports", "Еженедельные отчёты"],
  hint: [
    "Svod adds up each report's lines and compares them with Wildberries' own totals. A file has no totals to compare with.",
    "Svod складывает строки каждого отчёта и сверяет их с итогами Wildberries. У файла итогов для сверки нет."
  ],
  empty: ["No reports yet", "Отчётов пока нет"],
  report: ["Report", "Отчёт"],
  noNumber: ["No number", "Без номера"],
  main: ["Main", "Основной"],
  buyouts: ["Buy-outs", "По выкупам"],
  file: ["From a file", "Из файла"],
  notCounted: [
    "Not counted while the week's files stand in for it",
    "Не учитывается, пока его заменяют файлы этой недели"
  ],
  reconciliation: ["Reconciliation", "Сверка"],
  matched: ["Matches", "Сходится"],
  mismatched: ["Differs", "Расхождение"],
  unavailable: ["Not compared", "Не сверен"],
  difference: [
    "{{figure}}: {{lines}} in the lines, {{wildberries}} at Wildberries, a difference of {{difference}}",
    "{{figure}}: в строках {{lines}}, у Wildberries {{wildberries}}, разница {{difference}}"
  ],
  removeTitle: ["Delete the report for {{days}}?", "Удалить отчёт за {{days}}?"],
  removeWarning: [
    "Its lines leave every figure. You can upload the file again.",
    "Его строки исчезнут из всех показателей. Файл можно будет загрузить снова."
  ]
} satisfies Texts
