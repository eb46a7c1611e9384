import type { Caption } from "../../language/language.ts"
import type { FileOutcome } from "../imports/import.ts"
import type { Gap } from "../reports/gap.ts"

export const gapCaptions: Record<Gap["reason"], Caption> = {
  not_imported: { ru: "отчёт не загружен", en: "not imported" },
  partial: { ru: "отчёт загружен не полностью", en: "imported in part" },
  mismatched: { ru: "расходится с итогами Wildberries", en: "differs from Wildberries' totals" },
  empty: { ru: "Wildberries не вернул отчёт", en: "Wildberries returned no report" },
  missing_report: {
    ru: "не загружен отчёт из списка Wildberries",
    en: "a report in Wildberries' list has not been imported"
  },
  provisional: { ru: "есть только ежедневные отчёты", en: "only daily reports so far" },
  unread_column: { ru: "в файле есть непрочитанный столбец с суммами", en: "a file has amounts in an unread column" },
  unlisted: {
    ru: "файл без номера не совпадает ни с одним отчётом из списка Wildberries",
    en: "a file with no number is none of the reports in Wildberries' list"
  },
  other_account: {
    ru: "файл относится к другому кабинету, удалите его отсюда",
    en: "a file belongs to another account; delete it here"
  },
  overlapping: {
    ru: "два отчёта за одни и те же дни, учтён один",
    en: "two reports cover the same days, and one is counted"
  }
}

export const outcomeCaptions: Record<FileOutcome["code"], Caption> = {
  added: { ru: "добавлен", en: "added" },
  part_added: { ru: "дополнен ещё одной частью", en: "another part added" },
  replaced: { ru: "заменил загруженный ранее", en: "replaced what was uploaded earlier" },
  repeat: { ru: "ничего не изменилось, эти строки уже загружены", en: "changed nothing, these lines are already here" },
  filled: {
    ru: "эти строки уже загружены, в них дописаны недостающие поля",
    en: "these lines were here already, and now have the fields that they lacked"
  },
  api_has_it: {
    ru: "ничего не изменилось, эти дни уже получены по API",
    en: "changed nothing, the API has brought these days"
  },
  superseded: {
    ru: "ничего не изменилось, за эти дни есть более поздний отчёт",
    en: "changed nothing, a later report covers these days"
  },
  not_counted: {
    ru: "сохранён, но не учитывается, за эти дни действует другой отчёт",
    en: "stored but not counted, another report stands for these days"
  },
  week_in_doubt: {
    ru: "строки хранения и логистики относятся к другой неделе. Проверьте даты",
    en: "its storage and logistics lines lie in another week. Check the week"
  },
  list_read: { ru: "список отчётов прочитан", en: "the list of reports was read" },
  number_taken: {
    ru: "ничего не изменилось, отчёт с этим номером уже был загружен с другими строками",
    en: "changed nothing, a report with this number was already here with other lines"
  }
}
