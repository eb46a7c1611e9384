import { Button, Group, NavLink } from "@mantine/core"
import { useDocumentTitle } from "@mantine/hooks"
import { Fragment, type MouseEvent, type ReactNode } from "react"
import { Link, Navigate, ScrollRestoration, useLocation, useNavigate } from "react-router"
import { pages } from "virtual:manual"
import { useTexts } from "../language/texts.ts"
import { Brand } from "../shell/brand.tsx"
import { FRONT_PAGE, type ManualPage } from "./manual-page.ts"
import { helpTexts } from "./texts.ts"
import classes from "./help-page.module.css"

const Contents = ({ open }: { open: ManualPage }): ReactNode => {
  const t = useTexts(helpTexts)
  const { hash } = useLocation()
  const listed = pages.filter((page) => page.language === "ru" || page === open)
  const sections = open.headings.filter(({ depth }) => depth > 1)
  return (
    <nav className={classes["contents"]} aria-label={t("contents")}>
      {listed.map((page) => (
        <Fragment key={page.address}>
          <NavLink
            component={Link}
            to={page.address}
            label={page.address === FRONT_PAGE ? t("about") : <span lang={page.language}>{page.title}</span>}
            aria-current={page === open ? "page" : undefined}
            fw={500}
            py={7}
            bdrs={6}
          />
          {page === open && (
            <ul lang={page.language}>
              {sections.map(({ id, depth, text }) => (
                <li key={id} data-depth={depth}>
                  <Link to={`#${id}`} aria-current={hash === `#${encodeURIComponent(id)}` ? "location" : undefined}>
                    {text}
                  </Link>
                </li>
              ))}
            </ul>
          )}
        </Fragment>
      ))}
    </nav>
  )
}

const Article = ({ page }: { page: ManualPage }): ReactNode => {
  const navigate = useNavigate()
  useDocumentTitle(page.address === FRONT_PAGE ? page.title : `${page.title} · Svod`)

  const turnPage = (event: MouseEvent): void => {
    const href = event.target instanceof Element ? event.target.closest("a")?.getAttribute("href") : undefined
    const wantsNewTab = event.ctrlKey || event.metaKey || event.shiftKey
    if (wantsNewTab || !href?.startsWith(FRONT_PAGE)) return
    event.preventDefault()
    void navigate(href)
  }

  // The HTML is made from the project's own files when the console is built. Nothing that users enter reaches it.
  return (
    <main
      className={classes["article"]}
      lang={page.language}
      onClick={turnPage}
      dangerouslySetInnerHTML={{ __html: page.html }}
    />
  )
}

/** Asks nothing of the API, so it opens before set-up, without signing in and while the database is down. */
export const HelpPage = (): ReactNode => {
  const t = useTexts(helpTexts)
  const { pathname } = useLocation()
  const page = pages.find(({ address }) => address === pathname)
  if (page === undefined) return <Navigate to={FRONT_PAGE} replace />
  return (
    <div className={classes["frame"]}>
      <header className={classes["side"]}>
        <Group justify="space-between" pl={8} pt={8} pb="lg">
          <Brand />
          <Button component="a" href="/" variant="default" size="xs">
            {t("toConsole")}
          </Button>
        </Group>
        <Contents open={page} />
      </header>
      <Article page={page} />
      {/* Every address typed into a tab has the same key, and would open where the one before was left. */}
      <ScrollRestoration getKey={(place) => place.key + place.pathname + place.hash} />
    </div>
  )
}
