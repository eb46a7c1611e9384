import { expect, test } from "vitest"
import { isMatch } from "../../src/domain/revision.ts"

test.each([
  [undefined, "a1", true],
  ['"a1"', "a1", true],
  ["a1", "a1", true],
  ['W/"a1"', "a1", true],
  ['"b2", "a1"', "a1", true],
  ['"b2"', "a1", false],
  ['"a"', "a1", false],
  ["", "a1", false],
  ["*", "a1", true],
  ["*", "none", false],
  ['"none"', "none", true],
  ['"none"', "a1", false],
  ['"a1"', "none", false]
])("If-Match: %s against the revision %s is %s", (ifMatch, revision, expected) => {
  expect(isMatch(ifMatch, revision)).toBe(expected)
})
