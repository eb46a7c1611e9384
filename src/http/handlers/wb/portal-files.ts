import { Effect } from "effect"
import { HttpApiBuilder } from "effect/http-api"
import { Api } from "../../../api/api.ts"
import { MAX_REPORT_FILE_BYTES, ReportFileOptions } from "../../../domain/wb/portal/report-file.ts"
import { requireAccountEditor } from "../../../services/wb/accounts/read.ts"
import { chooseColumn } from "../../../services/wb/portal/columns.ts"
import { openKeptFile } from "../../../services/wb/portal/kept-files.ts"
import { removeFileReport } from "../../../services/wb/portal/remove.ts"
import { uploadReportFile } from "../../../services/wb/portal/upload.ts"
import { uploadedFileResponse } from "../../download.ts"
import { withUpload } from "../../receive-upload.ts"

const form = { maxBytes: MAX_REPORT_FILE_BYTES, fields: ReportFileOptions }

export const reportFilesHandlers = HttpApiBuilder.group(Api, "reportFiles", (handlers) =>
  handlers.handleAll({
    upload: ({ params, payload }) =>
      Effect.andThen(
        requireAccountEditor(params.id),
        withUpload(payload, form, (file, options) => uploadReportFile(params.id, file, options))
      ),
    content: ({ params }) => Effect.map(openKeptFile(params.id, params.file), uploadedFileResponse),
    remove: ({ params, query }) =>
      removeFileReport(params.id, params.report, { wholeList: query.whole_list === "true" }),
    chooseColumn: ({ params, payload }) => chooseColumn(params.id, params.report, payload)
  })
)
