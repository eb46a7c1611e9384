import { Effect, identity, Option, Schema } from "effect"
import { chargeMonths } from "../../../domain/wb/imports/advert-charges.ts"
import { AdvertCursor, advertRequests, campaignsWithStats } from "../../../domain/wb/imports/feeds.ts"
import { Wildberries } from "../../../layers/wb/client.ts"
import { monthsInDoubt, replaceCharges, replaceStats } from "../../../services/wb/feeds/adverts.ts"
import { markBrought } from "../../../services/wb/feeds/brought-days.ts"
import { saveCursor } from "../../../services/wb/imports/lease.ts"
import { paced, type Run } from "../../../services/wb/imports/paced.ts"
import { commitStep, fetchPage, finish, goOn, paginate } from "../paging.ts"

const resume = Effect.fnUntraced(function* (run: Run) {
  const saved = Schema.decodeUnknownOption(AdvertCursor)(run.cursor)
  if (Option.isSome(saved)) return saved.value
  const wildberries = yield* Wildberries
  const campaigns = campaignsWithStats(yield* paced(run, wildberries.campaigns, identity))
  const months = chargeMonths(run.period, yield* monthsInDoubt(run))
  return yield* saveCursor<AdvertCursor>(run, { campaigns, months, done: 0 })
})

const step = Effect.fnUntraced(function* (run: Run, cursor: AdvertCursor) {
  const { campaignStats, charges } = yield* Wildberries
  const request = advertRequests(run.period, cursor)[cursor.done]
  if (request === undefined) return yield* commitStep(run, Effect.as(markBrought(run, run.period), finish()))

  const { period } = request
  const advance = (lines: number) => goOn<AdvertCursor>({ ...cursor, done: cursor.done + 1 }, { pages: 1, lines })
  if (request.call === "charges") {
    return yield* fetchPage(run, charges(period), (answer) =>
      Effect.flatMap(answer, (rows) => replaceCharges(run, period, rows)).pipe(Effect.map(advance))
    )
  }
  return yield* fetchPage(run, campaignStats(period, request.campaigns), (answer) =>
    Effect.flatMap(answer, (rows) => replaceStats(run, period, rows)).pipe(Effect.map(advance))
  )
})

export const importAdverts = paginate({ resume, step })
