import { Schema } from "effect"

export const Language = Schema.Literals(["ru", "en"])
export type Language = typeof Language.Type

export type Caption = Readonly<Record<Language, string>>
