import { OpenApi } from "effect/http-api"
import { Api } from "../../src/api/api.ts"

const document = OpenApi.fromApi(Api)

const codesIn = (node: unknown): Array<string> => {
  const json = JSON.stringify(node)
  const direct = [...json.matchAll(/"urn:svod:(\w+)"/gu)].map((match) => match[1]!)
  const referred = [...json.matchAll(/"#\/components\/schemas\/([^"]+)"/gu)].map((match) => match[1]!)
  return [...direct, ...referred.flatMap((name) => codesIn(document.components.schemas[name]))]
}

/** Every route of the API, as its OpenAPI document describes it. */
export const routes = Object.entries(document.paths).flatMap(([path, operations]) =>
  Object.entries(operations).map(([method, operation]) => ({
    method: method.toUpperCase(),
    path,
    pattern: new RegExp(`^${path.replaceAll(/\{\w+\}/gu, "[^/]+")}$`, "u"),
    hasParameters: operation.parameters.length > 0,
    query: operation.parameters.filter((parameter) => parameter.in === "query").map(({ name }) => name),
    headers: operation.parameters.filter((parameter) => parameter.in === "header").map(({ name }) => name),
    hasBody: operation.requestBody !== undefined,
    errors: Object.entries(operation.responses)
      .filter(([status]) => Number(status) >= 400)
      .flatMap(([status, response]) => codesIn(response).map((code) => `${status} ${code}`))
  }))
)
