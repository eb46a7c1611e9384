import { trialBalanceFile } from "../../src/demo/trial-balance/file.ts"
import type { LedgerRow } from "../../src/demo/trial-balance/ledger.ts"
import type { TrialBalance } from "../../src/demo/trial-balance/print.ts"
import { Decimal, toMoney } from "../../src/domain/money.ts"
import { addEntity, ok, type ApiClient } from "./client.ts"
import { recognized } from "./files.ts"

export const Q3 = { period_year: 2025, period_quarter: "Q3", is_cumulative: false }

/** Each side is an account, then maybe a counterparty and `/ contract`: `62.01 ООО Кедр / Договор 1`. */
export type Entry = readonly [debit: string, credit: string, amount: number | string, stage?: string]

const NAMES: Record<string, string> = {
  "41": "Товары",
  "44": "Расходы на продажу",
  "51": "Расчетные счета",
  "60.01": "Расчеты с поставщиками и подрядчиками",
  "62.01": "Расчеты с покупателями и заказчиками",
  "80": "Уставный капитал",
  "90.01": "Выручка"
}

/** The rows of the ledger that these journal entries make. */
export const posted = (entries: ReadonlyArray<Entry>): Array<LedgerRow> => {
  const sides = entries.flatMap(([debit, credit, amount, stage = "turnover"]) => [
    { place: debit, field: `${stage}_debit`, amount },
    { place: credit, field: `${stage}_credit`, amount }
  ])
  return [...Map.groupBy(sides, ({ place }) => place)].map(([place, own]) => {
    const [, account, counterparty, contract] = /^(\S+)(?: (.+?))?(?: \/ (.+))?$/u.exec(place)!
    const total = (field: string) => Decimal.sum(0, ...own.filter((side) => side.field === field).map((s) => s.amount))
    const opening = total("opening_debit").minus(total("opening_credit"))
    return {
      account: account!,
      name: NAMES[account!] ?? "",
      ...(counterparty && { counterparty }),
      ...(contract && { contract }),
      opening_debit: toMoney(Decimal.max(opening, 0)),
      opening_credit: toMoney(Decimal.max(opening.negated(), 0)),
      turnover_debit: toMoney(total("turnover_debit")),
      turnover_credit: toMoney(total("turnover_credit"))
    }
  })
}

/** The report for all accounts, and one for each account that has counterparties. */
export const allReports = (rows: ReadonlyArray<LedgerRow>): Array<Partial<TrialBalance>> => {
  const detailed = new Set(rows.filter((row) => row.counterparty).map((row) => row.account.split(".")[0]!))
  return [{ rows }, ...[...detailed].map((account) => ({ account, rows }))]
}

/** Debit less credit. */
export const balance = (amounts: Record<string, string>, stage = "closing") =>
  toMoney(new Decimal(amounts[`${stage}_debit`]!).minus(amounts[`${stage}_credit`]!))

type Entity = { id: string; name: string }

const WHEN_NEEDED = { vat_rate: "0", share: "100" }

/** Accepts every proposed entry of a version. One that cannot go without a rate or a share gets no VAT, or all. */
export const acceptEntries = async (client: ApiClient, path: string) => {
  for (let cursor = "0"; cursor !== null;) {
    const page = await ok(client.get(`${path}/group-entries?limit=1000&cursor=${cursor}`))
    const proposed = page.items.filter(({ status }) => status === "proposed")
    for (const { id, needs } of proposed.filter((entry) => entry.needs !== null)) {
      await ok(client.patch(`${path}/group-entries/${id}`, { [needs]: WHEN_NEEDED[needs] }))
    }
    if (proposed.length > 0)
      await ok(client.post(`${path}/group-entries/accept`, { ids: proposed.map(({ id }) => id) }))
    cursor = page.next_cursor
  }
}

