import { expect, test } from "vitest"
import { changedOnly, mergeEdits } from "../../web/revisions/merge.ts"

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
  ["rows merge field by field", [cash], [line("52", 1)], [line("51", 2)], [line("52", 2)]],
  [
    "a colleague's new row stays beside an edited one",
    [cash],
    [line("51", 2)],
    [cash, capital],
    [capital, line("51", 2)]
  ],
  ["a row typed twice stays twice", [cash], [cash, cash], [cash, capital], [cash, capital, cash]]
])("%s", (_, opened, typed, current, merged) => {
  expect(mergeEdits<object>({ value: opened }, { value: typed }, { value: current })).toEqual({ value: merged })
})

test("only changed fields are sent, and a cleared one is among them", () => {
  const opened = { name: "a", tax_id: "1" as string | null, lines: [cash] }
  expect(changedOnly(opened, { name: "a", tax_id: null, lines: [{ ...cash }] })).toEqual({ tax_id: null })
})
