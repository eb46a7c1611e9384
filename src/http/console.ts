import { fileURLToPath } from "node:url"
import { Effect, FileSystem, Layer } from "effect"
import {
  HttpMiddleware,
  HttpRouter,
  HttpServerError,
  HttpServerRespondable,
  HttpServerResponse,
  HttpStaticServer,
  type HttpServerRequest
} from "effect/http"
import { NotFound } from "../domain/errors.ts"

const root = fileURLToPath(new URL("../../dist/web", import.meta.url))

/** The service's own addresses, and names of files: a miss there is a 404, never the console's page. */
const notAScreen = /^\/(api|auth|health|docs|metrics)(\/|$)|\.\w+$/u

const policy = (nonce: string): string =>
  [
    "default-src 'none'",
    "script-src 'self'",
    `style-src 'self' 'nonce-${nonce}'`,
    "img-src 'self'",
    "font-src 'self'",
    "connect-src 'self'",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'none'"
  ].join("; ")

const notBuilt = new NotFound({ detail: 'The console has not been built. Run "npm run build:web".' })

const page = Effect.fnUntraced(
  function* (files: FileSystem.FileSystem, request: HttpServerRequest.HttpServerRequest) {
    if (notAScreen.test(request.url.replace(/\?.*/u, ""))) {
      return yield* new HttpServerError.HttpServerError({ reason: new HttpServerError.RouteNotFound({ request }) })
    }
    const html = yield* files.readFileString(`${root}/index.html`)
    const nonce = crypto.randomUUID()
    return HttpServerResponse.text(html.replaceAll("CSP_NONCE", nonce), {
      contentType: "text/html; charset=utf-8",
      headers: { "content-security-policy": policy(nonce) }
    })
  },
  Effect.catchReason("PlatformError", "NotFound", () => HttpServerRespondable.toResponse(notBuilt))
)

export const consoleRoutes = Layer.unwrap(
  Effect.gen(function* () {
    const files = yield* FileSystem.FileSystem
    // An asset's name holds the hash of its content.
    const asset = yield* Effect.orDie(
      HttpStaticServer.make({ root, cacheControl: "public, max-age=31536000, immutable" })
    )
    return HttpRouter.addAll([
      HttpRouter.route("GET", "/assets/*", HttpMiddleware.compression({ algorithms: ["gzip"] })(asset)),
      HttpRouter.route("GET", "/*", (request) => page(files, request))
    ])
  })
)
