import { randomUUID } from "node:crypto"
import { describe, expect, it } from "vitest"
import { inventToken } from "../../../src/demo/wb/token.ts"
import { addEntity, ok } from "../../harness/client.ts"
import { until } from "../../harness/until.ts"
import { sales, useWildberries, WEEK } from "../../harness/wildberries.ts"

const { connect, service, simulator } = useWildberries()

const create = async (details: object) =>
  service.admin.post("/wb/accounts", {
    legal_entity_id: (await addEntity(service.admin)).id,
    name: "Магазин",
    ...details
  })

const auditOf = async (id: string) => (await ok(service.admin.get(`/audit-events?object_id=${id}`))).items.toReversed()

describe("connecting a seller", () => {
  it("shows what the token is and cannot do, calls nobody and keeps the token to itself", async () => {
    const sellerId = randomUUID()
    const token = inventToken({ sellerId, type: "base", categories: ["finance"], expiresAt: new Date("2099-01-01") })

    const { body, status } = await create({ token })

    expect(status).toBe(201)
    expect(body).toMatchObject({
      seller_id: sellerId,
      token_type: "base",
      token_categories: ["finance"],
      token_read_only: true,
      token_expires_at: "2099-01-01T00:00:00.000Z",
      token_limitations: [/12 hours/u, /Statistics/u, /Promotion/u, /Analytics/u].map((text) =>
        expect.stringMatching(text)
      )
    })
    expect(simulator.requests.filter((request) => request.sellerId === sellerId)).toEqual([])
    const stored = await service.sql("SELECT encode(token_encrypted, 'escape') FROM wb_accounts WHERE id = $1", body.id)
    expect(JSON.stringify([body, stored, await auditOf(body.id)])).not.toContain(token.slice(-40))
  })

  it("takes a token as it is pasted", async () => {
    const seller = await connect({ lines: sales(1) })
    const token = ` Bearer ${seller.token.slice(0, 50)}\r\n${seller.token.slice(50)}\n`

    await ok(service.admin.patch(`/wb/accounts/${seller.id}`, { token }))

    expect(await seller.run()).toMatchObject({ status: "succeeded" })
  })

  it.each([
    ["malformed", "not a token"],
    ["malformed", "e30.e30.e30"],
    ["test", inventToken({ type: "test" })],
    ["service", inventToken({ type: "service" })],
    ["expired", inventToken({ expiresAt: new Date("2025-01-01") })]
  ])("refuses a token that is %s", async (reason, token) => {
    expect((await create({ token })).body).toMatchObject({ status: 422, code: "WB_TOKEN_REFUSED", reason })
  })

  it("refuses a seller who is connected already", async () => {
    const { sellerId } = await connect()

    expect((await create({ token: inventToken({ sellerId }) })).body).toMatchObject({
      status: 409,
      code: "WB_SELLER_CONNECTED"
    })
  })

  it("refuses another seller's token, even after the account's own was removed", async () => {
    const path = `/wb/accounts/${(await connect()).id}`
    expect(await ok(service.admin.patch(path, { token: null }))).toMatchObject({ token_type: null })

    const refused = await service.admin.patch(path, { name: "Другой", token: inventToken() })

    expect(refused.body).toMatchObject({ status: 409, code: "WB_OTHER_SELLER" })
    expect(await ok(service.admin.get(path))).toMatchObject({ name: "Магазин" })
  })
})