/** A new consolidation with a version over these entities. */
export const openVersion = async (admin: ApiClient, entities: ReadonlyArray<Entity>, period: object = Q3) => {
  const consolidation = await ok(admin.post("/consolidations", { name: "Группа «Лес»", ...period }))
  const versions = `/consolidations/${consolidation.id}/versions`
  const legal_entity_ids = entities.map(({ id }) => id)
  const version = await ok(admin.post(versions, { legal_entity_ids }))
  const path = `/consolidations/versions/${version.id}`
  const read = (route: string) => ok(admin.get(`${path}/${route}`))

  const uploadBytes = async (entity: Entity, bytes: Uint8Array): Promise<Array<string>> =>
    (await recognized(admin, bytes, { legal_entity_id: entity.id, consolidation_id: consolidation.id })).document_ids
  const upload = (entity: Entity, ...reports: Array<Partial<TrialBalance>>) =>
    uploadBytes(
      entity,
      trialBalanceFile(reports.map((one) => ({ company: entity.name, period: "3 квартал 2025 г.", rows: [], ...one })))
    )
  const confirm = async (ids: Array<string>) => {
    for (const id of ids) await ok(admin.post(`/documents/${id}/confirm`, { replace: true }))
    return ids
  }
  return {
    id: version.id as string,
    consolidationId: consolidation.id as string,
    path,
    read,
    uploadBytes,
    upload,
    confirm,
    /** Uploads the reports as one file and confirms them. */
    add: async (entity: Entity, ...reports: Array<Partial<TrialBalance>>) => confirm(await upload(entity, ...reports)),
    row: async (code: string) => (await read("trial-balance")).rows.find((row) => row.account_code === code),
    acceptEntries: () => acceptEntries(admin, path),
    verify: async () => {
      await acceptEntries(admin, path)
      return admin.patch(path, { status: "VERIFIED" })
    },
    /** Waives every blocker that can be waived. */
    waiveAll: async () => {
      for (const { waive_with } of (await read("readiness")).blockers.filter((blocker) => blocker.waive_with)) {
        await ok(admin.post(`${path}/waivers`, { ...waive_with, reason: "Checked in 1C" }))
      }
    },
    addVersion: (extra: object = {}) => admin.post(versions, { legal_entity_ids, ...extra })
  }
}
export type OpenVersion = Awaited<ReturnType<typeof openVersion>>

/** A version over two new entities, ООО «Кедр» and ООО «Липа», with all the reports that their entries make. */
export const openPair = async (admin: ApiClient, ...journals: Array<ReadonlyArray<Entry>>) => {
  const [cedar, lime] = [await addEntity(admin, { name: "ООО «Кедр»" }), await addEntity(admin, { name: "ООО «Липа»" })]
  const version = await openVersion(admin, [cedar, lime])
  for (const [index, entries] of journals.entries())
    await version.add([cedar, lime][index], ...allReports(posted(entries)))
  return { ...version, cedar, lime }
}

const STAGES = ["opening", "turnover", "closing"]

/** Every place where a trial balance breaks the laws of double entry. */
export const faultsOf = ({ rows, totals }) => {
  const groups = (row): Array<[string, Record<string, string>]> => [
    ...Object.entries<Record<string, string>>(row.entities),
    ...["sum", "eliminations", "adjustments", "consolidated"].map((name): [string, never] => [name, row[name] as never])
  ]
  const addsUp = (amounts) =>
    Decimal.sum(balance(amounts, "opening"), balance(amounts, "turnover")).eq(balance(amounts))
  const differs = (whole, parts) =>
    Object.keys(whole).some((field) => !Decimal.sum(0, ...parts.map((part) => part[field])).eq(whole[field]))
  const parents = [{ ...totals, account_code: null }, ...rows.filter((row) => !row.is_leaf)]
  return [
    ...groups(totals).flatMap(([name, amounts]) =>
      STAGES.filter((stage) => balance(amounts, stage) !== "0.00").map((stage) => `${name}: ${stage} is unbalanced`)
    ),
    ...rows.flatMap((row) => groups(row).flatMap(([name, own]) => (addsUp(own) ? [] : `${row.account_code} ${name}`))),
    ...rows
      .filter((row) => differs(row.consolidated, [row.sum, row.eliminations, row.adjustments]))
      .map((row) => `${row.account_code} is not the sum of its columns`),
    ...parents
      .filter((parent) => {
        const children = rows.filter((row) => row.parent_code === parent.account_code)
        return differs(
          parent.consolidated,
          children.map((row) => row.consolidated)
        )
      })
      .map((row) => `${row.account_code} is not the sum of its children`)
  ]
}

const consolidatedIn = (rows, column: string): Record<string, string> =>
  Object.fromEntries(rows.map((row) => [row.line, row[column].consolidated]))

/** The consolidated figures of the statements, by column and line. */
export const figuresOf = ({ balance_sheet, income_statement }) => ({
  opening: consolidatedIn(balance_sheet, "opening"),
  closing: consolidatedIn(balance_sheet, "closing"),
  period: consolidatedIn(income_statement, "period")
})
