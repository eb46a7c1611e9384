import type { DateRange } from "../../calendar.ts"
import type { Unworded } from "../../language/unworded.ts"
import { apiWording } from "../../language/wording.ts"
import { documentsOf, type Books } from "../books.ts"
import type { Finding, NameOf } from "./finding.ts"
import { findingInWords } from "./in-words.ts"

/** The console asks this with two buttons. */
const ASK_ABOUT_CHANNELS =
  "Is Wildberries its only sales channel? Answer once, with is_only_channel in PATCH /legal-entities/{id}/wb-rules."

type WithMessage = <Of extends Unworded<Finding>>(finding: Of) => Of & { readonly message: string }

/** A finding's `message` is what a user reads, after the entities and files that the console shows beside it. */
export const apiMessages = (books: ReadonlyArray<Books>, period: DateRange): WithMessage => {
  const entityNames = new Map(books.map(({ entity }) => [entity.id, entity.name]))
  const fileNames = new Map(books.flatMap((one) => documentsOf(one)).map(({ id, file_name }) => [id, file_name]))
  const entityName: NameOf = (id) => entityNames.get(id) ?? id
  const context = { entityName, period }

  const subjectOf = (finding: Unworded<Finding>): string => {
    if ("lines" in finding) return "The whole group"
    const entities = finding.legal_entity_ids.map(entityName).join(", ")
    const files = new Set(finding.document_ids.flatMap((id) => fileNames.get(id) ?? []))
    return files.size === 0 ? entities : `${entities} (${[...files].join(", ")})`
  }

  const messageOf = (finding: Unworded<Finding>): string => {
    const asksAboutChannels = finding.code === "WB_NOT_PROVEN" && finding.is_only_channel === null
    const sentences = [
      ...findingInWords(apiWording(), finding, context),
      ...(asksAboutChannels ? [ASK_ABOUT_CHANNELS] : [])
    ]
    return `${subjectOf(finding)}: ${sentences.join(" ")}`
  }

  return (finding) => ({ ...finding, message: messageOf(finding) })
}
