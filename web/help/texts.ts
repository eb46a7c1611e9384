import type { Texts } from "../../src/domain/language/text.ts"

export const helpTexts = {
  help: ["Help (in Russian)", "Справка"],
  newTab: ["Opens in a new tab", "Откроется в новой вкладке"],
  contents: ["Contents", "Содержание"],
  about: ["About Svod", "О программе"],
  toConsole: ["Open Svod", "Открыть Svod"]
} satisfies Texts
