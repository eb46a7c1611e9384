import type { Texts } from "../../../src/domain/language/text.ts"

export const ruleTexts = {
  chart: ["Chart of accounts", "План счетов"],
  back: ["Back to the statements", "Назад к отчётности"],
  unmapped: ["Accounts with no line", "Счета без строки"],
  unmappedHint: [
    "Choose a line for each once. The choice holds for later periods too.",
    "Выберите строку для каждого один раз: выбор сохранится и для следующих периодов."
  ],
  chooseLine: ["Choose a line", "Выбрать строку"],
  chooseLines: ["Choose their lines", "Выбрать строки"],
  own: ["Your rules", "Ваши правила"],
  ownHint: [
    "A rule sends an account, with its subaccounts, to a line. The nearest account wins, a company's rule beats a common one, and yours beats the standard one. Rules hold for every working version with this chart of accounts; verified versions do not change.",
    "Правило относит счёт вместе с субсчетами к строке отчётности. Действует правило ближайшего счёта; правило юрлица важнее общего, а ваше — стандартного. Правила общие для всех рабочих версий с этим планом счетов; утверждённые версии не меняются."
  ],
  noOwn: [
    "None yet. Add one to move, say, a loan that is due within a year from 1170 to 1240.",
    "Пока нет. Правило нужно, например, чтобы перенести заём со сроком до года из строки 1170 в 1240."
  ],
  needsWholeChart: [
    "Changing the rules takes access to every legal entity with this chart of accounts.",
    "Чтобы менять правила, нужен доступ ко всем юрлицам с этим планом счетов."
  ],
  standard: ["Standard rules", "Стандартные правила"],
  noStandard: ["This chart of accounts has none.", "Для этого плана счетов их нет."],
  standardTax: [
    "Income tax (2410) needs no rule: it is read from the tax subaccounts of 68, and from 09 and 77.",
    "Налогу на прибыль (2410) правило не нужно: он берётся с субсчетов налога на счёте 68 и со счетов 09 и 77."
  ],
  add: ["Add a rule", "Добавить правило"],
  edit: ["Edit the rule", "Изменить правило"],
  removeTitle: ["Delete this rule?", "Удалить правило?"],
  accounts: ["Accounts", "Счета"],
  company: ["For", "Для кого"],
  allCompanies: ["All companies", "Все юрлица"],
  item: ["Words in the name of the item", "Слова в названии статьи"],
  itemHint: ["Left empty, the rule is for all items.", "Если поле пустое, правило для всех статей."],
  debit_line: ["Line for the debit", "Строка для дебета"],
  credit_line: ["Line for the credit", "Строка для кредита"],
  ofAccount: ["{{field}}, account {{account}}", "{{field}}, счёт {{account}}"],
  notChosen: ["Not chosen", "Не выбрана"],
  sidesHint: [
    "A line of the balance sheet takes the balance on that side. Usually both sides go to one line; for settlements the debit goes to 1230 and the credit to 1520. A line of the income statement takes that side's turnover: the credit for income, the debit for expenses, with 1370 for the other side.",
    "Строка баланса берёт сальдо с указанной стороны. Обычно обе стороны идут в одну строку; у расчётов дебет идёт в 1230, а кредит — в 1520. Строка отчёта о финансовых результатах берёт оборот: для доходов кредитовый, для расходов дебетовый, а другой стороне ставят 1370."
  ],
  replaces: [
    "You have a rule for this already. Saving replaces it.",
    "Такое правило у вас уже есть. При сохранении оно будет заменено."
  ],
  debitOf: ["debit of {{accounts}}", "дебет {{accounts}}"],
  creditOf: ["credit of {{accounts}}", "кредит {{accounts}}"]
} satisfies Texts
