import { Cron, Redacted, Result } from "effect"
import { IpNetwork, type NetAddress } from "effect/net"

/** A kind of value that a setting can hold. `parse` gives undefined for text that is not one. */
export interface Value<A> {
  readonly expected: string
  readonly parse: (text: string) => A | undefined
}

export const matching = (pattern: RegExp, expected: string): Value<string> => ({
  expected,
  parse: (text) => (pattern.test(text) ? text : undefined)
})

export const anyText = matching(/./u, "any text")

export const oneOf = <const Choice extends string>(...choices: ReadonlyArray<Choice>): Value<Choice> => ({
  expected: `one of ${choices.join(", ")}`,
  parse: (text) => choices.find((choice) => choice.toLowerCase() === text.toLowerCase())
})

export const flag: Value<boolean> = {
  expected: "true or false",
  parse: (text) => (/^(true|1)$/iu.test(text) ? true : /^(false|0)$/iu.test(text) ? false : undefined)
}

export const wholeNumber = (least: number, most: number): Value<number> => ({
  expected: `a whole number from ${least} to ${most}`,
  parse: (text) => (/^\d+$/u.test(text) && Number(text) >= least && Number(text) <= most ? Number(text) : undefined)
})

/** Node's timers overflow past 2^31 - 1. */
export const milliseconds = (least: number): Value<number> => wholeNumber(least, 2 ** 31 - 1)

export const factor: Value<number> = {
  expected: "a number from 0 up, such as 1 or 1.5",
  parse: (text) => (/^\d{1,6}(\.\d+)?$/u.test(text) ? Number(text) : undefined)
}

export const url = (...schemes: ReadonlyArray<string>): Value<string> => ({
  expected: `a URL that starts with ${schemes.map((scheme) => `${scheme}://`).join(" or ")}`,
  parse: (text) => (URL.canParse(text) && schemes.some((scheme) => text.startsWith(`${scheme}://`)) ? text : undefined)
})

export const secret = (value: Value<string>): Value<Redacted.Redacted> => ({
  expected: value.expected,
  parse: (text) => (value.parse(text) === undefined ? undefined : Redacted.make(text))
})

export const moscowCron: Value<Cron.Cron | "off"> = {
  expected: 'a cron expression such as "0 5 * * *", or off',
  parse: (text) => (text.toLowerCase() === "off" ? "off" : Result.getOrUndefined(Cron.parse(text, "Europe/Moscow")))
}

const network = (text: string): Result.Result<IpNetwork.IpNetwork, NetAddress.NetAddressError> =>
  text.includes("/") ? IpNetwork.fromString(text) : IpNetwork.fromString(`${text}/${text.includes(":") ? 128 : 32}`)

export const networks: Value<ReadonlyArray<IpNetwork.IpNetwork>> = {
  expected: "addresses or networks separated by commas, such as 127.0.0.1,10.0.0.0/8",
  parse: (text) => Result.getOrUndefined(Result.all(text.split(",").map((part) => network(part.trim()))))
}
