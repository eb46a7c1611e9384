import { Effect, Schedule } from "effect"
import { forgetExpiredKeys } from "../services/idempotency/keys.ts"
import { removeOrphanedObjects } from "../services/objects/unclaimed.ts"
import { forgetOldMessages } from "../services/recognition/inbox.ts"
import { releaseAbandonedImports } from "../services/wb/imports/release.ts"
import { supervised } from "./supervised.ts"

const round = Effect.all([forgetOldMessages(), forgetExpiredKeys(), releaseAbandonedImports(), removeOrphanedObjects()])

export const cleanUp = supervised("cleanUp", Effect.repeat(round, Schedule.spaced("1 minute")))