describe("a token that cannot import", () => {
  const accountOf = ({ id }) => ok(service.admin.get(`/wb/accounts/${id}`))
  const unauthorized = { kind: "status", status: 401 } as const
  const sound = { token_problem: null, token_limitations: [] }

  it("is shown as rejected after a 401, until it works again or is replaced", async () => {
    const seller = await connect({ lines: sales(1) })
    seller.failNext("orders", unauthorized, { kind: "status", status: 403 }, unauthorized)
    const orders = { ...WEEK, kind: "orders" }
    const rejected = { token_problem: "rejected", token_limitations: [expect.stringMatching(/expired.*replaced/u)] }

    await seller.run(orders)
    await seller.run(orders)
    expect(await accountOf(seller)).toMatchObject(rejected)
    await seller.run()
    expect(await accountOf(seller)).toMatchObject(sound)

    await seller.run(orders)
    expect(await accountOf(seller)).toMatchObject(rejected)
    const token = inventToken({ sellerId: seller.sellerId })
    expect(await ok(service.admin.patch(`/wb/accounts/${seller.id}`, { token }))).toMatchObject(sound)
  })

  it("does not pass its 401 on to the token that replaced it during the import", async () => {
    const seller = await connect({ lines: sales(2) })
    const held = Promise.withResolvers<void>()
    seller.failNext("detailed", { kind: "stall", afterRows: 1, until: held.promise }, unauthorized)
    seller.failNext("list", unauthorized)
    const job = await seller.start()
    await until(() => seller.requests().length > 0)

    await ok(service.admin.patch(`/wb/accounts/${seller.id}`, { token: inventToken({ sellerId: seller.sellerId }) }))
    held.resolve()

    expect(await seller.ended(job)).toMatchObject({ error_code: "WB_UNAUTHORIZED" })
    expect(await accountOf(seller)).toMatchObject(sound)
  })

  it("says why when it is a service token that was stored earlier, and is sent nowhere", async () => {
    const seller = await connect()
    await service.sql("UPDATE wb_accounts SET token_type = 'service' WHERE id = $1", seller.id)
    const reason = expect.stringMatching(/service token.*personal or base.*X-Client-Secret/u)

    expect(await accountOf(seller)).toMatchObject({ token_problem: "service", token_limitations: [reason] })
    const { body } = await service.admin.post(`/wb/accounts/${seller.id}/imports`, WEEK)
    expect(body).toMatchObject({ code: "WB_TOKEN_UNFIT", detail: reason })
  })
})

describe("requesting an import", () => {
  it.each([
    [{ date_from: "2025-09-08", date_to: "2025-09-01" }, "date_to"],
    [{ date_from: "2023-01-01", date_to: "2023-12-31" }, "date_to"],
    [{ date_from: "2999-01-01", date_to: "2999-01-31" }, "date_from"]
  ])("refuses %o", async (period, path) => {
    const { body } = await service.admin.post(`/wb/accounts/${(await connect()).id}/imports`, period)

    expect(body).toMatchObject({ status: 422, errors: [{ path }] })
  })

  it("says what the token lacks", async () => {
    const withoutFinance = await connect({}, { categories: ["statistics"] })
    const withoutToken = (await create({})).body
    const refusal = async ({ id }) => (await service.admin.post(`/wb/accounts/${id}/imports`, WEEK)).body

    expect(await refusal(withoutFinance)).toMatchObject({
      code: "WB_TOKEN_UNFIT",
      detail: expect.stringMatching(/Finance/u)
    })
    expect(await refusal(withoutToken)).toMatchObject({
      code: "WB_TOKEN_UNFIT",
      detail: expect.stringMatching(/no token/u)
    })
  })

  it("gives simultaneous equal requests one import", async () => {
    const seller = await connect()
    seller.failNext("detailed", { kind: "throttle", retrySeconds: 3600 })

    const jobs = await Promise.all([seller.start(), seller.start(), seller.start()])

    expect(new Set(jobs.map(({ id }) => id)).size).toBe(1)
  })

  it("neither retries nor cancels one that succeeded", async () => {
    const job = await (await connect()).run()

    expect((await service.admin.post(`/wb/imports/${job.id}/retry`)).body.code).toBe("IMPORT_NOT_RETRYABLE")
    expect((await service.admin.post(`/wb/imports/${job.id}/cancel`)).body.code).toBe("IMPORT_FINISHED")
  })

  it("fails at once, with the cause, when the token cannot be decrypted", async () => {
    const seller = await connect()
    await service.sql("UPDATE wb_accounts SET token_encrypted = '\\x00' || token_encrypted WHERE id = $1", seller.id)

    expect(await seller.run()).toMatchObject({ status: "failed", attempt: 1, error_code: "WB_TOKEN_UNREADABLE" })
  })
})

