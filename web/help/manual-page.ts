import type { Language } from "../../src/domain/language/language.ts"

export interface Heading {
  readonly id: string
  readonly depth: number
  readonly text: string
}

/** One Markdown file of the manual, as the console shows it. */
export interface ManualPage {
  readonly address: string
  readonly language: Language
  readonly title: string
  readonly headings: ReadonlyArray<Heading>
  readonly html: string
}

export const FRONT_PAGE = "/help"
