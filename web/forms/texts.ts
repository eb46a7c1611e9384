import type { Texts } from "../../src/domain/language/text.ts"

export const formTexts = {
  choose: ["Choose one of the options.", "Выберите один из вариантов."],
  tick: ["Tick this to go on.", "Чтобы продолжить, поставьте отметку."],
  tickOne: ["Tick at least one.", "Отметьте хотя бы один пункт."],

  chooseFile: ["Choose a file", "Выберите файл"],
  fileTooLarge: [
    "This file is {{size}}, and the most that fits is {{limit}}.",
    "Файл слишком большой: {{size}}, а можно не больше {{limit}}."
  ],

  dayPlaceholder: ["dd.mm.yyyy", "дд.мм.гггг"],
  notADay: ["Enter the day, month and year, such as 31.12.2026.", "Введите день, месяц и год, например 31.12.2026."],
  noSuchDay: [
    "There is no such date. The day comes first, then the month.",
    "Такой даты нет в календаре. Проверьте день и месяц."
  ],
  wrongYear: ["The year is mistyped. Check it.", "В годе опечатка. Проверьте его."],
  tooEarly: ["Enter {{day}} or a later date.", "Введите дату не раньше {{day}}."],
  tooLate: ["Enter {{day}} or an earlier date.", "Введите дату не позже {{day}}."],
  bothDays: ["Enter both dates.", "Введите обе даты."],
  reversed: ["The period ends before it starts.", "Конец периода раньше его начала."],
  openCalendar: ["Open the calendar", "Открыть календарь"],
  previousMonth: ["Previous month", "Предыдущий месяц"],
  nextMonth: ["Next month", "Следующий месяц"],
  previousYear: ["Previous year", "Предыдущий год"],
  nextYear: ["Next year", "Следующий год"],
  previousDecade: ["Previous ten years", "Предыдущие десять лет"],
  nextDecade: ["Next ten years", "Следующие десять лет"]
} satisfies Texts
