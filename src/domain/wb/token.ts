import { Option, Schema } from "effect"

/** A service token is refused when it is entered, but an account may hold one from release 0.1.0. */
export const TokenType = Schema.Literals(["base", "personal", "service"])
export type TokenType = typeof TokenType.Type

export const Category = Schema.Literals(["finance", "statistics", "promotion", "analytics"])
export type Category = typeof Category.Type

export const scopeBits = { analytics: 2n, statistics: 5n, promotion: 6n, finance: 13n, readOnly: 30n } as const

export const hasScope = (scopes: bigint, scope: keyof typeof scopeBits): boolean =>
  ((scopes >> scopeBits[scope]) & 1n) === 1n

export interface TokenClaims {
  readonly sellerId: string
  readonly type: TokenType | "test"
  readonly scopes: bigint
  readonly expiresAt: Date
}

const typeByCode = { 1: "base", 2: "test", 3: "personal", 4: "service" } as const

const LAST_SECOND_OF_9999 = 253_402_300_799

const decodePayload = Schema.decodeUnknownOption(
  Schema.StringFromBase64Url.pipe(
    Schema.decodeTo(
      Schema.fromJsonString(
        Schema.Struct({
          sid: Schema.String.check(Schema.isPattern(/^[\w-]{1,100}$/u)),
          exp: Schema.Finite.check(Schema.isBetween({ minimum: 0, maximum: LAST_SECOND_OF_9999 })),
          acc: Schema.Literals([1, 2, 3, 4]),
          s: Schema.Int.check(Schema.isGreaterThanOrEqualTo(0))
        })
      )
    )
  )
)

/** What a token says of itself. Only Wildberries can check the signature. */
export const readClaims = (token: string): Option.Option<TokenClaims> =>
  Option.map(decodePayload(/^[\w-]+\.([\w-]+)\.[\w-]*$/u.exec(token)?.[1]), ({ acc, exp, s, sid }) => ({
    sellerId: sid,
    type: typeByCode[acc],
    scopes: BigInt(s),
    expiresAt: new Date(exp * 1000)
  }))

/** A token as people paste it: wrapped over lines, or with the header's prefix. */
export const tidyToken = (pasted: string): string => pasted.replace(/^\s*Bearer\s+/iu, "").replace(/\s+/gu, "")
