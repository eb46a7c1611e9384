import type { DocumentId } from "../../ids.ts"
import type { UnboundDocument } from "./board.ts"

/** Those of the accounts that one «Анализ субконто» is worth building for. 1C keeps 75 by founder, so it has no part in one. */
export const accountsForAnalysis = (accounts: ReadonlyArray<string>): ReadonlyArray<string> => {
  const byCounterparty = accounts.filter((account) => account !== "75")
  return byCounterparty.length > 1 ? byCounterparty : []
}

/** A document that is there already and was left out needs no upload. */
export const pointAtLeftOut = (leftOut: UnboundDocument | undefined): { readonly left_out_document_id?: DocumentId } =>
  leftOut === undefined ? {} : { left_out_document_id: leftOut.id }

/** Frozen messages keep these sentences as they were worded then, and release 0.1 named the file. */
export const withoutLeftOutAdvice = (message: string): string =>
  message.replace(/ The (?:document|one from .*) was left out(?: of this version)?\. Put it back\.$/su, "")
