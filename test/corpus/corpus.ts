import { readFileSync } from "node:fs"
import { resolve } from "node:path"

/** A file of the corpus, by its path in `expected.json`. A missing one fails the test. */
export const corpusPath = (file: string) => resolve(process.env["SVOD_CORPUS_DIR"]!, file)

export const corpusFile = (file: string) => readFileSync(corpusPath(file))

export const expected = JSON.parse(corpusFile("expected.json").toString())

/** The trial balances among the samples. An answer under `as_detail` stands in place of the others, and has fewer fields. */
export const trialBalanceSamples = expected.osv.flatMap(({ as_detail, ...sample }) => {
  if (as_detail === undefined) return sample.outcome === "document" ? sample : []
  const { turnover_debit: leaf_turnover_debit, turnover_credit: leaf_turnover_credit } = as_detail.totals
  return { file: sample.file, leaf_turnover_debit, leaf_turnover_credit, ...as_detail }
})

export const otherSamples = expected.osv.filter(({ outcome, as_detail }) => outcome === "not_an_osv" && !as_detail)

/** Those of the period's fields that the sample's answer has. */
export const periodOfSample = (sample: object) =>
  Object.fromEntries(Object.entries(sample).filter(([field]) => /^period_|^is_cumulative$/u.test(field)))
