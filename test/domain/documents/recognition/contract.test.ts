import { readFileSync } from "node:fs"
import { Record, Schema } from "effect"
import { expect, test } from "vitest"
import {
  RecognitionReply,
  RecognitionRequest,
  RecognitionResult
} from "../../../../src/domain/documents/recognition/contract.ts"

const Contract = Schema.Union([RecognitionRequest, RecognitionReply, RecognitionResult])

// After changing the contract, run this file with --update.
test("the committed JSON Schema is the one that the code checks", async () => {
  const { schema, definitions } = Schema.toJsonSchemaDocument(Contract)
  const whole = { $schema: "https://json-schema.org/draft/2020-12/schema", ...schema, $defs: definitions }
  expect(Record.keys(definitions)).toEqual(
    expect.arrayContaining(["RecognitionRequest", "RecognitionReply", "RecognitionResult"])
  )
  await expect(`${JSON.stringify(whole, null, 2)}\n`).toMatchFileSnapshot(
    "../../../../docs/recognizer-contract.schema.json"
  )
})

test("the examples on the contract's page fit it", () => {
  const page = readFileSync(new URL("../../../../docs/recognizer-contract.md", import.meta.url), "utf8")
  const examples = [...page.matchAll(/```json\n(.*?)```/gsu)].map((match) => JSON.parse(match[1]!))
  expect(examples).toHaveLength(3)
  for (const example of examples) expect(Schema.decodeUnknownSync(Contract)(example)).toEqual(example)
})

/** What a JSON Schema demands, without its words, and without the optional properties that `earlier` does not have. */
const demands = (schema, earlier) => {
  if (typeof schema !== "object" || schema === null) return schema
  if (Array.isArray(schema)) return schema.map((part, at) => demands(part, earlier?.[at]))
  const isKnown = (name: string) => name in (earlier?.properties ?? {}) || schema.required?.includes(name)
  const own = {
    ...schema,
    ...(schema.properties && { properties: Record.filter(schema.properties, (_, name) => isKnown(name)) })
  }
  return Record.map(Record.remove(own, "description"), (part, key) => demands(part, earlier?.[key]))
}

test("whatever fitted the contract of 0.1 still fits: only optional fields have been added", () => {
  const released = JSON.parse(readFileSync(new URL("contract-0.1.schema.json", import.meta.url), "utf8")).$defs
  const { definitions } = Schema.toJsonSchemaDocument(Contract)
  // A new definition binds nobody, unless a field that was required now refers to it, which shows in that field.
  const known = Record.filter(definitions, (_, name) => name in released)
  expect(demands(known, released)).toEqual(demands(released, released))
})
