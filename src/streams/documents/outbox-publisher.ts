import { Effect } from "effect"
import { MessageBus } from "../../layers/message-bus/message-bus.ts"
import { Settings } from "../../layers/settings/settings.ts"
import { Wakeups } from "../../layers/wakeups.ts"
import { claimDueRequests } from "../../services/documents/recognition/outbox.ts"
import { supervised } from "../supervised.ts"

const publishDue = Effect.gen(function* () {
  const bus = yield* MessageBus
  const { natsRequestSubject } = yield* Settings
  // Claiming starts a job's deadline, so jobs stay queued while the bus is down.
  if (!(yield* Effect.isSuccess(bus.check))) return
  for (const request of yield* claimDueRequests()) yield* bus.publish(natsRequestSubject, JSON.stringify(request))
})

const nextRound = Wakeups.use((wakeups) => wakeups.wait("outbox", "500 millis"))

export const outboxPublisher = supervised("outboxPublisher", Effect.forever(Effect.andThen(publishDue, nextRound)))
