import { type FigureName, figureTable } from "../../../src/domain/wb/figures.ts"
import { useTexts } from "../../language/texts.ts"
import { figureTexts } from "../texts.ts"

/** A figure's name where it stands alone: "of which advertising" then needs its whole before it. */
export const useFigureTitle = (): ((name: FigureName) => string) => {
  const figureName = useTexts(figureTexts)
  return (name) => {
    const figure = figureTable[name]
    return "partOf" in figure ? `${figureName(figure.partOf)}, ${figureName(name)}` : figureName(name)
  }
}
