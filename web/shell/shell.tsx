import { AppShell, Box, Burger, Group } from "@mantine/core"
import { useMediaQuery } from "@mantine/hooks"
import { useState, type ReactNode } from "react"
import { Navigate, Outlet, ScrollRestoration, useLocation } from "react-router"
import { SignedInUser, useSession } from "../access/session/session.ts"
import { HelpLink } from "../help/help-link.tsx"
import { useTexts } from "../language/texts.ts"
import { Alarms } from "../operations/alarms.tsx"
import { DialogHost } from "../ui/dialog-host.tsx"
import { useLastFound } from "../ui/last-found.ts"
import { useHasOpenForm } from "../ui/open-forms.ts"
import { Loaded } from "../ui/states.tsx"
import { Brand } from "./brand.tsx"
import { Navigation } from "./navigation.tsx"
import { shellTexts } from "./texts.ts"
import { Updating } from "./updating.tsx"
import { UserPanel } from "./user-panel.tsx"

const Frame = (): ReactNode => {
  const t = useTexts(shellTexts)
  const isWide = useMediaQuery("(min-width: 62em)", true, { getInitialValueInEffect: false })
  // The menu of a narrow screen belongs to the page that it was opened on, and so closes with any move.
  const { key } = useLocation()
  const [menuPage, setMenuPage] = useState<string>()
  const isMenuOpen = menuPage === key
  return (
    <AppShell
      header={{ height: 52, collapsed: isWide }}
      navbar={{ width: 216, breakpoint: "md", collapsed: { mobile: !isMenuOpen } }}
      padding={{ base: "sm", md: "lg" }}
      transitionDuration={0}
    >
      <a href="#content" className="skip-link">
        {t("skip")}
      </a>
      <AppShell.Header hiddenFrom="md">
        <Group h="100%" px="sm" justify="space-between">
          <Brand />
          <Burger
            size="sm"
            aria-label={t("menu")}
            aria-expanded={isMenuOpen}
            opened={isMenuOpen}
            onClick={() => setMenuPage(isMenuOpen ? undefined : key)}
          />
        </Group>
      </AppShell.Header>
      <AppShell.Navbar p="sm" aria-label={t("menu")} inert={!isWide && !isMenuOpen}>
        <Box visibleFrom="md" px={8} pt={8} pb="lg">
          <Brand />
        </Box>
        <AppShell.Section grow>
          <Navigation />
        </AppShell.Section>
        <HelpLink mb="sm" />
        <UserPanel />
      </AppShell.Navbar>
      <AppShell.Main id="content">
        <Updating />
        <Alarms />
        <DialogHost>
          <Outlet />
        </DialogHost>
      </AppShell.Main>
      <ScrollRestoration />
    </AppShell>
  )
}

/**
 * Everything that needs a signed-in user. Anyone else is sent to sign in, and brought back afterwards. A session that
 * ends under an open form waits for the form to close, so that the typing can be saved after signing in elsewhere.
 */
export const Shell = (): ReactNode => {
  const { pathname, search } = useLocation()
  const session = useSession()
  const signedIn = session.data?.user ?? undefined
  const lastSignedIn = useLastFound(signedIn)
  const user = useHasOpenForm() ? lastSignedIn : signedIn
  return (
    <Loaded query={session}>
      {({ needs_setup }) =>
        user === undefined ? (
          <Navigate to={needs_setup ? "/setup" : "/sign-in"} state={pathname + search} replace />
        ) : (
          <SignedInUser value={user}>
            <Frame />
          </SignedInUser>
        )
      }
    </Loaded>
  )
}
