import { Group, SegmentedControl, Text } from "@mantine/core"
import type { ReactNode } from "react"
import type { Language } from "../../src/domain/language/language.ts"
import { chooseLanguage, languages, useLanguage } from "../language/language.ts"
import { useTexts } from "../language/texts.ts"
import logo from "./logo.svg"
import { shellTexts } from "./texts.ts"

export const Brand = (): ReactNode => (
  <Group gap={9} wrap="nowrap">
    <img src={logo} alt="" width={26} height={26} />
    <Text fw={650} size="lg" lts="-0.01em">
      Svod
    </Text>
  </Group>
)

export const LanguageSwitch = (): ReactNode => {
  const t = useTexts(shellTexts)
  return (
    <SegmentedControl<Language>
      size="xs"
      aria-label={t("language")}
      value={useLanguage()}
      onChange={chooseLanguage}
      data={(["ru", "en"] as const).map((value) => ({ value, label: <span lang={value}>{languages[value]}</span> }))}
    />
  )
}
