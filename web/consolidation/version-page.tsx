import type { ReactNode } from "react"
import { Navigate, Outlet, useLocation, useParams } from "react-router"
import { datesOfPeriod } from "../../src/domain/ledger/period.ts"
import { VerifiedNames } from "../api/legal-entities.ts"
import { useTexts } from "../language/texts.ts"
import { useFormats } from "../language/use-formats.ts"
import { LedgerStatus } from "../ledger/statuses.tsx"
import { ProblemAlert } from "../problems/problem-alert.tsx"
import { NotFoundPage } from "../shell/dead-ends.tsx"
import { DialogHost } from "../ui/dialog-host.tsx"
import { useLastFound } from "../ui/last-found.ts"
import { LinkTabs } from "../ui/link-tabs.tsx"
import { Notice } from "../ui/notice.tsx"
import { Page } from "../ui/page.tsx"
import { Loaded } from "../ui/states.tsx"
import { OthersLock, OwnLock } from "./edit-lock.tsx"
import { OpenVersion, useOpenConsolidation, useVersion, versionPath, type OpenConsolidation } from "./open-version.ts"
import { PreviousVersion } from "./previous-version.tsx"
import { SeenFigures, useSeenFigures } from "./seen-figures.ts"
import { consolidationTexts } from "./texts.ts"
import { VersionActions } from "./version-actions.tsx"

const tabs = [
  { path: "/statements", name: "statements", needsWholePerimeter: true },
  { path: "/group-entries", name: "entries", needsWholePerimeter: true },
  { path: "/readiness", name: "readiness", needsWholePerimeter: true },
  { path: "/files", name: "files", needsWholePerimeter: false },
  { path: "/documents", name: "documents", needsWholePerimeter: false },
  { path: "/trial-balance", name: "trialBalance", needsWholePerimeter: true },
  { path: "/intercompany", name: "intercompany", needsWholePerimeter: true },
  { path: "/adjustments", name: "adjustments", needsWholePerimeter: true },
  { path: "/wildberries", name: "reconciliation", needsWholePerimeter: true }
] as const

/** A version opens on its statements, or on what it lacks while it has no documents to make them from. */
export const OpeningTab = (): ReactNode => (
  <Navigate to={useVersion().version.document_ids.length > 0 ? "statements" : "readiness"} replace />
)

const VersionScreen = (): ReactNode => {
  const t = useTexts(consolidationTexts)
  const { days, time } = useFormats()
  const { pathname } = useLocation()
  const { consolidation, version } = useVersion()
  const { from, to } = datesOfPeriod(consolidation)
  const name = version.verified_names?.consolidation ?? consolidation.name
  const facts = [
    t("versionNumber", { number: version.number }),
    days(from, to),
    version.sees_whole_perimeter && t("entityCount", { count: version.legal_entity_ids.length }),
    version.verified_at && t("verifiedAt", { time: time(version.verified_at) }),
    name !== consolidation.name && t("renamedSince")
  ]
  const links = tabs
    .filter(({ needsWholePerimeter }) => version.sees_whole_perimeter || !needsWholePerimeter)
    .map(({ path, name }) => ({ to: versionPath(version) + path, label: t(name), hasPages: true }))
  const isOpenToUser = version.sees_whole_perimeter || links.some((link) => link.to === pathname)

  return (
    <Page
      title={name}
      status={<LedgerStatus status={version.status} />}
      subtitle={
        <>
          {facts.filter(Boolean).join(" · ")}
          <PreviousVersion />
          <OwnLock />
        </>
      }
      parents={[{ to: "/consolidations", label: t("consolidations") }]}
      actions={<VersionActions />}
    >
      <OthersLock />
      {!version.sees_whole_perimeter && <Notice tone="neutral">{t("partial")}</Notice>}
      <LinkTabs tabs={links} />
      <VerifiedNames value={version.verified_names?.legal_entities}>
        {isOpenToUser ? <Outlet /> : <Navigate to="files" replace />}
      </VerifiedNames>
    </Page>
  )
}

/** A version that a colleague deletes stays on the screen under a notice, and so does a form that is open over it. */
const NumberedVersion = ({ open, number }: { open: OpenConsolidation; number: string | undefined }): ReactNode => {
  const found = open.versions.find((each) => String(each.number) === number)
  const version = useLastFound(found)
  const seenFigures = useSeenFigures()
  if (version === undefined) return <NotFoundPage />
  return (
    <OpenVersion value={{ ...open, version }}>
      <SeenFigures value={seenFigures}>
        <DialogHost>
          {found === undefined && <ProblemAlert error={{ code: "NOT_FOUND", detail: "" }} />}
          <VersionScreen />
        </DialogHost>
      </SeenFigures>
    </OpenVersion>
  )
}

export const VersionPage = (): ReactNode => {
  const { number } = useParams()
  return (
    <Loaded query={useOpenConsolidation()} holdsForms>
      {(open) => <NumberedVersion key={`${open.consolidation.id} ${number}`} open={open} number={number} />}
    </Loaded>
  )
}
