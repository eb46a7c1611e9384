import { Schema } from "effect"
import type { Role } from "../access/actor.ts"
import type { AccountFacts } from "./accounts.ts"
import { versionAddress, wbAddress } from "./addresses.ts"
import type { StepCode, Track } from "./attention.ts"
import type { OpenVersion } from "./books.ts"

/** What there is among the caller's entities. */
export const Progress = Schema.Struct({
  has_entity: Schema.Boolean,
  has_file: Schema.Boolean,
  has_version: Schema.Boolean,
  has_confirmed_document: Schema.Boolean,
  has_verified_version: Schema.Boolean,
  has_account: Schema.Boolean,
  has_report: Schema.Boolean,
  has_cost: Schema.Boolean
})
export type Progress = typeof Progress.Type

interface Places {
  readonly version: OpenVersion | undefined
  readonly account: Pick<AccountFacts, "id" | "importableKinds"> | undefined
}

export const firstSteps = (progress: Progress, role: Role, { version, account }: Places): Array<Track> => {
  const canEdit = role === "admin" || (role === "accountant" && progress.has_entity)
  const step = (code: StepCode, is_done: boolean, url: string, isAllowed = canEdit) => ({
    code,
    is_done,
    url: isAllowed ? url : null
  })
  const inVersion = (tab: "files" | "readiness"): string => (version ? versionAddress(version, tab) : "/consolidations")
  const canVerify = canEdit && version?.sees_whole_perimeter !== false
  const wayIn = account?.importableKinds.includes("report") ? "import" : "upload"
  const statements = [
    step("upload_files", progress.has_file, version ? inVersion("files") : "/consolidations"),
    step("start_consolidation", progress.has_version, "/consolidations"),
    step("confirm_documents", progress.has_confirmed_document, inVersion("files")),
    step("verify_version", progress.has_verified_version, inVersion("readiness"), canVerify)
  ]
  const profit = [
    step("add_entity", progress.has_entity, "/legal-entities", role === "admin"),
    step("connect_account", progress.has_account, wbAddress("")),
    step("bring_reports", progress.has_report, wbAddress("imports", account && { account: account.id, open: wayIn })),
    step("enter_costs", progress.has_cost, wbAddress("costs"))
  ]
  const [keepsBooks, sells] = [progress.has_file || progress.has_version, progress.has_account]
  const statusOf = (isDone: boolean, isUnused: boolean): Track["status"] => {
    if (isDone) return "done"
    return isUnused ? "unused" : "open"
  }
  return [
    { code: "statements", status: statusOf(progress.has_verified_version, sells && !keepsBooks), steps: statements },
    { code: "profit", status: statusOf(progress.has_report && progress.has_cost, keepsBooks && !sells), steps: profit }
  ]
}
