import { randomBytes, randomUUID } from "node:crypto"
import { Category, scopeBits, type TokenClaims } from "../../domain/wb/token.ts"

export interface TokenOptions {
  readonly sellerId?: string
  readonly type?: TokenClaims["type"]
  readonly categories?: ReadonlyArray<Category>
  readonly readOnly?: boolean
  readonly expiresAt?: Date
}

const typeCodes = { base: 1, test: 2, personal: 3, service: 4 }
const LIFETIME_MS = 180 * 24 * 60 * 60 * 1000

const segment = (value: object): string => Buffer.from(JSON.stringify(value)).toString("base64url")

/** A token shaped like Wildberries' own. Its signature is noise, so only the simulator takes it. */
export const inventToken = ({
  sellerId = randomUUID(),
  type = "personal",
  categories = Category.literals,
  readOnly = true,
  expiresAt = new Date(Date.now() + LIFETIME_MS)
}: TokenOptions = {}): string => {
  const scopes = categories.reduce(
    (bits, name) => bits | (1n << scopeBits[name]),
    readOnly ? 1n << scopeBits.readOnly : 0n
  )
  const claims = {
    id: randomUUID(),
    sid: sellerId,
    acc: typeCodes[type],
    s: Number(scopes),
    exp: Math.floor(expiresAt.getTime() / 1000),
    t: type === "test"
  }
  return [segment({ alg: "ES256", typ: "JWT" }), segment(claims), randomBytes(64).toString("base64url")].join(".")
}
