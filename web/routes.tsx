import type { ComponentType } from "react"
import { createBrowserRouter, type RouteObject } from "react-router"
import { InvitationPage } from "./session/invitation-page.tsx"
import { SetupPage } from "./session/setup-page.tsx"
import { SignInPage } from "./session/sign-in-page.tsx"
import { CrashPage, NotFoundPage } from "./shell/dead-ends.tsx"
import { Shell } from "./shell/shell.tsx"
import { Loading } from "./ui/states.tsx"

/** A screen whose code is fetched when it is first opened. */
const screen = (path: string, load: () => Promise<ComponentType>, children: Array<RouteObject> = []): RouteObject => ({
  path,
  lazy: { Component: load },
  children
})

const screens: Array<RouteObject> = [
  screen("files", async () => (await import("./files/files-page.tsx")).FilesPage),
  screen("files/:id", async () => (await import("./files/file-page.tsx")).FilePage),
  screen("documents/:id", async () => (await import("./documents/document-page.tsx")).DocumentPage),
  screen("password", async () => (await import("./session/password-page.tsx")).PasswordPage),
  { path: "*", Component: NotFoundPage }
]

export const router = createBrowserRouter([
  {
    ErrorBoundary: CrashPage,
    HydrateFallback: Loading,
    children: [
      { path: "setup", Component: SetupPage },
      { path: "invite", Component: InvitationPage },
      { path: "sign-in", Component: SignInPage },
      { path: "/", Component: Shell, children: [{ ErrorBoundary: CrashPage, children: screens }] }
    ]
  }
])
