import { Option } from "effect"
import type { HttpServerRequest } from "effect/http"
import type { Origin } from "../domain/access/actor.ts"

type Request = HttpServerRequest.HttpServerRequest

export const originOf = (request: Request): Origin => ({
  ip: Option.getOrNull(request.remoteAddress)?.replace(/^::ffff:(?=\d+\.)/u, "") ?? null,
  user_agent: request.headers["user-agent"]?.slice(0, 500) ?? null
})

/** Whether the browser reached us over TLS, which only a trusted proxy or the page's own origin can tell. */
export const isSecure = (request: Request): boolean =>
  request.protocol === "https" || (request.headers["origin"]?.startsWith("https://") ?? false)

export const baseUrlOf = (request: Request): string =>
  `${isSecure(request) ? "https" : "http"}://${request.headers["host"] ?? "localhost"}`

/**
 * Whether another site made the browser send this change. Browsers set these headers themselves; a request with
 * neither comes from a program, which nobody can trick into sending a cookie.
 */
export const isForged = ({ method, headers }: Request): boolean => {
  if (method === "GET" || method === "HEAD") return false
  const site = headers["sec-fetch-site"]
  if (site !== undefined) return site !== "same-origin" && site !== "none"
  const origin = headers["origin"]
  return origin !== undefined && URL.parse(origin)?.host !== headers["host"]
}
