import { Record } from "effect"
import type { Caption } from "../../language.ts"
import { faultyGaps } from "../reports/gap.ts"
import type { Summary } from "./summary.ts"

interface Warning {
  readonly applies: (summary: Summary) => boolean
  readonly caption: Caption
}

/** Everything that can keep the figures from being the whole truth, gravest first. The screen and the exports show all that apply. */
export const warnings = {
  gaps: {
    applies: ({ gaps }) => faultyGaps(gaps).length > 0,
    caption: {
      en: "The figures are incomplete: some days are missing or in doubt.",
      ru: "Данные неполные: часть дней не загружена или под вопросом."
    }
  },
  withoutCost: {
    applies: ({ articles_without_cost }) => articles_without_cost > 0,
    caption: {
      en: "Until every article has a unit cost, the profit is unknown, and “profit with known costs” is too high.",
      ru: "Пока не у всех артикулов есть себестоимость, прибыль неизвестна, а «прибыль по известной себестоимости» завышена."
    }
  },
  withoutAdvertising: {
    applies: ({ advertising_gaps }) => advertising_gaps.length > 0,
    caption: {
      en: "Advertising has not been imported for some dates. Any that was prepaid, rather than deducted in the reports, is missing from the profit. Importing it takes a token with the Promotion category.",
      ru: "За часть дат реклама не импортирована. Если она оплачена со счёта, а не удержана в отчётах, в прибыли она не учтена. Для импорта нужен токен с категорией «Продвижение»."
    }
  },
  unconfirmed: {
    applies: ({ unconfirmed_weeks }) => unconfirmed_weeks.length > 0,
    caption: {
      en: "Some weeks are known only from files, so a report may be missing. Upload the portal's list of weekly reports to check them.",
      ru: "Часть недель известна только по файлам, какого-то отчёта может не хватать. Для сверки загрузите список еженедельных отчётов из кабинета продавца."
    }
  },
  provisional: {
    applies: ({ provisional_from }) => provisional_from !== null,
    caption: {
      en: "The figures include daily reports. They are provisional, and the weekly ones will replace them.",
      ru: "В показатели входят ежедневные отчёты. Они предварительные, их заменят еженедельные."
    }
  },
  unreported: {
    applies: ({ unreported_from }) => unreported_from !== null,
    caption: {
      en: "The current week has no weekly report yet.",
      ru: "За текущую неделю еженедельного отчёта ещё нет."
    }
  }
} satisfies Record<string, Warning>

export type WarningName = keyof typeof warnings

export const warningsOf = (summary: Summary): Array<WarningName> =>
  Record.keys(warnings).filter((name) => warnings[name].applies(summary))
