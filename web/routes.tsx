import type { ComponentType } from "react"
import { createBrowserRouter, Navigate, type RouteObject } from "react-router"
import { InvitationPage } from "./access/session/invitation-page.tsx"
import { SetupPage } from "./access/session/setup-page.tsx"
import { SignInPage } from "./access/session/sign-in-page.tsx"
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
  { index: true, element: <Navigate to="/consolidations" replace /> },
  screen("consolidations", async () => (await import("./consolidation/consolidations-page.tsx")).ConsolidationsPage),
  screen("consolidations/:id", async () => (await import("./consolidation/consolidation-page.tsx")).ConsolidationPage),
  screen(
    "consolidations/:id/versions/:number",
    async () => (await import("./consolidation/version-page.tsx")).VersionPage,
    [
      { index: true, lazy: { Component: async () => (await import("./consolidation/version-page.tsx")).OpeningTab } },
      screen("statements", async () => (await import("./consolidation/statements/statements-tab.tsx")).StatementsTab),
      screen(
        "statements/accounts",
        async () => (await import("./consolidation/account-rules/rules-page.tsx")).AccountRulesPage
      ),
      screen(
        "statements/comparison",
        async () => (await import("./consolidation/comparison/comparison-page.tsx")).ComparisonPage
      ),
      screen("group-entries", async () => (await import("./consolidation/group-entries/entries-tab.tsx")).EntriesTab),
      screen("readiness", async () => (await import("./consolidation/readiness/readiness-tab.tsx")).ReadinessTab),
      screen("files", async () => (await import("./consolidation/files-tab.tsx")).FilesTab),
      screen("documents", async () => (await import("./consolidation/documents-tab.tsx")).DocumentsTab),
      screen(
        "trial-balance",
        async () => (await import("./consolidation/trial-balance/trial-balance-tab.tsx")).TrialBalanceTab
      ),
      screen(
        "intercompany",
        async () => (await import("./consolidation/intercompany/intercompany-tab.tsx")).IntercompanyTab
      ),
      screen(
        "adjustments",
        async () => (await import("./consolidation/adjustments/adjustments-tab.tsx")).AdjustmentsTab
      ),
      screen(
        "wildberries",
        async () => (await import("./consolidation/wb-comparison/comparison-tab.tsx")).ComparisonTab
      )
    ]
  ),
  screen("files", async () => (await import("./documents/files/files-page.tsx")).FilesPage),
  screen("files/:id", async () => (await import("./documents/files/file-page.tsx")).FilePage),
  screen("documents/:id", async () => (await import("./documents/document-page.tsx")).DocumentPage),
  screen("wildberries", async () => (await import("./wb/wildberries-page.tsx")).WildberriesPage, [
    { index: true, lazy: { Component: async () => (await import("./wb/profit/profit-tab.tsx")).ProfitTab } },
    screen("articles", async () => (await import("./wb/articles/articles-tab.tsx")).ArticlesTab),
    screen("articles/:nm_id", async () => (await import("./wb/articles/article-page.tsx")).ArticlePage),
    screen("week", async () => (await import("./wb/week/week-tab.tsx")).WeekTab),
    screen("reports", async () => (await import("./wb/reports/reports-tab.tsx")).ReportsTab),
    screen("imports", async () => (await import("./wb/imports/imports-tab.tsx")).ImportsTab),
    screen("costs", async () => (await import("./wb/costs/costs-tab.tsx")).CostsTab),
    screen("expenses", async () => (await import("./wb/expenses/expenses-tab.tsx")).ExpensesTab),
    screen("tax", async () => (await import("./wb/tax/tax-tab.tsx")).TaxTab),
    screen("accounts", async () => (await import("./wb/accounts/accounts-tab.tsx")).AccountsTab)
  ]),
  screen("legal-entities", async () => (await import("./legal-entities/entities-page.tsx")).EntitiesPage),
  screen("users", async () => (await import("./access/users/users-page.tsx")).UsersPage),
  screen("users/:id/tokens", async () => (await import("./access/users/tokens-page.tsx")).UserTokensPage),
  screen("tokens", async () => (await import("./access/users/tokens-page.tsx")).OwnTokensPage),
  screen("audit", async () => (await import("./audit/audit-page.tsx")).AuditPage),
  screen("backups", async () => (await import("./operations/backups-page.tsx")).BackupsPage),
  screen("password", async () => (await import("./access/session/password-page.tsx")).PasswordPage),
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
