import { Array as Arr, Effect, Stream } from "effect"
import fc from "fast-check"
import { expect, it } from "vitest"
import { elements } from "../../../src/layers/wb/json.ts"

const digits = (minLength: number) => fc.stringMatching(new RegExp(`^[1-9]\\d{${minLength - 1},19}$`))
const longNumber = fc.oneof(
  digits(16),
  fc.tuple(digits(1), digits(16)).map(([whole, part]) => `-${whole}.${part}`)
)
const lookalike = fc
  .array(fc.constantFrom('"', "\\", ":", ",", " ", "},", "]", "id", "я", "\n", "12345678901234567890"))
  .map((parts) => parts.join(""))

it("long numbers keep every digit and text stays as it is, wherever the body is split", async () => {
  await fc.assert(
    fc.asyncProperty(
      fc.array(
        fc.record({
          id: longNumber,
          text: lookalike,
          nested: fc.array(fc.record({ count: fc.integer() }), { maxLength: 2 })
        })
      ),
      fc.integer({ min: 1, max: 60 }),
      fc.constantFrom(0, 2),
      async (rows, size, indent) => {
        const json = JSON.stringify(
          rows.map((row) => ({ ...row, id: JSON.rawJSON(row.id) })),
          undefined,
          indent
        )
        const pieces = Arr.chunksOf(Buffer.from(json), size).map((bytes) => Uint8Array.from(bytes))

        const read = await Effect.runPromise(Stream.runCollect(elements(Stream.fromArray(pieces))))

        expect(read).toEqual(rows)
      }
    ),
    { seed: 7, numRuns: 200 }
  )
})

const failureOf = (...pieces: Array<string>) =>
  Effect.runPromise(Effect.flip(Stream.runDrain(elements(Stream.fromArray(pieces.map((piece) => Buffer.from(piece)))))))

it("a body that ends at any point before its last bracket is cut short", async () => {
  const json = JSON.stringify([{ id: 1, text: "a},b" }, { id: 22 }, { id: 3 }])

  for (let length = 0; length < json.length; length++) {
    expect(await failureOf(json.slice(0, length))).toMatchObject({ code: "WB_NETWORK_ERROR" })
  }
})

it.each([
  ["an object", ['{"a":{},"b":1}']],
  ["null", ["null"]],
  ["broken JSON", ['[{"id":1},', '{id:2},{"id":3}]']],
  ["a row without an end", ['[{"text":"', ...Array<string>(20).fill("x".repeat(65_536))]]
])("%s is a bad response", async (_, pieces) => {
  expect(await failureOf(...pieces)).toMatchObject({ code: "WB_BAD_RESPONSE" })
})

it("a large body is read although no piece of it ends near the end of a row", async () => {
  const row = { unknown: { count: 1 }, text: `},${"x".repeat(65_000)}` }
  const rows = Array.from({ length: 40 }, () => row)
  const pieces = JSON.stringify(rows)
    .split(/(?<=x)(?=")/u)
    .map((piece) => Buffer.from(piece))

  expect(await Effect.runPromise(Stream.runCollect(elements(Stream.fromArray(pieces))))).toHaveLength(40)
})
