import type { DocumentId } from "../../ids.ts"
import type { UnboundDocument } from "./board.ts"

export const BUILD_TRIAL_BALANCE =
  "In 1C, build «Оборотно-сальдовая ведомость» for the period with «По субсчетам» and «Развернутое сальдо» ticked and no filter, then upload and confirm it."

export const buildDetail = (accounts: string): string =>
  `In 1C, build «Оборотно-сальдовая ведомость по счету» for ${accounts} with «По субсчетам», «Контрагенты» and «Договоры» ticked and no filter, then upload and confirm it.`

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
