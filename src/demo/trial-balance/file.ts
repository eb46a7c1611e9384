import { type Container, saveAs } from "./containers.ts"
import { printTrialBalance, type TrialBalance } from "./print.ts"

/** An invented trial balance as 1C would save it, with parents and totals worked out. Several go on separate sheets. */
export const trialBalanceFile = (
  reports: TrialBalance | ReadonlyArray<TrialBalance>,
  container: Container = "xlsx"
): Uint8Array => saveAs([reports].flat().map(printTrialBalance), container)
