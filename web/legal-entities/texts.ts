import type { Texts } from "../../src/domain/language/text.ts"

export const entityTexts = {
  title: ["Legal entities", "Юрлица"],
  subtitle: [
    "The companies of the group. Every file and Wildberries account belongs to one.",
    "Состав группы. Каждый файл и кабинет Wildberries относится к одному из юрлиц."
  ],
  add: ["Add a legal entity", "Добавить юрлицо"],
  edit: ["Edit the legal entity", "Изменить юрлицо"],
  empty: ["No legal entities yet", "Юрлиц пока нет"],
  emptyHint: [
    "Add each company of the group, under the name that 1C prints in its reports.",
    "Добавьте каждое юрлицо группы под тем названием, которое 1С печатает в отчётах."
  ],
  noAccessHint: ["Ask an administrator to give you access to one.", "Попросите администратора открыть вам доступ."],
  nameHint: ["As 1C prints it, with the legal form.", "Как печатает 1С, с организационной формой."],
  taxId: ["Tax id", "ИНН"],
  taxIdHint: ["INN, UNP or BIN: 8 to 14 digits.", "ИНН, УНП или БИН: от 8 до 14 цифр."],
  nameTaken: ["There is already a legal entity named {{name}}.", "Юрлицо с названием {{name}} уже есть."],
  taxIdTaken: ["{{name}} already has the tax id {{taxId}}.", "ИНН {{taxId}} уже указан у {{name}}."],
  chart: ["Chart of accounts", "План счетов"],
  RU: ["Russia", "Россия"],
  BY: ["Belarus", "Беларусь"],
  KZ: ["Kazakhstan", "Казахстан"],
  currency: ["Currency", "Валюта"],
  aliases: ["Other names", "Другие названия"],
  aliasesHint: [
    "How the group's other companies name it as a counterparty, one to a line.",
    "Как оно записано в контрагентах у других юрлиц группы, по одному в строке."
  ],
  removeTitle: ["Delete {{name}}?", "Удалить {{name}}?"],
  removeWarning: [
    "Only an entity with no files, versions or Wildberries accounts can be deleted. Its tax rates and its rules for the comparison with Wildberries are deleted with it.",
    "Удалить можно только юрлицо без файлов, версий и кабинетов Wildberries. Вместе с ним будут удалены его налоговые ставки и правила сверки с Wildberries."
  ]
} satisfies Texts
