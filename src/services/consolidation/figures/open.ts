// The one place that chooses between a version's live figures and its frozen ones.
import { Effect, Record } from "effect"
import type { SqlError } from "effect/sql"
import type { Actor } from "../../../domain/access/actor.ts"
import type { Books } from "../../../domain/consolidation/books.ts"
import {
  type FiguresHeading,
  type GroupFigures,
  type ResultName,
  Results
} from "../../../domain/consolidation/figures.ts"
import type { AliasSuggestion } from "../../../domain/consolidation/intercompany.ts"
import { withoutClosed } from "../../../domain/consolidation/readiness/without-closed.ts"
import type { ResultsSource } from "../../../domain/consolidation/results-source.ts"
import type { Version } from "../../../domain/consolidation/version.ts"
import { workOut } from "../../../domain/consolidation/work-out.ts"
import type { Database } from "../../../layers/database/database.ts"
import { closedIn } from "../../access/deleted.ts"
import { readBooks, readPerimeter } from "./books.ts"
import { readFrozenHeading, readFrozenJson, readFrozenResult } from "./frozen.ts"
import { figuresRevision, readInputs } from "./inputs.ts"
import { readSuggestions } from "./suggestions.ts"

type Read<A> = Effect.Effect<A, SqlError.SqlError, Database | Actor>

/** Nothing but the heading is worked out or fetched until its effect runs. */
export interface OpenFigures {
  readonly heading: FiguresHeading
  readonly results: { readonly [Name in ResultName]: Read<Results[Name]> }
  /** For work on all the results at once, which would hold up every other request here. */
  readonly source: Read<ResultsSource>
  readonly books: Read<ReadonlyArray<Books>>
  readonly suggestions: Read<ReadonlyArray<AliasSuggestion>>
}

const openLive = Effect.fnUntraced(function* (version: Version) {
  const inputs = yield* readInputs(version)
  const results = workOut(inputs)
  const figures_revision = figuresRevision(inputs)
  const figures: OpenFigures = {
    heading: { figures_revision, consolidation_name: inputs.consolidationName, currency: inputs.currency },
    results: {
      trial_balance: Effect.sync(results.trial_balance),
      pairs: Effect.sync(results.pairs),
      eliminations: Effect.sync(results.eliminations),
      carried_adjustments: Effect.sync(results.carried_adjustments),
      group_entries: Effect.sync(results.group_entries),
      statements: Effect.sync(results.statements),
      contributions: Effect.sync(results.contributions),
      made_from: Effect.sync(results.made_from),
      wb_comparison: Effect.sync(results.wb_comparison),
      readiness: Effect.sync(results.readiness)
    },
    source: Effect.succeed({ inputs }),
    books: Effect.succeed(inputs.books),
    suggestions: readSuggestions(inputs.books)
  }
  return figures
})

/** An entity's chart and currency may have been changed since. */
const readFrozenBooks = Effect.fnUntraced(function* (version: Version) {
  const balances = yield* readFrozenResult(version, "trial_balance")
  const parts = new Map(
    balances.flatMap(({ chart, currency, perimeter }) => perimeter.map(({ id }) => [id, { chart, currency }] as const))
  )
  const entities = (yield* readPerimeter(version)).map((entity) => ({ ...entity, ...parts.get(entity.id) }))
  return yield* readBooks(version, entities)
})

const openFrozen = Effect.fnUntraced(function* (version: Version) {
  const heading = yield* readFrozenHeading(version)
  const readiness = Effect.gen(function* () {
    const frozen = yield* readFrozenResult(version, "readiness")
    return withoutClosed(frozen, yield* closedIn(frozen))
  })
  const figures: OpenFigures = {
    heading,
    results: {
      trial_balance: readFrozenResult(version, "trial_balance"),
      pairs: readFrozenResult(version, "pairs"),
      eliminations: readFrozenResult(version, "eliminations"),
      carried_adjustments: readFrozenResult(version, "carried_adjustments"),
      group_entries: readFrozenResult(version, "group_entries"),
      statements: readFrozenResult(version, "statements"),
      contributions: readFrozenResult(version, "contributions"),
      made_from: readFrozenResult(version, "made_from"),
      wb_comparison: readFrozenResult(version, "wb_comparison"),
      readiness
    },
    source: Effect.all({
      frozen: Effect.all(Record.map(Results.fields, (_, name) => readFrozenJson(version, name))),
      readiness
    }),
    books: readFrozenBooks(version),
    suggestions: Effect.succeed([])
  }
  return figures
})

/** The caller sees the version's whole perimeter, and holds a snapshot if it shows or stores the figures. */
export const openFigures = Effect.fnUntraced(function* (version: Version) {
  return version.status === "VERIFIED" ? yield* openFrozen(version) : yield* openLive(version)
})

export const readAllFigures = ({ heading, results }: OpenFigures): Read<GroupFigures> =>
  Effect.map(Effect.all(results), (all) => ({ ...heading, ...all }))
