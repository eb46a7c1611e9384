import {
  columnNameTexts,
  entryFieldTexts,
  entryStatusTexts
} from "../../../src/domain/consolidation/statements/texts.ts"
import type { Texts } from "../../../src/domain/language/text.ts"

/** What an entry removes, and why. The Russian ones have no verb for a company, whose gender is unknown. */
export const reasonTexts = {
  sales: [
    "Remove sales of {{amount}} without VAT from the income of {{first}} and the expenses of {{second}}: the group earns nothing by selling to itself.",
    "Убрать продажи на {{amount}} без НДС из доходов {{first}} и расходов {{second}}: продавая самой себе, группа ничего не зарабатывает."
  ],
  interest: [
    "Remove interest of {{amount}} from the income of {{first}} and the expenses of {{second}}: the money never leaves the group.",
    "Убрать проценты {{amount}} из доходов {{first}} и расходов {{second}}: эти деньги не выходят за пределы группы."
  ],
  dividends: [
    "Remove dividends of {{amount}} from the income of {{first}}: the profit of {{second}} is in the group's already, and would count twice.",
    "Убрать дивиденды {{amount}} из доходов {{first}}: прибыль {{second}} уже входит в прибыль группы и иначе была бы учтена дважды."
  ],
  investment: [
    "Remove the investment of {{amount}} that {{first}} holds, and the capital of {{second}} with it: that company's assets and debts are in the balance sheet already, and would count twice.",
    "Убрать вложение {{amount}} у {{first}} вместе с уставным капиталом {{second}}: активы и долги этого юрлица уже входят в баланс группы и иначе были бы учтены дважды."
  ],
  closingStock: [
    "A margin of {{amount}} sits in the buyer's stock. It becomes the group's profit only when the goods are sold outside.",
    "Наценка {{amount}} осталась в запасах покупателя. Прибылью группы она станет, только когда товар продадут на сторону."
  ],
  openingStock: [
    "The margin of {{amount}} that was in the buyer's stock at the start comes back into this period's profit.",
    "Наценка {{amount}}, которая была в запасах покупателя на начало, возвращается в прибыль этого периода."
  ],
  share: ["The owner's share is {{share}}.", "Доля владельца — {{share}}."],
  outside: [
    "What the group does not own is shown as the outside shareholders'.",
    "То, что группе не принадлежит, показано как доля сторонних участников."
  ],
  goodwill: [
    "What was paid above that share of the net assets is goodwill.",
    "Заплаченное сверх этой доли чистых активов — гудвил."
  ]
} satisfies Texts

