import { TextInput } from "@mantine/core"
import { useDebouncedCallback } from "@mantine/hooks"
import { IconSearch } from "@tabler/icons-react"
import type { ReactNode } from "react"
import { useTexts } from "../language/texts.ts"
import { useQueryString } from "../ui/address.ts"
import { wildberriesTexts } from "./texts.ts"

/** Puts what is typed into the address as `search`, after a pause. */
export const ArticleSearch = (): ReactNode => {
  const t = useTexts(wildberriesTexts)
  const [params, setParams] = useQueryString()
  const search = useDebouncedCallback((text: string) => setParams({ search: text.trim() }), 250)
  return (
    <TextInput
      type="search"
      aria-label={t("search")}
      placeholder={t("search")}
      maxLength={200}
      w={{ base: "100%", xs: 320 }}
      leftSection={<IconSearch size={16} aria-hidden />}
      defaultValue={params.get("search") ?? ""}
      onChange={({ target }) => search(target.value)}
    />
  )
}
