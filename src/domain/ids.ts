import { Schema } from "effect"
import { message } from "./language/message.ts"

// Ids are compared as text, so only the spelling that Svod itself prints is accepted.
export const Uuid = Schema.String.check(
  Schema.isPattern(/^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/u, {
    expected: "a UUID in lower case",
    explanation: message("NOT_AN_ID")
  })
).annotate({ format: "uuid" })

export const UserId = Uuid.pipe(Schema.brand("UserId"))
export type UserId = typeof UserId.Type

export const TokenId = Uuid.pipe(Schema.brand("TokenId"))
export type TokenId = typeof TokenId.Type

export const LegalEntityId = Uuid.pipe(Schema.brand("LegalEntityId"))
export type LegalEntityId = typeof LegalEntityId.Type

export const ConsolidationId = Uuid.pipe(Schema.brand("ConsolidationId"))
export type ConsolidationId = typeof ConsolidationId.Type

export const VersionId = Uuid.pipe(Schema.brand("VersionId"))
export type VersionId = typeof VersionId.Type

export const FileId = Uuid.pipe(Schema.brand("FileId"))
export type FileId = typeof FileId.Type

export const JobId = Uuid.pipe(Schema.brand("JobId"))
export type JobId = typeof JobId.Type

export const DocumentId = Uuid.pipe(Schema.brand("DocumentId"))
export type DocumentId = typeof DocumentId.Type

export const WbAccountId = Uuid.pipe(Schema.brand("WbAccountId"))
export type WbAccountId = typeof WbAccountId.Type

export const ImportId = Uuid.pipe(Schema.brand("ImportId"))
export type ImportId = typeof ImportId.Type
