import { HttpApiBuilder } from "effect/http-api"
import { Api } from "../../api/api.ts"
import { getAttention } from "../../services/attention/read.ts"

export const attentionHandlers = HttpApiBuilder.group(Api, "attention", (handlers) =>
  handlers.handle("get", () => getAttention())
)
