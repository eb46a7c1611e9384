import type { Import } from "../../../src/domain/wb/imports/import.ts"

export const isUnfinished = ({ status }: Import): boolean => ["queued", "running", "waiting"].includes(status)

/** A wait for Wildberries can last hours, and needs no close watch. */
export const pollInterval = (imports: ReadonlyArray<Import>): number | false =>
  imports.some(isUnfinished) &&
  (imports.some(({ status }) => status === "queued" || status === "running") ? 1000 : 5000)
