import { asText, type Texts } from "../../src/domain/language/text.ts"
import { figureTable } from "../../src/domain/wb/figures.ts"

export const revisionTexts = {
  changes: ["What has changed", "Что изменилось"],
  field: ["What", "Что"],
  was: ["You saw", "Вы видели"],
  now: ["Now", "Сейчас"],
  inTheWay: [
    "Nothing has been saved yet. Saving would replace the following.",
    "Пока ничего не сохранено. При сохранении будет заменено следующее."
  ],
  sessionEnded: [
    "Your session has ended, so nothing was saved. Sign in, then come back here and try again.",
    "Сеанс завершён, поэтому ничего не сохранено. Войдите, затем вернитесь сюда и повторите."
  ],
  signInElsewhere: ["Sign in in a new tab", "Войти в новой вкладке"],
  contentsChanged: [
    "Nothing was deleted: what would be deleted with it has changed since you saw it. Check that, then try again.",
    "Ничего не удалено: данные, которые удаляются заодно, изменились с тех пор, как вы их видели. Проверьте их и повторите."
  ],
  adjustments: ["Adjustments", "Корректировки"],
  waivers: ["Waivers", "Принятые замечания"],
  reports: ["Reports", "Отчёты"],
  uploaded_files: ["Uploaded files", "Загруженные файлы"],
  expenses: ["Expenses", "Расходы"],
  unit_costs: ["Unit costs", "Записи о себестоимости"],
  lines: ["Lines", "Строки"],
  entities: ["Legal entities", "Юрлица"],
  documents: ["Documents", "Документы"],
  confirmedDocuments: ["Confirmed documents", "Подтверждённые документы"],
  losingVersions: ["Versions that would lose a document", "Версий, из которых выйдет документ"],
  wouldReplace: ["Would replace", "Заменит"],
  closedDocument: ["A deleted document", "Удалённый документ"],
  payout: asText(figureTable.payout.caption),
  counted: ["Counted", "Учитывается"],
  attempt: ["Attempt", "Попытка"],
  fromTheStart: ["from the start", "с самого начала"]
} satisfies Texts
