import { readFileSync } from "node:fs"
import { resolve } from "node:path"

/** A file of the corpus, by its path in `expected.json`. A missing one fails the test. */
export const corpusPath = (file: string) => resolve(process.env["SVOD_CORPUS_DIR"]!, file)

export const corpusFile = (file: string) => readFileSync(corpusPath(file))

export const expected = JSON.parse(corpusFile("expected.json").toString())
