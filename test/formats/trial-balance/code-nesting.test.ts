import { expect, test } from "vitest"
import {
  isInNumberedGroup,
  isSubtotalOf,
  mayContain,
  surelyContains
} from "../../../src/formats/trial-balance/code-nesting.ts"

const rules = { surelyContains, mayContain, isSubtotalOf, isInNumberedGroup }

test.each([
  ["60", "60", ["surelyContains"]],
  ["60", "60.01", ["surelyContains", "mayContain", "isSubtotalOf"]],
  ["60", "62.01", []],
  ["10.1", "10.10", []],
  ["10.10", "10.11", ["mayContain"]],
  ["101.00", "101.34", ["mayContain"]],
  ["1200", "1274", ["mayContain", "isInNumberedGroup"]],
  ["1200", "1310", ["isInNumberedGroup"]],
  ["1200", "3310", []],
  ["10", "1010", ["isSubtotalOf", "isInNumberedGroup"]]
])("%s over %s passes %j", (parent, child, passed) => {
  expect(Object.keys(rules).filter((name) => rules[name](parent, child))).toEqual(passed)
})
