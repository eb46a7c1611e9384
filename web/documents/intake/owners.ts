// Whose each dropped file is: a known legal entity's, or that of a company which is still to be added.
import { resemblesCompany } from "../../../src/domain/consolidation/suggestions.ts"
import type { FileTitle } from "../../../src/domain/documents/title.ts"
import type { LegalEntityId } from "../../../src/domain/ids.ts"
import { companyFinder, isSameCompanyName, withShortForm } from "../../../src/domain/ledger/company-name.ts"
import type { Chart, LegalEntity } from "../../../src/domain/legal-entity.ts"

export interface Owner {
  /** An entity's id or, for a new company, its name as first printed. */
  readonly key: string
  readonly id?: LegalEntityId
  readonly name: string
  readonly chart: Chart
}

export const ownerOfEntity = ({ id, name, chart }: LegalEntity): Owner => ({ key: id, id, name, chart })

/** Nothing if the file prints no company, or several. */
export const printedCompany = (title: FileTitle | undefined): string | undefined => {
  const [first, ...others] = new Set(title?.documents.flatMap(({ company_name }) => company_name ?? []))
  return first !== undefined && others.every((other) => isSameCompanyName(other, first)) ? first : undefined
}

export interface PrintedOwner extends Owner {
  /** It is new, and yet may be a known entity under another spelling. Only a person can tell. */
  readonly isDoubtful: boolean
}

/** The owner that each printed name means. Spellings of one unknown company share an owner. */
export const printedOwners = (
  titles: ReadonlyArray<FileTitle>,
  entities: ReadonlyArray<LegalEntity>
): ReadonlyMap<string, PrintedOwner> => {
  const find = companyFinder(entities)
  const owners = new Map<string, PrintedOwner>()
  // A report for all accounts shows the chart best, so those name the new companies.
  const isOfAllAccounts = ({ documents }: FileTitle): number => Number(documents.some(({ kind }) => kind === "COMPANY"))
  for (const title of titles.toSorted((a, b) => isOfAllAccounts(b) - isOfAllAccounts(a))) {
    const name = printedCompany(title)
    if (name === undefined || owners.has(name)) continue
    const entity = find(name)
    const sameNew = [...owners.values()].find((other) => other.id === undefined && isSameCompanyName(other.name, name))
    const isDoubtful = entity === undefined && entities.some((known) => resemblesCompany(name, known))
    const owner = entity
      ? ownerOfEntity(entity)
      : (sameNew ?? { key: name, name: withShortForm(name), chart: title.chart ?? "RU" })
    owners.set(name, { ...owner, isDoubtful })
  }
  return owners
}
