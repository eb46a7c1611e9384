import type { ComponentType } from "react"
import { createBrowserRouter, type RouteObject } from "react-router"
import { InvitationPage } from "./access/session/invitation-page.tsx"
import { SetupPage } from "./access/session/setup-page.tsx"
import { SignInPage } from "./access/session/sign-in-page.tsx"
import type { HelpTopic } from "./help/topics.ts"
import { CrashPage, NotFoundPage } from "./shell/dead-ends.tsx"
import { Shell } from "./shell/shell.tsx"
import { Loading } from "./ui/states.tsx"

/** Every screen names its topic in the manual, where its help link leads. */
type Screen = RouteObject & { readonly handle: { readonly help: HelpTopic } }

type Load = () => Promise<ComponentType>

/** A screen whose code is fetched when it is first opened. */
const screen = (path: string, help: HelpTopic, load: Load, children: Array<Screen> = []): Screen => ({
  path,
  handle: { help },
  lazy: { Component: load },
  children
})

/** What its parent's own address shows. */
const indexScreen = (help: HelpTopic, load: Load): Screen => ({
  index: true,
  handle: { help },
  lazy: { Component: load }
})

const beforeSignIn: Array<Screen> = [
  { path: "setup", handle: { help: "setup" }, Component: SetupPage },
  { path: "invite", handle: { help: "signIn" }, Component: InvitationPage },
  { path: "sign-in", handle: { help: "signIn" }, Component: SignInPage }
]

const screens: Array<Screen> = [
  indexScreen("firstPage", async () => (await import("./attention/home-page.tsx")).HomePage),
  screen(
    "consolidations",
    "closing",
    async () => (await import("./consolidation/consolidations-page.tsx")).ConsolidationsPage
  ),
  screen(
    "consolidations/:id",
    "versions",
    async () => (await import("./consolidation/consolidation-page.tsx")).ConsolidationPage
  ),
  screen(
    "consolidations/:id/versions/:number",
    "closing",
    async () => (await import("./consolidation/version-page.tsx")).VersionPage,
    [
      indexScreen("closing", async () => (await import("./consolidation/version-page.tsx")).OpeningTab),
      screen(
        "statements",
        "statements",
        async () => (await import("./consolidation/statements/statements-tab.tsx")).StatementsTab
      ),
      screen(
        "statements/accounts",
        "accountRules",
        async () => (await import("./consolidation/account-rules/rules-page.tsx")).AccountRulesPage
      ),
      screen(
        "statements/comparison",
        "comparison",
        async () => (await import("./consolidation/comparison/comparison-page.tsx")).ComparisonPage
      ),
      screen(
        "group-entries",
        "groupEntries",
        async () => (await import("./consolidation/group-entries/entries-tab.tsx")).EntriesTab
      ),
      screen(
        "readiness",
        "readiness",
        async () => (await import("./consolidation/readiness/readiness-tab.tsx")).ReadinessTab
      ),
      screen("files", "files", async () => (await import("./consolidation/files-tab.tsx")).FilesTab),
      screen("documents", "documents", async () => (await import("./consolidation/documents-tab.tsx")).DocumentsTab),
      screen(
        "trial-balance",
        "trialBalance",
        async () => (await import("./consolidation/trial-balance/trial-balance-tab.tsx")).TrialBalanceTab
      ),
      screen(
        "intercompany",
        "intercompany",
        async () => (await import("./consolidation/intercompany/intercompany-tab.tsx")).IntercompanyTab
      ),
      screen(
        "adjustments",
        "adjustments",
        async () => (await import("./consolidation/adjustments/adjustments-tab.tsx")).AdjustmentsTab
      ),
      screen(
        "wildberries",
        "wbAgainstBooks",
        async () => (await import("./consolidation/wb-comparison/comparison-tab.tsx")).ComparisonTab
      )
    ]
  ),
  screen("files", "files", async () => (await import("./documents/files/files-page.tsx")).FilesPage),
  screen("files/:id", "files", async () => (await import("./documents/files/file-page.tsx")).FilePage),
  screen("documents/:id", "files", async () => (await import("./documents/document-page.tsx")).DocumentPage),
  screen("wildberries", "wbProfit", async () => (await import("./wb/wildberries-page.tsx")).WildberriesPage, [
    indexScreen("wbProfit", async () => (await import("./wb/profit/profit-tab.tsx")).ProfitTab),
    screen("articles", "wbArticles", async () => (await import("./wb/articles/articles-tab.tsx")).ArticlesTab),
    screen("articles/:nm_id", "wbArticles", async () => (await import("./wb/articles/article-page.tsx")).ArticlePage),
    screen("week", "wbWeek", async () => (await import("./wb/week/week-tab.tsx")).WeekTab),
    screen("reports", "wbReports", async () => (await import("./wb/reports/reports-tab.tsx")).ReportsTab),
    screen("imports", "wbImports", async () => (await import("./wb/imports/imports-tab.tsx")).ImportsTab),
    screen("costs", "wbCosts", async () => (await import("./wb/costs/costs-tab.tsx")).CostsTab),
    screen("expenses", "wbTaxAndExpenses", async () => (await import("./wb/expenses/expenses-tab.tsx")).ExpensesTab),
    screen("tax", "wbTaxAndExpenses", async () => (await import("./wb/tax/tax-tab.tsx")).TaxTab),
    screen("accounts", "wbAccounts", async () => (await import("./wb/accounts/accounts-tab.tsx")).AccountsTab)
  ]),
  screen(
    "legal-entities",
    "legalEntities",
    async () => (await import("./legal-entities/entities-page.tsx")).EntitiesPage
  ),
  screen("users", "users", async () => (await import("./access/users/users-page.tsx")).UsersPage),
  screen("users/:id/tokens", "tokens", async () => (await import("./access/users/tokens-page.tsx")).UserTokensPage),
  screen("tokens", "tokens", async () => (await import("./access/users/tokens-page.tsx")).OwnTokensPage),
  screen("audit", "audit", async () => (await import("./audit/audit-page.tsx")).AuditPage),
  screen("backups", "backups", async () => (await import("./operations/backups-page.tsx")).BackupsPage),
  screen("password", "signIn", async () => (await import("./access/session/password-page.tsx")).PasswordPage),
  { path: "*", handle: { help: "contents" }, Component: NotFoundPage }
]

export const router = createBrowserRouter([
  {
    ErrorBoundary: CrashPage,
    HydrateFallback: Loading,
    children: [
      ...beforeSignIn,
      { path: "help/*", lazy: { Component: async () => (await import("./help/help-page.tsx")).HelpPage } },
      { path: "/", Component: Shell, children: [{ ErrorBoundary: CrashPage, children: screens }] }
    ]
  }
])
