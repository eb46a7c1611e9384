import { expect, test } from "vitest"
import { openBooks, Q2 } from "../../../harness/books.ts"
import { ok } from "../../../harness/client.ts"
import { hold, outcome, race } from "../../../harness/race.ts"
import { useService } from "../../../harness/service.ts"

const service = useService()
const ACCOUNTS = { reports: [{ account: "51" }, { account: "80" }] }

test("of two edits that want one account, the second gets DUPLICATE_ACCOUNT with the winner's id", async () => {
  const { document, edit, upload } = await openBooks(service)
  const [winner, loser] = await upload(ACCOUNTS)
  const edits = [winner, loser].map((id) => () => edit(id, { osv_account_code: "62" }))
  expect(await race(service, edits)).toMatchObject([
    { status: 200 },
    { status: 409, body: { code: "DUPLICATE_ACCOUNT", document_id: winner } }
  ])
  expect(await document(loser)).toMatchObject({ osv_account_code: "80", original_values: null })
})

test("the answer is the same when only the unique index catches it", async () => {
  const { confirm, document, edit, events, upload } = await openBooks(service)
  const [winner, loser] = await upload(ACCOUNTS)
  const before = await ok(confirm(loser))
  await using unlocked = await hold(service, "UPDATE documents SET osv_account_code = '62' WHERE id = $1", winner)
  const waiting = edit(loser, { osv_account_code: "62" })
  await unlocked.blocks(1)
  await unlocked.commit()
  expect((await waiting).body).toMatchObject({ status: 409, code: "DUPLICATE_ACCOUNT", document_id: winner })
  expect(await document(loser)).toEqual(before)
  expect(await events(loser)).toHaveLength(1)
})

// The entity's company report keeps the version ready, whatever happens to the account's report.
test.each([
  ["edit", "confirm", "RECOGNIZED", "409 PERIOD_MISMATCH", { status: "RECOGNIZED", period_quarter: "Q2" }, false],
  ["confirm", "edit", "RECOGNIZED", "200", { status: "RECOGNIZED", period_quarter: "Q2" }, false],
  ["edit", "remove", "CONFIRMED", "200", { status: "DELETED", period_quarter: "Q2" }, false],
  ["remove", "edit", "CONFIRMED", "409 DOCUMENT_NOT_EDITABLE", { status: "DELETED", period_quarter: "Q1" }, false],
  ["edit", "verify", "CONFIRMED", "200", { status: "RECOGNIZED", period_quarter: "Q2" }, false],
  ["verify", "edit", "CONFIRMED", "409 VERSION_NOT_EDITABLE", { status: "CONFIRMED", period_quarter: "Q1" }, true],
  ["verify", "remove", "CONFIRMED", "409 VERSION_NOT_EDITABLE", { status: "CONFIRMED" }, true],
  ["verify", "confirm", "RECOGNIZED", "200", { status: "CONFIRMED" }, false]
])("%s, then %s, of a %s document gives %s", async (first, second, status, expected, state, isBound) => {
  const books = await openBooks(service)
  await books.confirmed()
  const version = await books.addVersion()
  const id = await (status === "CONFIRMED" ? books.confirmed(ACCOUNTS) : books.uploaded(ACCOUNTS))
  const steps = {
    edit: () => books.edit(id, Q2),
    confirm: () => books.confirm(id),
    remove: () => books.remove(id),
    verify: () => books.change(version, { status: "VERIFIED" })
  }
  const replies = await race(service, [steps[first], steps[second]])
  expect(replies.map(outcome)).toEqual(["200", expected])
  expect(await books.document(id)).toMatchObject({ ...state, version_ids: isBound ? [version.id] : [] })
})

test.each(["confirmation", "version"])("a confirmation and a new version meet, with the %s first", async (first) => {
  const { addVersion, confirm, document, uploaded } = await openBooks(service)
  const id = await uploaded()
  const steps = [() => ok(confirm(id)), addVersion]
  const results = await race(service, first === "version" ? steps.toReversed() : steps)
  expect((await document(id)).version_ids).toEqual([results.find(({ number }) => number === 1).id])
})

test("a new version can pick up a document whose editor holds it and waits for the bindings", async () => {
  const { addVersion, confirmed, edit } = await openBooks(service)
  const id = await confirmed()
  const [version, { body }] = await race(service, [addVersion, () => edit(id, Q2)], "version_entities")
  expect(version.document_ids).toEqual([id])
  expect(body).toMatchObject({ status: "RECOGNIZED", version_ids: [] })
})

test("of two documents that want one place, the second gets PLACE_TAKEN", async () => {
  const { confirm, uploaded } = await openBooks(service)
  const ids = [await uploaded(), await uploaded({ within: null })]
  const confirmations = ids.map((id) => () => confirm(id))
  expect(await race(service, confirmations)).toMatchObject([{ status: 200 }, { body: { document_id: ids[0] } }])
})

test.each([
  ["edit", "replace", "200", "RECOGNIZED"],
  ["replace", "edit", "409 DOCUMENT_NOT_EDITABLE", "REPLACED"]
])("a replace against an edit of the holder: %s, then %s, gives %s", async (first, second, expected, status) => {
  const { addVersion, boundTo, confirm, confirmed, document, edit, uploaded } = await openBooks(service)
  const [version, holder, id] = [await addVersion(), await confirmed(), await uploaded()]
  const steps = { edit: () => edit(holder, Q2), replace: () => confirm(id, { replace: true }) }
  expect((await race(service, [steps[first], steps[second]])).map(outcome)).toEqual(["200", expected])
  expect((await document(holder)).status).toBe(status)
  expect(await boundTo(version)).toEqual([id])
})

test("a replace starts again when the holder has changed, and replaces the new one", async () => {
  const { addVersion, boundTo, confirm, confirmed, events, uploaded } = await openBooks(service)
  const [version, holder, second, third] = [await addVersion(), await confirmed(), await uploaded(), await uploaded()]
  const replacements = [second, third].map((id) => () => confirm(id, { replace: true }))
  expect((await race(service, replacements)).map(outcome)).toEqual(["200", "200"])
  expect((await events(holder)).at(-1).after_value.replaced_by).toBe(second)
  expect((await events(second)).at(-1).after_value.replaced_by).toBe(third)
  expect(await boundTo(version)).toEqual([third])
})
