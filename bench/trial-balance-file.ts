import { trialBalanceFile } from "../src/demo/trial-balance/file.ts"

/** Account 60 with three contracts to a counterparty, so four rows to each. */
export const fileOf = (rows: number): Uint8Array =>
  trialBalanceFile({
    company: "ООО «Образец»",
    period: "2025 г.",
    account: "60",
    rows: Array.from({ length: (rows * 3) / 4 }, (_, n) => ({
      account: "60.01",
      counterparty: `Поставщик ${Math.floor(n / 3)} ООО`,
      contract: `Договор поставки № ${n}`,
      opening_credit: `${(n * 7919) % 500_000}.25`,
      turnover_debit: `${(n * 104_729) % 900_000}.10`,
      turnover_credit: `${(n * 15_485_863) % 900_000}.99`
    }))
  })
