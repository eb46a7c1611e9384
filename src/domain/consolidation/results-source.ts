import type { ResultName, Results } from "./figures.ts"
import { type FrozenResult, thaw } from "./frozen/formats.ts"
import { type VersionInputs, workOut } from "./work-out.ts"

/** Plain data from which another process can make all of a version's results. */
export type ResultsSource =
  | { readonly inputs: VersionInputs }
  | {
      readonly frozen: Readonly<Record<ResultName, FrozenResult>>
      /** As the caller may see it. */
      readonly readiness: Results["readiness"]
    }

const allResults = (resultOf: <Name extends ResultName>(name: Name) => Results[Name]): Results => ({
  trial_balance: resultOf("trial_balance"),
  pairs: resultOf("pairs"),
  eliminations: resultOf("eliminations"),
  carried_adjustments: resultOf("carried_adjustments"),
  group_entries: resultOf("group_entries"),
  statements: resultOf("statements"),
  contributions: resultOf("contributions"),
  made_from: resultOf("made_from"),
  wb_comparison: resultOf("wb_comparison"),
  readiness: resultOf("readiness")
})

export const resultsOf = (source: ResultsSource): Results => {
  if ("inputs" in source) {
    const results = workOut(source.inputs)
    return allResults((name) => results[name]())
  }
  const { frozen, readiness } = source
  return { ...allResults((name) => thaw(frozen[name].format, name, frozen[name].json)), readiness }
}
