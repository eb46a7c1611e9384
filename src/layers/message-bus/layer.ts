import { Effect, Layer } from "effect"
import { Settings } from "../settings/settings.ts"
import { makeInProcessBus } from "./in-process.ts"
import { MessageBus } from "./message-bus.ts"

export const messageBusLayer: Layer.Layer<MessageBus, never, Settings> = Layer.effect(
  MessageBus,
  Effect.gen(function* () {
    const { natsUrl } = yield* Settings
    if (natsUrl === undefined) return makeInProcessBus()
    const { makeNatsBus } = yield* Effect.promise(() => import("./nats.ts"))
    return yield* makeNatsBus(natsUrl)
  })
)
