import type { DocumentId } from "../../ids.ts"
import type { UnboundDocument } from "./board.ts"

export const BUILD_TRIAL_BALANCE =
  "In 1C, build «Оборотно-сальдовая ведомость» for the period with «По субсчетам» and «Развернутое сальдо» ticked and no filter, then upload and confirm it."

export const buildDetail = (accounts: string): string =>
  `In 1C, build «Оборотно-сальдовая ведомость по счету» for ${accounts} with «По субсчетам», «Контрагенты» and «Договоры» ticked (on account 75, «Учредители» instead) and no filter, then upload and confirm it.`

/** Those of the accounts that one «Анализ субконто» is worth building for. 1C keeps 75 by founder, so it has no part in one. */
export const accountsForAnalysis = (accounts: ReadonlyArray<string>): ReadonlyArray<string> => {
  const byCounterparty = accounts.filter((account) => account !== "75")
  return byCounterparty.length > 1 ? byCounterparty : []
}

export const buildMissingDetail = (accounts: ReadonlyArray<string>): string => {
  const together = accountsForAnalysis(accounts)
  const apart = accounts.filter((account) => !together.includes(account))
  const analysis = `In 1C, build one «Анализ субконто» for the period, with «Контрагенты» as its only «Вид субконто», «По субсчетам» ticked and no filter, then upload and confirm it. It covers ${together.join(", ")}; an account that it leaves out needs its own «Оборотно-сальдовая ведомость по счету».`
  return [
    ...(together.length > 0 ? [analysis] : []),
    ...(apart.length > 0 ? [buildDetail(apart.join(", "))] : [])
  ].join(" ")
}

interface Advised {
  readonly message: string
  readonly left_out_document_id?: DocumentId
}

/** A document that is there already and was left out needs no upload. */
export const askForDocument = (lack: string, howToBuild: string, leftOut: UnboundDocument | undefined): Advised =>
  leftOut === undefined
    ? { message: `${lack} ${howToBuild}` }
    : {
        message: `${lack} The one from ${leftOut.file_name} was left out. Put it back.`,
        left_out_document_id: leftOut.id
      }

/** Frozen messages keep these sentences as they were worded then. */
export const withoutLeftOutAdvice = (message: string): string =>
  message.replace(/ The one from .* was left out\. Put it back\.$/su, "")
