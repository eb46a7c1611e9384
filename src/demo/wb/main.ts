import { NodeRuntime, NodeServices } from "@effect/platform-node"
import { Console, Effect, Option } from "effect"
import { Command, Flag } from "effect/cli"
import { inventArticles } from "./articles.ts"
import { pick, roll } from "./dice.ts"
import { passingFaults } from "./faults.ts"
import { inventedSeller } from "./invented-seller.ts"
import { startSimulator } from "./simulator.ts"

const number = (name: string, fallback: number, description: string) =>
  Flag.Finite(name).pipe(Flag.withDefault(fallback), Flag.withDescription(description))

const flags = {
  from: Flag.String("from").pipe(Flag.withDescription("The first day of trading")),
  today: Flag.String("today").pipe(Flag.optional, Flag.withDescription("Weeks that end before this day have reports")),
  port: number("port", 0, "The loopback port; any free one by default"),
  seed: number("seed", 1, "Decides the lines and the faults"),
  linesPerWeek: number("lines-per-week", 1500, "The size of a week's reports"),
  articles: number("articles", 10, "How many articles the seller has"),
  pageRows: number("page-rows", 100_000, "The most rows on a page"),
  rateScale: number("rate-scale", 0, "1 gives Wildberries' real limits, 0 none"),
  faultRate: number("fault-rate", 0, "The share of requests that meet a passing fault"),
  lateDays: number("late-days", 0, "By how many days main reports come after the buy-outs"),
  splitsWeeks: Flag.Boolean("split-weeks").pipe(
    Flag.withDefault(false),
    Flag.withDescription("Split weeks at a month's end")
  ),
  keepPages: Flag.Boolean("keep-pages").pipe(Flag.withDefault(false), Flag.withDescription("Make each page once"))
}

/** The simulator as a process of its own: serves one invented seller to any token and prints its address. */
const simulator = Command.make(
  "wb-simulator",
  flags,
  Effect.fnUntraced(function* ({
    articles,
    faultRate,
    from,
    lateDays,
    linesPerWeek,
    seed,
    splitsWeeks,
    today,
    ...options
  }) {
    let count = 0
    const { url } = yield* startSimulator({
      ...options,
      anySeller: inventedSeller({
        from,
        seed,
        linesPerWeek,
        lateDays,
        splitsWeeks,
        articles: inventArticles(articles),
        ...(Option.isSome(today) && { today: today.value })
      }),
      faults: () => (roll(seed, ++count) < faultRate ? pick(passingFaults, roll(seed, count, 1)) : { kind: "none" })
    })
    yield* Console.log(url)
    return yield* Effect.never
  }, Effect.scoped)
)

Command.run(simulator, { version: "1" }).pipe(Effect.provide(NodeServices.layer), NodeRuntime.runMain)
