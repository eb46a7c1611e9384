import { authorInWords } from "../../src/domain/access/author-name.ts"
import { useWording } from "../language/texts.ts"

export const useAuthorName = (): ((name: string) => string) => {
  const wording = useWording()
  return (name) => authorInWords(wording, name)
}
