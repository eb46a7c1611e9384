import type { ReactNode } from "react"
import type { WbAccount } from "../../src/domain/wb/account.ts"
import { NativeSelect } from "../forms/fields.tsx"
import { useTexts } from "../language/texts.ts"
import { wildberriesTexts } from "./texts.ts"

interface Props {
  accounts: ReadonlyArray<WbAccount>
  /** With none, the user must choose. */
  value: WbAccount | undefined
  onChange: (account: WbAccount) => void
}

export const AccountField = ({ accounts, value, onChange }: Props): ReactNode => {
  const t = useTexts(wildberriesTexts)
  return (
    <NativeSelect
      label={t("account")}
      required={value === undefined}
      data={[
        ...(value === undefined ? [{ value: "", label: t("chooseAccount") }] : []),
        ...accounts.map(({ id, name }) => ({ value: id, label: name }))
      ]}
      value={value?.id ?? ""}
      onChange={({ target }) => {
        const account = accounts.find(({ id }) => id === target.value)
        if (account !== undefined) onChange(account)
      }}
    />
  )
}
