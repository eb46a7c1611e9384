import { Stream } from "effect"

// Inside a string a quote follows a backslash, so a quote after a word character and before a colon ends a key.
const longNumber = /(?<=\w"\s*):\s*(-?[\d.]{16,}(?:[eE][+-]?\d+)?)/gu

const quote = (json: string): string => json.replace(longNumber, ':"$1"')

const MAX_HELD_BACK = 64 * 1024

/**
 * Turns numbers with more digits than a double keeps into strings, before `JSON.parse` would round them silently.
 * Text after the last comma waits for the next piece, so that no key and number are split.
 */
export const quoteLongNumbers = <E>(json: Stream.Stream<string, E>): Stream.Stream<string, E> =>
  Stream.mapAccum(
    json,
    () => "",
    (held, piece) => {
      const text = held + piece
      const lastComma = text.lastIndexOf(",")
      const cut = text.length - lastComma > MAX_HELD_BACK ? text.length : lastComma + 1
      return [text.slice(cut), [quote(text.slice(0, cut))]]
    },
    { onHalt: (held) => [quote(held)] }
  )
