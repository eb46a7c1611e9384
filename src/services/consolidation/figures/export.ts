import { Effect } from "effect"
import type { VersionId } from "../../../domain/ids.ts"
import type { Language } from "../../../domain/language.ts"
import { groupSheets } from "../../../formats/export/consolidation/sheets.ts"
import { writeWorkbook } from "../../../formats/export/workbook.ts"
import { snapshot } from "../../../layers/database/transaction.ts"
import { findWholeVersion } from "../versions/read.ts"
import { readAdjustments } from "./adjustments.ts"
import { readBooks, readPerimeter } from "./books.ts"
import { readAllFrozen } from "./frozen.ts"
import { readLiveFigures } from "./live-figures.ts"

const readContents = Effect.fnUntraced(function* (id: VersionId) {
  const version = yield* findWholeVersion(id)
  const figures = version.status === "VERIFIED" ? yield* readAllFrozen(version) : yield* readLiveFigures(version)
  const books = yield* readBooks(version, figures.chart, yield* readPerimeter(version))
  return {
    ...figures,
    version,
    adjustments: yield* readAdjustments(version),
    documents: books.flatMap(({ company, accounts }) => [company ?? [], accounts].flat())
  }
}, snapshot)

export const exportVersion = Effect.fn("GroupFigures.export")(function* (id: VersionId, language: Language) {
  const contents = yield* readContents(id)
  const bytes = yield* writeWorkbook(groupSheets(contents, language))
  return { name: `${contents.consolidation_name} v${contents.version.number}`, bytes }
})
