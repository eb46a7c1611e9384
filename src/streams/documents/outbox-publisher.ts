import { Effect } from "effect"
import { MessageBus } from "../../layers/message-bus/message-bus.ts"
import { pollSchedule } from "../../layers/schedules.ts"
import { Settings } from "../../layers/settings/settings.ts"
import { claimDueRequests } from "../../services/documents/recognition/outbox.ts"
import { supervised } from "../supervised.ts"

const POLL_MS = 500

const publishDue = Effect.gen(function* () {
  const bus = yield* MessageBus
  const { natsRequestSubject } = yield* Settings
  // Claiming starts a job's deadline, so jobs stay queued while the bus is down.
  if (!(yield* Effect.isSuccess(bus.check))) return
  for (const request of yield* claimDueRequests()) yield* bus.publish(natsRequestSubject, JSON.stringify(request))
})

const publish = publishDue.pipe(
  Effect.map(() => POLL_MS),
  Effect.repeat(pollSchedule("outbox"))
)

export const outboxPublisher = supervised("outboxPublisher", publish)
