import { routes } from "./routes.ts"

export interface Reply {
  status: number
  headers: Headers
  /** Parsed JSON, or the bytes of any other content. */
  // oxlint-disable-next-line typescript/no-explicit-any -- tests assert on the wire format, not on our types
  body: any
}

/** Every error that any test meets must be a problem that OpenAPI lists for the route. */
const checkAgainstOpenApi = (method: string, path: string, reply: Reply) => {
  if (reply.status < 400) return
  if (reply.headers.get("content-type") !== "application/problem+json" || reply.body.status !== reply.status) {
    throw new Error(`${method} ${path} answered ${reply.status} without a problem body`)
  }
  const candidates = routes.filter((route) => route.method === method && route.pattern.test(path))
  const error = `${reply.status} ${reply.body.code}`
  if (candidates.length > 0 && !candidates.some((route) => route.errors.includes(error))) {
    throw new Error(`${method} ${path} answered ${error}, which OpenAPI does not list: ${reply.body.detail}`)
  }
}

/** A client of the routes under `baseUrl`. A body is sent as JSON unless it is a FormData or a Blob. */
export const apiClient = (baseUrl: string, headers: Record<string, string> = {}) => {
  const send = async (method: string, path: string, body?: unknown, extraHeaders: object = {}): Promise<Reply> => {
    const url = new URL(baseUrl + path)
    const isRaw = body === undefined || body instanceof FormData || body instanceof Blob
    const response = await fetch(url, {
      method,
      headers: { ...(!isRaw && { "content-type": "application/json" }), ...headers, ...extraHeaders },
      body: isRaw ? body : JSON.stringify(body)
    })
    const isJson = response.headers.get("content-type")?.includes("json")
    const reply = {
      status: response.status,
      headers: response.headers,
      body: isJson ? await response.json() : Buffer.from(await response.arrayBuffer())
    }
    checkAgainstOpenApi(method, url.pathname, reply)
    return reply
  }
  return {
    send,
    get: (path: string) => send("GET", path),
    post: (path: string, body?: unknown) => send("POST", path, body),
    put: (path: string, body?: unknown) => send("PUT", path, body),
    patch: (path: string, body?: unknown) => send("PATCH", path, body),
    delete: (path: string) => send("DELETE", path),
    upload: (path: string, name: string, bytes: Uint8Array | string, fields: Record<string, string> = {}) => {
      const form = new FormData()
      form.set("file", new Blob([bytes]), name)
      for (const [field, value] of Object.entries(fields)) form.set(field, value)
      return send("POST", path, form)
    }
  }
}
export type ApiClient = ReturnType<typeof apiClient>

export const tokenClient = (serviceUrl: string, token: string) =>
  apiClient(`${serviceUrl}/api/v1`, { authorization: `Bearer ${token}` })

/** The body of a request that only prepares a test, and so must succeed. */
export const ok = async (request: Promise<Reply>) => {
  const { status, body } = await request
  if (status >= 300) throw new Error(`Expected success, got ${status}: ${JSON.stringify(body)}`)
  return body
}

export const addEntity = (admin: ApiClient, details: object = {}) =>
  ok(admin.post("/legal-entities", { name: 'ООО "Ромашка"', ...details }))
