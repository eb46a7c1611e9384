import { NavLink, type NavLinkProps } from "@mantine/core"
import { IconHelpCircle } from "@tabler/icons-react"
import { Record, Schema } from "effect"
import type { ReactNode } from "react"
import { useMatches } from "react-router"
import { useTexts } from "../language/texts.ts"
import { FRONT_PAGE } from "./manual-page.ts"
import { helpTexts } from "./texts.ts"
import { helpTopics } from "./topics.ts"

const namesTopic = Schema.is(Schema.Struct({ help: Schema.Literals(Record.keys(helpTopics)) }))

/** Leads to the topic of the innermost open route, in a new tab so that nothing typed is lost. */
export const HelpLink = (props: NavLinkProps): ReactNode => {
  const t = useTexts(helpTexts)
  const handles = useMatches().map(({ handle }) => handle)
  const topic = handles.findLast(namesTopic)?.help ?? "contents"
  return (
    <NavLink
      href={`${FRONT_PAGE}/${helpTopics[topic]}`}
      target="_blank"
      hrefLang="ru"
      title={t("newTab")}
      label={t("help")}
      leftSection={<IconHelpCircle size={18} stroke={1.7} aria-hidden />}
      fw={500}
      py={7}
      bdrs={6}
      {...props}
    />
  )
}
