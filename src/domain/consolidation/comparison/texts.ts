import type { Texts } from "../../language/text.ts"

export const changeTerms = {
  change: ["Change", "Изменение"],
  closingBalance: ["Balance sheet at the end of the period", "Баланс на конец периода"]
} satisfies Texts

export const cautionTexts = {
  perimeterChanged: [
    "The companies differ, so a part of each change is not growth or decline.",
    "Состав юрлиц разный, поэтому часть изменений — не рост и не спад."
  ],
  added: ["Only in this version: {{names}}.", "Только в этой версии: {{names}}."],
  removed: ["Only in the other: {{names}}.", "Только в другой: {{names}}."],
  currencyChanged: [
    "This version is in {{own}} and the other in {{other}}, so no change is worked out.",
    "Эта версия в {{own}}, а другая в {{other}}, поэтому изменения не рассчитаны."
  ],
  lengthChanged: [
    "The periods differ in length (months: {{own}} against {{other}}), so their income and cash flows are not like for like.",
    "Периоды разной длины (месяцев: {{own}} против {{other}}), поэтому доходы, расходы и денежные потоки несопоставимы."
  ],
  lacksTrialBalances: [
    "A version has no trial balance of {{names}}, so the changes are not real. Upload and confirm it first.",
    "В одной из версий нет ОСВ: {{names}}. Поэтому изменения неверны. Сначала загрузите и подтвердите её."
  ],
  lacksRates: [
    "A version has no rate for {{currencies}} and leaves those companies out, so the changes are not real. Enter the rates first.",
    "В одной из версий нет курса {{currencies}}, и эти юрлица в неё не вошли, поэтому изменения неверны. Сначала введите курсы."
  ],
  notVerified: [
    "The other version is not verified, so do not rely on its figures.",
    "Другая версия не утверждена, поэтому на её цифры полагаться нельзя."
  ],
  estimated: [
    "The net profit of at least one of the two is an estimate, and so is its change.",
    "Чистая прибыль хотя бы в одной из версий — оценка, как и её изменение."
  ]
} satisfies Texts
