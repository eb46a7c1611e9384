import type { Texts } from "../../src/domain/language/text.ts"

export const shellTexts = {
  menu: ["Menu", "Меню"],
  skip: ["Skip to the content", "Перейти к содержимому"],
  language: ["Language", "Язык"],
  password: ["Change password", "Сменить пароль"],
  signOut: ["Sign out", "Выйти"],
  updating: ["Updating…", "Данные обновляются…"],
  notFound: ["There is no such page", "Такой страницы нет"],
  notFoundHint: [
    "Check the address, or start again from the first page.",
    "Проверьте адрес или начните с главной страницы."
  ],
  home: ["Go to the first page", "На главную"],
  crashed: ["This page could not be shown", "Не удалось показать страницу"],
  reload: ["Reload", "Обновить"]
} satisfies Texts
