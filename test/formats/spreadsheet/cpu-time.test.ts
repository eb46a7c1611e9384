import { expect, test } from "vitest"
import { withinCpuTime } from "../../../src/formats/spreadsheet/cpu-time.ts"

test("work that is kept waiting past its limit still finishes", () => {
  const wait = () => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 300)
  expect(withinCpuTime(50, wait)).toBe("timed-out")
})

test("endless work is stopped, and a failure passes through", () => {
  const spin = () => {
    for (;;);
  }
  expect(withinCpuTime(10, spin)).toBeUndefined()
  expect(() => withinCpuTime(1000, () => BigInt("x"))).toThrow(SyntaxError)
})
