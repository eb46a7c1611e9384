import { expect, test } from "vitest"
import { daysOf } from "../../src/domain/calendar.ts"
import { parseDay, showDay } from "../../web/forms/typed-day.ts"

test.each([
  ["31.12.2026", "2026-12-31"],
  ["1.2.26", "2026-02-01"],
  ["31/12/2026", "2026-12-31"],
  ["01/02/2026", "2026-02-01"],
  ["2026-12-31", "2026-12-31"],
  ["31-12-2026", "2026-12-31"],
  ["31,12,2026", "2026-12-31"],
  ["31122026", "2026-12-31"],
  ["\u00A031.12.2026\t\n", "2026-12-31"],
  ["31.12.2026 г.", "2026-12-31"],
  ["31.12.2026 0:00:00", "2026-12-31"],
  ["29.02.2028", "2028-02-29"],
  ["5 мая 2026 года", "2026-05-05"],
  ["5 мар. 2026\u202Fг.", "2026-03-05"],
  ["«05» марта 2026 г.", "2026-03-05"],
  ["05.май.26", "2026-05-05"],
  ["5 апрель 2026", "2026-04-05"],
  ["31.12.2026.", "2026-12-31"],
  ["2026-12-31T00:00:00", "2026-12-31"],
  ["7 Sept 2026", "2026-09-07"],
  ["Feb 1, 2026", "2026-02-01"]
])("%j is %s", (typed, day) => expect(parseDay(typed)).toEqual({ day }))

test.each([
  ["12/31/2026", "noSuchDay"],
  ["29.02.2026", "noSuchDay"],
  ["31.04.2026", "noSuchDay"],
  ["0.1.2026", "noSuchDay"],
  ["2026-13-01", "noSuchDay"],
  ["1.1.0026", "wrongYear"],
  ["31.12.1026", "wrongYear"],
  ["31.12.3026", "wrongYear"],
  ["1 Foo 2026", "noSuchDay"],
  ["31.12", "notADay"],
  ["31.12.202", "notADay"],
  ["26-12-31", "notADay"],
  ["20121231", "notADay"],
  ["46387", "notADay"],
  ["завтра", "notADay"]
])("%j is refused as %s", (typed, fault) => expect(parseDay(typed)).toEqual({ fault }))

test("a day is shown in the console's language, in a form that reads back the same", () => {
  expect([showDay("2026-02-01", "ru"), showDay("2026-02-01", "en")]).toEqual(["01.02.2026", "1 Feb 2026"])
  for (const day of daysOf({ from: "2028-01-01", to: "2028-12-31" })) {
    expect([parseDay(showDay(day, "ru")), parseDay(showDay(day, "en"))]).toEqual([{ day }, { day }])
  }
})