it("lists imports newest first, a page at a time, and by status", async () => {
  const seller = await connect()
  seller.failNext("detailed", { kind: "status", status: 401 })
  const [failed, succeeded] = [await seller.run(), await seller.run()]
  const list = (query: string) => ok(service.admin.get(`/wb/imports?account_id=${seller.id}&kind=report&${query}`))

  const first = await list("limit=1")

  expect(first.items).toEqual([succeeded])
  expect(await list(`cursor=${first.next_cursor}`)).toEqual({ items: [failed], next_cursor: null })
  expect((await list("status=failed")).items).toEqual([failed])
})

it("lets an accountant import but not touch tokens, a viewer only read, and a stranger see nothing", async () => {
  const seller = await connect({ lines: sales(1) })
  const job = await seller.run()
  const account = `/wb/accounts/${seller.id}`
  const requests: Array<[string, string, object?]> = [
    ["GET", `${account}/reports`],
    ["GET", `/wb/imports/${job.id}`],
    ["PATCH", account, { name: "Новое имя" }],
    ["POST", `${account}/imports`, WEEK],
    ["POST", `/wb/imports/${job.id}/retry`],
    ["PATCH", account, { token: seller.token }],
    ["POST", "/wb/accounts", { legal_entity_id: seller.entityId, name: "Второй", token: inventToken() }],
    ["DELETE", account]
  ]
  const statuses = (user) => Promise.all(requests.map(async (request) => (await user.send(...request)).status))
  const stranger = await service.addUser("accountant", [(await addEntity(service.admin)).id])

  expect(await statuses(await service.addUser("accountant", [seller.entityId]))).toEqual([
    200, 200, 200, 202, 409, 403, 403, 403
  ])
  expect(await statuses(await service.addUser("viewer", [seller.entityId]))).toEqual([
    200, 200, 403, 403, 403, 403, 403, 403
  ])
  expect(await statuses(stranger)).toEqual(Array(requests.length).fill(404))
  for (const list of ["/wb/accounts", "/wb/imports"]) expect((await ok(stranger.get(list))).items).toEqual([])
})

it("audits what people do, and removes an account's data with it", async () => {
  const seller = await connect({ lines: sales(1) })
  seller.failNext("detailed", { kind: "throttle", retrySeconds: 1 }, { kind: "throttle", retrySeconds: 1 })
  const account = `/wb/accounts/${seller.id}`
  const job = await seller.start()
  await ok(service.admin.post(`/wb/imports/${job.id}/cancel`))
  expect(await seller.retry(job)).toMatchObject({ status: "succeeded" })
  await ok(service.admin.patch(account, { name: "Новое имя" }))
  await ok(service.admin.patch(account, { token: inventToken({ sellerId: seller.sellerId }) }))

  await ok(service.admin.delete(account))

  const actions = async (id: string) => (await auditOf(id)).map(({ action }) => action)
  expect(await actions(job.id)).toEqual(["WB_IMPORT_REQUEST", "WB_IMPORT_CANCEL", "WB_IMPORT_RETRY"])
  expect(await actions(seller.id)).toEqual([
    "WB_ACCOUNT_CREATE",
    "WB_ACCOUNT_UPDATE",
    "WB_TOKEN_CHANGE",
    "WB_ACCOUNT_DELETE"
  ])
  for (const table of [
    "wb_lines",
    "wb_article_days",
    "wb_article_shares",
    "wb_article_months",
    "wb_account_days",
    "wb_reports",
    "wb_imports"
  ]) {
    expect(await seller.select("1", table)).toEqual([])
  }
})