export const entryTexts = {
  ...columnNameTexts,
  ...entryFieldTexts,
  ...entryStatusTexts,
  title: ["Group entries", "Проводки группы"],
  hint: [
    "The statements show the group as one company, so what its companies do with each other has to go. Svod proposes these entries from the trial balances, which do not show a posting's other side: check each. Nothing is posted to 1C. Debts within the group are removed without an entry, as far as the detail by counterparty shows them.",
    "Отчётность показывает группу как единое целое, поэтому операции между её юрлицами нужно убрать. Svod предлагает проводки по данным ОСВ, где не видно корреспонденции счетов, — проверьте каждую. В 1С ничего не меняется. Взаимные долги, которые видны в расшифровке по контрагентам, убираются без проводок."
  ],
  empty: ["No group entries", "Проводок группы нет"],
  emptyHint: [
    "Svod found no sales, interest, dividends or investments between these companies. It looks for them in the trial balances by counterparty of accounts 58, 60, 62, 66, 67, 75 and 76.",
    "Svod не нашёл продаж, процентов, дивидендов и вложений между этими юрлицами. Он ищет их в ОСВ по счетам 58, 60, 62, 66, 67, 75 и 76 с контрагентами."
  ],
  toIntercompany: ["See which counterparties are recognized", "Посмотреть, какие контрагенты узнаны"],
  accept: ["Accept", "Принять"],
  reject: ["Reject", "Отклонить"],
  saveAndAccept: ["Save and accept", "Сохранить и принять"],
  acceptAll: ["Accept all", "Принять все"],
  acceptAllHint: [
    {
      one: "{{count}} entry will be accepted as it is shown.",
      other: "{{count}} entries will be accepted as they are shown."
    },
    {
      one: "{{count}} проводка будет принята в том виде, как показана.",
      few: "{{count}} проводки будут приняты в том виде, как показаны.",
      many: "{{count}} проводок будут приняты в том виде, как показаны."
    }
  ],
  acceptAllStock: [
    "No profit in stock is entered for the sales below. If the buyer still holds some of those goods, the group's profit is overstated, so these wait: press Answer on each.",
    "Для этих продаж не указана прибыль в запасах. Если часть товара ещё лежит у покупателя, прибыль группы завышена. Поэтому они остаются непроверенными: нажмите в каждой «Уточнить»."
  ],
  acceptWithoutStock: ["Accept these too, with no profit in stock", "Принять и их, без прибыли в запасах"],
  acceptAllLeft: [
    "These stay unreviewed, since they need a figure from you:",
    "Эти проводки останутся непроверенными: в них нужно ввести недостающее."
  ],
  andMore: ["and {{more}} more", "и ещё {{more}}"],
  changedMeanwhile: [
    "Nothing was accepted: the figures have changed since you saw them. Close this and look at the entries again.",
    "Ничего не принято: с тех пор как вы смотрели цифры, они изменились. Закройте окно и посмотрите проводки заново."
  ],
  onlyUnreviewed: ["Only those not reviewed", "Только непроверенные"],
  proposed_amount: ["Amount by the books", "Сумма по ОСВ"],
  showAll: ["Show all the entries", "Показать все проводки"],
  inStatements: ["Change in the statements", "Что меняется в отчётности"],
  expenseFalls: ["(the expense falls)", "(расход меньше)"],
  expenseRises: ["(the expense rises)", "(расход больше)"],

  needs_vat_rate: [
    "The books do not show the VAT in these sales. Enter its rate, or 0 if there is none.",
    "По ОСВ не видно, сколько НДС в этих продажах. Укажите ставку или 0, если НДС нет."
  ],
  needs_share: [
    "The share cannot be told from the books, so it stands at 100% for now. Enter the real one.",
    "По ОСВ долю не определить, поэтому пока взято 100%. Укажите настоящую."
  ],
  fillIn: ["Fill in", "Указать"],
  stockQuestion: [
    "Goods or services? The margin on goods that the buyer still holds is not yet the group's profit, and it has stock of {{amount}} in all. For services, check which line of expenses they are in.",
    "Это товары или услуги? Наценка на товар, который ещё лежит у покупателя, — пока не прибыль группы, а всего запасов у него на {{amount}}. Если услуги, проверьте строку расходов."
  ],
  stockAction: ["Answer", "Уточнить"],
  turnoversDiffer: [
    "With VAT, the seller has booked {{seller}} and the buyer {{buyer}}.",
    "С НДС у продавца проведено {{seller}}, а у покупателя — {{buyer}}."
  ],
  overlap: [
    "The adjustment “{{description}}” may remove the same thing. If it does, delete it or reject this entry, or the amount goes twice.",
    "Возможно, то же самое убирает корректировка «{{description}}». Если так, удалите её или отклоните эту проводку, иначе сумма исключится дважды."
  ],
  acceptAllOverlap: [
    "An adjustment may remove these already, and the amount would then go twice:",
    "Возможно, это уже убрано корректировкой, и тогда сумма исключится дважды:"
  ],
  typedAmount: [
    "The amount was typed in. The books give {{amount}}.",
    "Сумма введена вручную. По данным ОСВ — {{amount}}."
  ],

  seller_turnover: ["Sold, by the seller's books, with VAT", "Продано по данным продавца, с НДС"],
  buyer_turnover: ["Bought, by the buyer's books, with VAT", "Куплено по данным покупателя, с НДС"],
  salesNote: [
    "This turnover can also hold sales of fixed assets, commission sales and refunds. If it does, enter only the ordinary sales as the amount, and make an adjustment for the rest.",
    "В этот оборот могли попасть продажа основных средств, комиссионная торговля и возвраты денег. Если так, укажите в сумме только обычные продажи, а остальное проведите корректировкой."
  ],
  amount: ["Amount", "Сумма"],
  salesAmount: ["Amount without VAT", "Сумма без НДС"],
  cost: ["Cost of the investment", "Стоимость вложения"],
  fromBooks: ["Left empty, it follows the books.", "Если поле пустое, берётся из ОСВ."],
  vatFromBooks: ["Left empty, it is the seller's average.", "Если поле пустое — средняя у продавца."],
  income_line: ["Where the seller has it", "Где это у продавца"],
  expense_line: ["Where the buyer has it", "Где это у покупателя"],
  expenseHint: [
    "Goods are in 2120; services often in 2210 or 2220.",
    "Товары — в 2120, услуги — часто в 2210 или 2220."
  ],
  stock: ["Profit in stock", "Прибыль в запасах"],
  stockHint: [
    "The seller's margin on goods that the buyer has not sold on yet, with those bought earlier and those at Wildberries (account 45). For services there is none.",
    "Наценка продавца на товар, который покупатель ещё не перепродал, включая купленный раньше и лежащий на Wildberries (счёт 45). Для услуг её нет."
  ],
  unsoldShare: ["Unsold, % of the amount", "Не продано, % от суммы"],
  buyerStock: ["All the buyer's stock: {{amount}}", "Все запасы покупателя: {{amount}}"],
  margin: ["Seller's margin, % of the price", "Маржа продавца, % от цены"],
  sellerMargin: ["The seller's average: {{margin}}", "В среднем у продавца: {{margin}}"],
  stockWorking: [
    "Unsold goods of {{goods}} × {{margin}} = {{profit}}",
    "Непроданный товар на {{goods}} × {{margin}} = {{profit}}"
  ],
  aboveStock: [
    "That is more than all the buyer's stock. Check the unsold share.",
    "Это больше, чем все запасы покупателя. Проверьте непроданную долю."
  ],
  closingStockHint: ["Worked out above, or typed in.", "По расчёту выше или вручную."],
  openingStockHint: [
    "Left empty, it comes from the previous period's version.",
    "Если поле пустое — из версии прошлого периода."
  ],
  firstOpeningHint: [
    "There is no earlier version. If the buyer held such goods then, enter their margin, or this period's profit is understated.",
    "Прошлой версии нет. Если такой товар тогда уже был, введите наценку на него, иначе прибыль периода будет занижена."
  ],
  notANumber: ["Enter a number such as 12.5.", "Введите число, например 12,5."],
  shareHint: [
    "As the charter or the state register has it. Svod proposes the cost over the company's account 80.",
    "По уставу или выписке из ЕГРЮЛ. Svod предлагает отношение вложения к счёту 80 юрлица."
  ],
  netAssetsHint: [
    "The whole company's, not the share. If the group founded it, leave this empty. If it was bought, take line 1300 on that day: what it earned before is not the group's profit.",
    "Всего юрлица, а не доли. Если группа сама его учредила, оставьте поле пустым. Если купила — возьмите строку 1300 на день покупки: заработанное раньше не считается прибылью группы."
  ],
  notAPercentage: ["Enter a number from 0 to 100.", "Введите число от 0 до 100."]
} satisfies Texts
