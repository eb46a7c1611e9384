import { Effect, Stream } from "effect"
import fc from "fast-check"
import { expect, it } from "vitest"
import { elements } from "../../../src/layers/wildberries/decoding.ts"

const digits = (minLength: number) => fc.stringMatching(new RegExp(`^[1-9]\\d{${minLength - 1},19}$`))
const longNumber = fc.oneof(
  digits(16),
  fc.tuple(digits(1), digits(16)).map(([whole, part]) => `-${whole}.${part}`)
)
const lookalike = fc
  .array(fc.constantFrom('"', "\\", ":", ",", " ", "id", "я", "\n", "12345678901234567890"))
  .map((parts) => parts.join(""))

it("long numbers keep every digit and text stays as it is, wherever the body is split", async () => {
  await fc.assert(
    fc.asyncProperty(
      fc.array(fc.record({ id: longNumber, text: lookalike, count: fc.integer() })),
      fc.integer({ min: 1, max: 60 }),
      fc.constantFrom(0, 2),
      async (rows, size, indent) => {
        const json = JSON.stringify(
          rows.map((row) => ({ ...row, id: JSON.rawJSON(row.id) })),
          undefined,
          indent
        )
        const pieces = json.match(new RegExp(`.{1,${size}}`, "gsu"))!

        const read = await Effect.runPromise(Stream.runCollect(elements(Stream.rechunk(Stream.fromArray(pieces), 1))))

        expect(read).toEqual(rows)
      }
    ),
    { seed: 7, numRuns: 200 }
  )
})
