import { type Duration, Predicate, Schema, Struct } from "effect"
import { Rpc, type RpcSchema } from "effect/rpc"
import { PrintedUnit } from "../../domain/consolidation/printed-unit.ts"
import { DailyRate, InvalidRateTable, WantedRates } from "../../domain/consolidation/rates/daily-rates.ts"
import type { ResultsSource } from "../../domain/consolidation/results-source.ts"
import { isLargeFile } from "../../domain/documents/file.ts"
import { FileTitle } from "../../domain/documents/title.ts"
import { JobId } from "../../domain/ids.ts"
import { Language } from "../../domain/language/language.ts"
import { RecognizedDocument, type RecognizedLine } from "../../domain/ledger/recognized-document.ts"
import { ReadFailure } from "../../domain/read-failure.ts"
import { CostRow } from "../../domain/wb/costs/cost-list.ts"
import { ChosenColumns, InvalidCostList } from "../../domain/wb/costs/costs.ts"
import { ExpenseRow } from "../../domain/wb/expenses/expense-table.ts"
import { InvalidExpenseTable } from "../../domain/wb/expenses/expense.ts"
import { InvalidReportFile, NotAWbReport, PortalContent } from "../../domain/wb/portal/report-file.ts"
import { articleChoice } from "../../domain/wb/profit/articles.ts"
import { lineChoice } from "../../domain/wb/profit/lines.ts"
import { Summary } from "../../domain/wb/profit/summary.ts"
import { Unshared } from "../../domain/wb/profit/unshared.ts"
import type { ExportSubject } from "../../formats/export/consolidation/version-export.ts"

/**
 * Work for the child process: one input, and a stream of outputs. Only schemas stand here, so that the service never
 * loads the readers; `child.ts` gives each job its code.
 */
export interface ReadTask<Input, Output, Failure> {
  readonly name: string
  readonly input: Schema.Codec<Input, unknown>
  readonly output: Schema.Codec<Output, unknown>
  readonly failure: Schema.Codec<Failure, unknown>
  /** How long each output may take. */
  readonly timeLimit: Duration.Input
  /** Whether it may take a gigabyte. */
  readonly isLarge?: (input: Input) => boolean
}

export type JobRpc<Input, Output, Failure> = Rpc.Rpc<
  string,
  Schema.Codec<Input, unknown>,
  RpcSchema.Stream<Schema.Codec<Output, unknown>, Schema.Codec<Failure, unknown>>
>

export const rpcOf = <Input, Output, Failure>(job: ReadTask<Input, Output, Failure>): JobRpc<Input, Output, Failure> =>
  Rpc.make(job.name, { payload: job.input, success: job.output, error: job.failure, stream: true })

const defineJob = <Input, Output, Failure>(job: ReadTask<Input, Output, Failure>): ReadTask<Input, Output, Failure> =>
  job

// The channel clones values, so nothing has to be turned into JSON: as base64, a file would stall the service.
const cloned = { toCodecJson: () => undefined }
const Bytes = Schema.declare(Predicate.isUint8Array, cloned)

/** Not checked here: both ends are this program, and whoever stores a recognizer's result checks it. */
const Lines = Schema.declare((lines): lines is ReadonlyArray<RecognizedLine> => Array.isArray(lines), cloned)

/** A document, then its lines in batches: taking in 200,000 at once would stall the service. */
export const trialBalancesJob = defineJob({
  name: "trial-balances",
  input: Bytes,
  output: Schema.Union([
    Schema.Struct({ document: Schema.Struct(Struct.omit(RecognizedDocument.fields, ["lines"])) }),
    Schema.Struct({ lines: Lines })
  ]),
  failure: ReadFailure,
  timeLimit: "2 minutes",
  isLarge: (bytes) => isLargeFile(bytes.length)
})

/** The JSON of a recognizer's result, in pieces. The service only stores it, and so never holds the lines. */
export const recognitionResultJob = defineJob({
  name: "recognition-result",
  input: Schema.Struct({ bytes: Bytes, job_id: JobId }),
  output: Bytes,
  failure: ReadFailure,
  timeLimit: trialBalancesJob.timeLimit,
  isLarge: ({ bytes }) => isLargeFile(bytes.length)
})

export const linesWorkbookJob = defineJob({
  name: "lines-workbook",
  input: Schema.Struct({
    choice: Schema.Struct(lineChoice),
    summary: Summary,
    accounts: Schema.Array(Schema.Tuple([Schema.String, Schema.String])),
    language: Language,
    /** Arrays of lines, as JSON. */
    batches: Schema.Array(Schema.String)
  }),
  output: Bytes,
  failure: ReadFailure,
  timeLimit: "5 minutes"
})

export const fileTitleJob = defineJob({
  name: "file-title",
  input: Bytes,
  output: FileTitle,
  failure: ReadFailure,
  timeLimit: trialBalancesJob.timeLimit,
  isLarge: (bytes) => isLargeFile(bytes.length)
})

export const rateTableJob = defineJob({
  name: "rate-table",
  input: Schema.Struct({ bytes: Bytes, ...WantedRates.fields }),
  output: Schema.Array(DailyRate),
  failure: Schema.Union([InvalidRateTable, ReadFailure]),
  timeLimit: "1 minute"
})

/** The first output comes when the whole file has been read, which for 200 MB is over a million lines. */
export const portalFileJob = defineJob({
  name: "portal-file",
  input: Schema.Struct({ name: Schema.String, path: Schema.String }),
  output: PortalContent,
  failure: Schema.Union([NotAWbReport, InvalidReportFile, ReadFailure]),
  timeLimit: "20 minutes"
})

export const expenseTableJob = defineJob({
  name: "expense-table",
  input: Bytes,
  output: Schema.Array(ExpenseRow),
  failure: Schema.Union([InvalidExpenseTable, ReadFailure]),
  timeLimit: "1 minute"
})

export const costListJob = defineJob({
  name: "cost-list",
  input: Schema.Struct({ bytes: Bytes, chosen: ChosenColumns }),
  output: Schema.Array(CostRow),
  failure: Schema.Union([InvalidCostList, ReadFailure]),
  timeLimit: "1 minute"
})

export const articlesWorkbookJob = defineJob({
  name: "articles-workbook",
  input: Schema.Struct({
    choice: Schema.Struct(articleChoice),
    summary: Summary,
    unshared: Schema.Array(Unshared),
    accounts: Schema.Array(Schema.Tuple([Schema.String, Schema.String])),
    language: Language,
    /** Arrays of rows, as JSON: cloning a million cells would stall the service, and copying text does not. */
    batches: Schema.Array(Schema.String)
  }),
  output: Bytes,
  failure: ReadFailure,
  timeLimit: "5 minutes"
})

export const groupWorkbookJob = defineJob({
  name: "group-workbook",
  input: Schema.Struct({
    subject: Schema.declare((subject): subject is ExportSubject => Predicate.isObject(subject), cloned),
    source: Schema.declare((source): source is ResultsSource => Predicate.isObject(source), cloned),
    language: Language,
    unit: PrintedUnit
  }),
  output: Bytes,
  failure: ReadFailure,
  timeLimit: "5 minutes"
})
