import { Effect, Schedule } from "effect"
import { forgetOldMessages } from "../services/documents/recognition/inbox.ts"
import { forgetExpiredKeys } from "../services/operations/idempotency/keys.ts"
import { removeOrphanedObjects } from "../services/operations/objects/unclaimed.ts"
import { releaseAbandonedImports } from "../services/wb/imports/release.ts"
import { supervised } from "./supervised.ts"

const round = Effect.all([forgetOldMessages(), forgetExpiredKeys(), releaseAbandonedImports(), removeOrphanedObjects()])

export const cleanUp = supervised("cleanUp", Effect.repeat(round, Schedule.spaced("1 minute")))
