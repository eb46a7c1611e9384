/** Colour is kept for meaning, and never carries it alone. */
export const toneColors = { neutral: "gray", busy: "brand", good: "teal", warning: "yellow", bad: "red" } as const
export type Tone = keyof typeof toneColors
