import { HttpApiEndpoint, HttpApiGroup, OpenApi } from "effect/http-api"
import { Attention } from "../domain/attention/attention.ts"

export const attentionApi = HttpApiGroup.make("attention")
  .add(
    HttpApiEndpoint.get("get", "/attention", { success: Attention }).annotate(
      OpenApi.Summary,
      "List what needs you, with this month's profit, the last verified result and the first steps"
    )
  )
  .annotate(OpenApi.Title, "Attention")
