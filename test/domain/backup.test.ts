import { expect, test } from "vitest"
import { isBackupDue, isBackupOld, outdatedBackups } from "../../src/domain/backup.ts"

const slots = { last: new Date("2026-03-10T00:00:00Z"), beforeLast: new Date("2026-03-09T00:00:00Z") }

test.each([
  ["made last night", "2026-03-10T00:00:00Z", "2026-01-01", false, false],
  ["made the night before", "2026-03-09T00:00:05Z", "2026-01-01", true, false],
  ["made two nights before", "2026-03-08T00:00:05Z", "2026-01-01", true, true],
  ["never made, installed today", undefined, "2026-03-10T09:00:00Z", false, false],
  ["never made, installed long ago", undefined, "2026-01-01", true, true]
])("a backup %s", (_, made_at, installedAt, isDue, isOld) => {
  const facts = { newest: made_at === undefined ? undefined : { made_at }, installedAt, slots }
  expect([isBackupDue(facts), isBackupOld(facts)]).toEqual([isDue, isOld])
})

test("incomplete backups never push out the whole ones, nor nightly ones that from before an upgrade", () => {
  const kinds = ["incomplete", "incomplete", "incomplete", "nightly", "nightly", "nightly", "upgrade"] as const
  const backups = kinds.map((kind, age) => ({ kind, age }))
  expect(outdatedBackups(backups, 2).map(({ age }) => age)).toEqual([2, 5])
})
