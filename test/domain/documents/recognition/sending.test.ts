import { expect, test } from "vitest"
import { admit, repeatAfterMs } from "../../../../src/domain/documents/recognition/sending.ts"

const files = (...megabytes: Array<number>) => megabytes.map((size) => ({ size: size * 1024 * 1024 }))

test.each([
  ["small files fill the free places", files(1, 1, 1), files(1, 1), 4, 2],
  ["a large file takes several", files(20, 1, 1), files(), 4, 2],
  ["small files do not overtake a large one", files(20, 1), files(1, 1), 4, 0],
  ["a file larger than all the room goes alone", files(50, 1), files(), 4, 1]
])("%s", (_, waiting, inFlight, places, admitted) => {
  expect(admit(waiting, inFlight, places)).toEqual(waiting.slice(0, admitted))
})

test("repeats slow down to ten seconds, and still fit into a short time limit", () => {
  const waits = (isAccepted: boolean, timeout: number) =>
    [0, 1, 3, 4, 5000].map((sends) => repeatAfterMs({ sends, isAccepted }, timeout))
  expect(waits(false, 300_000)).toEqual([1000, 2000, 8000, 10_000, 10_000])
  expect(waits(true, 300_000)).toEqual(Array(5).fill(10_000))
  expect(waits(true, 2000)).toEqual(Array(5).fill(500))
})
