import { expect, test } from "vitest"
import { changedOnly, isStored, mergeEdits } from "../../web/revisions/merge.ts"

const line = (account: string, amount: number) => ({ account, amount })
const [cash, capital] = [line("51", 1), line("80", 1)]

test.each([
  ["an untouched value takes the colleague's", "a", "a", "c", "c"],
  ["typing stays", "a", "b", "a", "b"],
  ["typing stays where both changed", "a", "b", "c", "b"],
  ["a cleared value stays cleared", "a", null, "c", null],
  ["both additions to a list stay", ["a"], ["a", "b"], ["a", "c"], ["a", "c", "b"]],
  ["an addition of both is there once", ["a"], ["a", "b"], ["a", "b", "c"], ["a", "b", "c"]],
  ["both removals from a list hold", ["a", "b", "c"], ["b", "c"], ["a", "b"], ["b"]],
  ["untouched rows take the colleague's", [cash], [cash], [cash, capital], [cash, capital]],
  ["the user's row is not mixed with the colleague's", [cash], [line("52", 1)], [line("51", 2)], [line("52", 1)]],
  ["a colleague's new row does not join edited ones", [cash], [line("51", 2)], [cash, capital], [line("51", 2)]],
  ["rows that both added to an empty list are the user's", [], [cash], [capital], [cash]],
  ["a list that the user emptied stays empty", [cash], [], [cash, capital], []]
])("%s", (_, opened, typed, current, merged) => {
  expect(mergeEdits<object>({ value: opened }, { value: typed }, { value: current })).toEqual({ value: merged })
})

test("only changed fields are sent, and a cleared one is among them", () => {
  const opened = { name: "a", tax_id: "1" as string | null, lines: [cash] }
  expect(changedOnly(opened, { name: "a", tax_id: null, lines: [{ ...cash }] })).toEqual({ tax_id: null })
})

test.each([
  [{ lines: [{ ...cash }] }, true],
  [{ name: "a", lines: [cash, capital] }, false],
  [{ name: null }, false],
  [{}, false]
])("%j is stored already: %s", (sent, expected) => {
  expect(isStored<object>(sent, { name: "a", lines: [cash] })).toBe(expected)
})
