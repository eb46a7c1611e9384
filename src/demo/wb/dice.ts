/** A number in [0, 1) that depends only on its arguments, so that any line can be made without the ones before it. */
export const roll = (...keys: ReadonlyArray<number>): number => {
  let state = 0x9e3779b9
  for (const key of keys) {
    state = Math.imul(state ^ key, 0x85ebca6b)
    state = Math.imul(state ^ (state >>> 13), 0xc2b2ae35)
    state ^= state >>> 16
  }
  return (state >>> 0) / 2 ** 32
}

export const pick = <A>(items: ReadonlyArray<A>, chance: number): A => {
  const item = items[Math.floor(chance * items.length)]
  if (item === undefined) throw new RangeError("There is nothing to pick from")
  return item
}

export const dayNumber = (day: string): number => Date.parse(day) / 86_400_000
