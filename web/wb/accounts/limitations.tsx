import { Stack } from "@mantine/core"
import type { ReactNode } from "react"
import type { WbAccount } from "../../../src/domain/wb/account.ts"
import { useTexts } from "../../language/texts.ts"
import { Notice } from "../../ui/notice.tsx"
import { accountTexts } from "./texts.ts"

const limitationsOf = ({ token_type, token_lacks }: WbAccount): Array<keyof typeof accountTexts> => {
  if (token_type === null) return ["noToken"]
  return [
    ...(token_type === "base" ? (["baseToken"] as const) : []),
    ...token_lacks.map(({ category }) => `${category}Lacking` as const)
  ]
}

/** What the account's token cannot bring, and which figures stay unknown for it. */
export const TokenLimitations = ({ account }: { account: WbAccount }): ReactNode => {
  const t = useTexts(accountTexts)
  const limitations = limitationsOf(account)
  return (
    limitations.length > 0 && (
      <Notice tone={account.token_type === null ? "neutral" : "warning"}>
        <Stack gap={6}>
          {limitations.map((limitation) => (
            <span key={limitation}>{t(limitation)}</span>
          ))}
        </Stack>
      </Notice>
    )
  )
}
