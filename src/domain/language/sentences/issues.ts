import type { Texts } from "../text.ts"

/** What the reader finds in a trial balance, with the particulars. */
export const issueSentences = {
  ISSUE_ROW_DOES_NOT_ADD_UP: [
    "{{line, message}} closes at {{closing, money}} (debit minus credit), but its opening balance and turnovers give {{expected, money}}. Check it against 1C.",
    "{{line, message}}: сальдо на конец (дебет минус кредит) равно {{closing, money}}, а по сальдо на начало и оборотам выходит {{expected, money}}. Сверьте строку с 1С."
  ],
  ISSUE_CHILDREN_DIFFER: [
    "{{line, message}} differs from the sum of its rows: {{differences, messages}}. Check that no row was removed or edited.",
    "{{line, message}} не равна сумме вложенных строк: {{differences, messages}}. Проверьте, не удалены ли и не изменены ли строки."
  ],
  ISSUE_TOTAL_DIFFERS: [
    "The total differs from the sum of the deepest rows: {{differences, messages}}. Check that no row was removed or edited.",
    "Итог в файле не равен сумме строк: {{differences, messages}}. Проверьте, не удалены ли и не изменены ли строки."
  ],
  ISSUE_ACCOUNTS_DIFFER_FROM_TOTAL: [
    "The rows that have an account code do not add up to the total. Check that every row has its account.",
    "Строки с номерами счетов в сумме не дают итог. Проверьте, у каждой ли строки указан счёт."
  ],
  ISSUE_SIDES_DIFFER: [
    "Debit differs from credit in the totals: {{differences, messages}}. Check that the report has all accounts.",
    "В итогах дебет не равен кредиту: {{differences, messages}}. Проверьте, все ли счета попали в отчёт."
  ],
  ISSUE_MORE_ROWS: [
    {
      one: "The same check fails in {{count}} more row. Save the report from 1C again.",
      other: "The same check fails in {{count}} more rows. Save the report from 1C again."
    },
    {
      one: "Такое же расхождение есть ещё в {{count}} строке. Сохраните отчёт из 1С заново.",
      few: "Такое же расхождение есть ещё в {{count}} строках. Сохраните отчёт из 1С заново.",
      many: "Такое же расхождение есть ещё в {{count}} строках. Сохраните отчёт из 1С заново."
    }
  ],
  ISSUE_NO_PERIOD: [
    "The report prints no period that can be read. Set it in the header.",
    "В отчёте не удалось прочитать период. Задайте его в шапке."
  ],
  ISSUE_ODD_PERIOD: [
    "The period {{from, day}} to {{to, day}} is not whole months of one year. Run the report again, or set the period in the header.",
    "Период с {{from, day}} по {{to, day}} — не целые месяцы одного года. Сформируйте отчёт заново или задайте период в шапке."
  ],
  ISSUE_FILTERED: [
    "The report may lack rows, as it was run with a filter: «{{filter}}». If that leaves anything out, run it again without the filter.",
    "Отчёт может быть неполным, так как сформирован с отбором: «{{filter}}». Если отбор что-то исключает, сформируйте отчёт без него."
  ],
  ISSUE_NO_TOTAL: [
    "The report has no total row, so it may be cut off. Check that its last rows are there.",
    "В отчёте нет итоговой строки: возможно, он обрезан. Проверьте, на месте ли последние строки."
  ],
  ISSUE_ROUNDED: [
    "The amounts are rounded to {{step, money}}, and some sums hold only within that rounding. Build the report in whole units for exact figures.",
    "Суммы округлены до {{step, money}}, и некоторые итоги сходятся только с этой точностью. Для точных сумм сформируйте отчёт без округления."
  ],
  ISSUE_NO_ACCOUNT: [
    "The report does not name one account. Set it in the header.",
    "В отчёте не указано, по какому он счёту. Задайте счёт в шапке."
  ],
  ISSUE_ROW_WITHOUT_ACCOUNT: [
    "The row has amounts and no account code. Check it against 1C.",
    "В строке есть суммы, но нет номера счёта. Сверьте её с 1С."
  ],
  ISSUE_ROW_UNDER_NO_ACCOUNT: [
    "The row has amounts and stands under no account, so no document has it. Check it against 1C.",
    "В строке есть суммы, но она не относится ни к одному счёту и не вошла ни в один документ. Сверьте её с 1С."
  ],
  ISSUE_CODE_IS_A_NUMBER: [
    "Cell {{cell}} holds the number {{value}}, which was read as account {{account}}. Check it.",
    "В ячейке {{cell}} стоит число {{value}}, оно прочитано как счёт {{account}}. Проверьте, тот ли это счёт."
  ],
  ISSUE_REPEATED_ACCOUNT: [
    "Report {{report}} of this file is also for account {{account}} and this period, so this one has no account. Set the right one in the header.",
    "Отчёт № {{report}} в этом файле — тоже по счёту {{account}} за тот же период, поэтому здесь счёт не задан. Укажите верный счёт в шапке."
  ],
  ISSUE_TREE_GUESSED: [
    "The file has no levels, and its sums do not settle which row belongs under which, so amounts may stand under the wrong counterparty. Check the lines, or save the report from 1C as xlsx.",
    "В файле нет уровней группировки, а по суммам нельзя точно определить, какая строка в какую входит. Суммы могли попасть не к тому контрагенту: проверьте строки или сохраните отчёт из 1С в формате xlsx."
  ]
} as const satisfies Texts
