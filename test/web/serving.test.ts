import { expect, test } from "vitest"
import { useService } from "../harness/service.ts"

const service = useService({ streams: [] })

test("every screen's address gives the page, under a strict policy with a fresh nonce", async () => {
  const nonces = new Set()
  for (const path of ["/", "/files", "/consolidations/1?account=60.01"]) {
    const response = await fetch(service.url + path)
    const policy = response.headers.get("content-security-policy")!
    const nonce = /'nonce-([^']+)'/u.exec(policy)![1]
    expect(policy).toContain("default-src 'none'")
    expect(policy).not.toMatch(/unsafe|http|data:|\*/u)
    expect(response.headers.get("cache-control")).toBe("no-store")
    expect(await response.text()).toContain(`nonce="${nonce}"`)
    nonces.add(nonce)
  }
  expect(nonces.size).toBe(3)
})

test("assets are compressed and may be kept for ever", async () => {
  const html = await (await fetch(service.url)).text()
  const response = await fetch(service.url + /src="([^"]+\.js)"/u.exec(html)![1])
  expect(response.headers.get("content-type")).toContain("javascript")
  expect(response.headers.get("cache-control")).toContain("immutable")
  expect(response.headers.get("content-encoding")).toBe("gzip")
  expect(await response.text()).toContain("import")
})

test.each(["/api", "/api/v1/nothing", "/auth/nothing", "/health/nothing", "/assets/gone.js", "/robots.txt"])(
  "%s is a 404, not the page",
  async (path) => {
    const response = await fetch(service.url + path, { headers: { accept: "text/html" } })
    expect(await response.json()).toMatchObject({ status: 404, code: "NOT_FOUND" })
  }
)
