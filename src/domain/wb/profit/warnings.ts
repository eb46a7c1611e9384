import { Record } from "effect"
import type { Caption } from "../../language/language.ts"
import { type FigureName, figureTable } from "../figures.ts"
import { faultyGaps } from "../reports/gap.ts"
import type { Summary } from "./summary.ts"

interface Warning {
  readonly applies: (summary: Summary) => boolean
  /** The figures that it leaves unknown or in doubt. */
  readonly marks: ReadonlyArray<FigureName>
  readonly caption: Caption
}

const everyFigure = Record.keys(figureTable)
const afterTax: ReadonlyArray<FigureName> = ["tax", "net_profit"]
const profits: ReadonlyArray<FigureName> = ["profit_with_known_costs", "profit", "margin", ...afterTax]

/** Everything that can keep the figures from being the whole truth, gravest first. The screen and the exports show all that apply. */
export const warnings = {
  gaps: {
    applies: ({ gaps }) => faultyGaps(gaps).length > 0,
    marks: everyFigure,
    caption: {
      en: "The figures are incomplete: some days are missing or in doubt.",
      ru: "Данные неполные: часть дней не загружена или под вопросом."
    }
  },
  withoutCost: {
    applies: ({ articles_without_cost }) => articles_without_cost > 0,
    marks: ["cost_of_goods", ...profits],
    caption: {
      en: "Until every article has a unit cost, the profit is unknown, and “profit with known costs” is too high.",
      ru: "Пока не у всех артикулов есть себестоимость, прибыль неизвестна, а «прибыль по известной себестоимости» завышена."
    }
  },
  taxAfterGap: {
    applies: ({ tax_gaps }) => tax_gaps.length > 0,
    marks: afterTax,
    caption: {
      en: "Tax on profit accrues from 1 January, so it is unknown until the year's earlier weeks are imported or confirmed as having no sales.",
      ru: "Налог с прибыли считается с 1 января, поэтому он неизвестен, пока предыдущие недели года не загружены или не отмечены как недели без продаж."
    }
  },
  taxAfterMissingCost: {
    applies: ({ articles_without_cost, net_profit_waits_for }) =>
      articles_without_cost === 0 && net_profit_waits_for.some(({ kind }) => kind === "unit_cost"),
    marks: afterTax,
    caption: {
      en: "Tax on profit accrues from 1 January, so it is unknown while an article sold earlier in the year has no unit cost.",
      ru: "Налог с прибыли считается с 1 января, поэтому он неизвестен, пока нет себестоимости артикула, проданного ранее в этом году."
    }
  },
  openAdvances: {
    applies: ({ open_advances }) => open_advances.length > 0,
    marks: ["spent_advances", ...profits],
    caption: {
      en: "An advance for reviews is still open. What is spent of it becomes a cost when Wildberries refunds the rest, so the profit may be too high. If all of it is spent, no refund will come: mark it as used up.",
      ru: "Аванс за отзывы ещё не закрыт. Потраченная часть станет расходом, когда Wildberries вернёт остаток, поэтому прибыль может быть завышена. Если аванс потрачен целиком, возврата не будет: отметьте, что он израсходован."
    }
  },
  unmatchedRefunds: {
    applies: ({ unmatched_refunds }) => unmatched_refunds.length > 0,
    marks: ["spent_advances", ...profits],
    caption: {
      en: "The rest of an advance for reviews was refunded, but no report has the advance itself. What was spent of it is missing from the profit until that week is imported.",
      ru: "Возвращён остаток аванса за отзывы, но самого аванса в отчётах нет. Потраченная часть не учтена в прибыли, пока не загружена неделя аванса."
    }
  },
  undeductedAdvertising: {
    applies: ({ undeducted_advertising }) => undeducted_advertising !== null,
    marks: ["advertising", "advertising_share", ...profits],
    caption: {
      en: "Campaigns ran on the provisional days, but Wildberries deducts their cost later, usually on Sunday. Until then the profit is too high by what they were charged:",
      ru: "В дни с предварительными данными шла реклама, но Wildberries удержит её стоимость позже, обычно в воскресенье. До тех пор прибыль завышена на стоимость этой рекламы:"
    }
  },
  unknownProvisionalAdvertising: {
    applies: ({ provisional_from, advertising_gaps }) =>
      provisional_from !== null && advertising_gaps.some(({ date_to }) => date_to >= provisional_from),
    marks: ["advertising", "advertising_share", ...profits],
    caption: {
      en: "Advertising has not been imported for the provisional days, and Wildberries deducts its cost later, usually on Sunday. If campaigns ran, the profit is too high by an unknown amount.",
      ru: "Реклама за дни с предварительными данными не импортирована, а её стоимость Wildberries удержит позже, обычно в воскресенье. Если кампании шли, прибыль завышена, и неизвестно, на сколько."
    }
  },
  uncountedExpenses: {
    applies: ({ uncounted_expenses }) => uncounted_expenses > 0,
    marks: ["expenses", ...afterTax],
    caption: {
      en: "Some expenses are left out, since they are in the entity's currency and none of its accounts is. Enter them for an account, in its currency.",
      ru: "Часть расходов не учтена: они в валюте юрлица, а кабинета в этой валюте у него нет. Внесите их на кабинет, в его валюте."
    }
  },
  withoutAdvertising: {
    applies: ({ advertising_gaps }) => advertising_gaps.length > 0,
    marks: ["prepaid_advertising", "advertising_share", ...profits],
    caption: {
      en: "Advertising has not been imported for some dates. Any that was prepaid, rather than deducted in the reports, is missing from the profit. Importing it takes a token with the Promotion category.",
      ru: "За часть дат реклама не импортирована. Если она оплачена со счёта, а не удержана в отчётах, в прибыли она не учтена. Для импорта нужен токен с категорией «Продвижение»."
    }
  },
  withoutDetails: {
    applies: ({ detail_gaps }) => detail_gaps.length > 0,
    marks: ["sales_at_seller_price", "wb_discount", "wb_share", "acquiring", "buyout_rate"],
    caption: {
      en: "Some reports lack the seller's price, acquiring or deliveries, so the figures that need them are unknown. The nightly sync fetches older weeks again; a portal file can be uploaded again with all its columns.",
      ru: "В части отчётов нет цены продавца, эквайринга или числа доставок, поэтому зависящие от них показатели неизвестны. Ночная синхронизация загрузит старые недели заново; файл из кабинета можно загрузить ещё раз со всеми столбцами."
    }
  },
  partOfEntity: {
    applies: ({ partly_chosen_entities }) => partly_chosen_entities.length > 0,
    marks: afterTax,
    caption: {
      en: "Tax on profit is worked out for the chosen accounts alone. The legal entity has others, and their taxes do not add up to its own, since one's loss lowers another's profit.",
      ru: "Налог с прибыли рассчитан только по выбранным кабинетам. У юрлица есть и другие, и их налоги не складываются в общий: убыток одного уменьшает прибыль другого."
    }
  },
  unconfirmed: {
    applies: ({ unconfirmed_weeks }) => unconfirmed_weeks.length > 0,
    marks: everyFigure,
    caption: {
      en: "Some weeks are known only from files, so a report may be missing. Upload the portal's list of weekly reports to check them.",
      ru: "Часть недель известна только по файлам, какого-то отчёта может не хватать. Для сверки загрузите список еженедельных отчётов из кабинета продавца."
    }
  },
  provisional: {
    applies: ({ provisional_from }) => provisional_from !== null,
    marks: everyFigure,
    caption: {
      en: "The figures include daily reports. They are provisional, and the weekly ones will replace them.",
      ru: "В показатели входят ежедневные отчёты. Они предварительные, их заменят еженедельные."
    }
  },
  unreported: {
    applies: ({ unreported_from }) => unreported_from !== null,
    marks: everyFigure,
    caption: {
      en: "The current week has no weekly report yet.",
      ru: "За текущую неделю еженедельного отчёта ещё нет."
    }
  }
} satisfies Record<string, Warning>

export type WarningName = keyof typeof warnings

export const warningsOf = (summary: Summary): Array<WarningName> =>
  Record.keys(warnings).filter((name) => warnings[name].applies(summary))

/**
 * The warnings that single this figure out. Those that concern every figure alike are left out: they stand above all
 * of them, and a mark on each would hide the others.
 */
export const warningsOn = (summary: Summary, figure: FigureName): Array<WarningName> =>
  warningsOf(summary).filter((name) => {
    const { marks }: Warning = warnings[name]
    const isTaxOnIncome = figure === "tax" && !summary.is_taxed_on_profit
    return marks !== everyFigure && marks.includes(figure) && !isTaxOnIncome
  })
