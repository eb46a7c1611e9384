import type { Formats } from "../../src/domain/language/formats.ts"
import { useWording } from "./texts.ts"

export const useFormats = (): Formats => useWording().formats
