import { Button, Menu, NativeSelect } from "@mantine/core"
import { IconCheck, IconChevronDown, IconFileSpreadsheet } from "@tabler/icons-react"
import { useRef, useState, type ReactNode } from "react"
import { flushSync } from "react-dom"
import { useLocation, useNavigate } from "react-router"
import { useUser } from "../access/session/session.ts"
import { commonTexts } from "../language/common-texts.ts"
import { useLanguage } from "../language/language.ts"
import { useTexts } from "../language/texts.ts"
import { DownloadLink, useDownload } from "../ui/download-link.tsx"
import { EditConsolidationDialog } from "./consolidation-dialogs.tsx"
import { NextPeriodButton, NextPeriodItems, useNextPeriods } from "./next-period.tsx"
import { useVersion, versionPath } from "./open-version.ts"
import { PreviousDialog } from "./previous-version.tsx"
import { consolidationTexts } from "./texts.ts"
import { VerifyDialog } from "./verify-dialog.tsx"
import {
  DeleteVersionDialog,
  NewVersionDialog,
  PerimeterDialog,
  StatusDialog,
  statusChanges
} from "./version-dialogs.tsx"

/** Moves to the same tab of another version. */
const VersionSelect = (): ReactNode => {
  const t = useTexts(consolidationTexts)
  const navigate = useNavigate()
  const { version, versions } = useVersion()
  const tab = useLocation().pathname.slice(versionPath(version).length)
  return (
    <NativeSelect
      aria-label={t("version")}
      data={versions.map((each) => ({
        value: versionPath(each),
        label: t(each.is_current ? "currentVersion" : "versionNumber", { number: each.number })
      }))}
      value={versionPath(version)}
      onChange={({ target }) => void navigate(target.value + tab)}
    />
  )
}

const Changes = (): ReactNode => {
  const t = useTexts(consolidationTexts)
  const { consolidation, version, canChange } = useVersion()
  const [dialog, setDialog] = useState<ReactNode>(null)
  const nextPeriods = useNextPeriods()
  const more = useRef<HTMLButtonElement>(null)
  const close = (): void => {
    // The menu item that opened the dialog is gone, and cannot take the focus back.
    flushSync(() => setDialog(null))
    if (document.activeElement === document.body) more.current?.focus()
  }
  const changeTo = (status: keyof typeof statusChanges) => () =>
    setDialog(<StatusDialog status={status} onClose={close} />)
  const otherWorking = version.status === "DRAFT" ? "IN_REVIEW" : "DRAFT"
  return (
    <>
      <Menu position="bottom-end" withinPortal={false} withInitialFocusPlaceholder={false}>
        <Menu.Target>
          <Button ref={more} variant="default" rightSection={<IconChevronDown size={14} aria-hidden />}>
            {t("more")}
          </Button>
        </Menu.Target>
        <Menu.Dropdown>
          {canChange && <Menu.Item onClick={changeTo(otherWorking)}>{t(statusChanges[otherWorking].action)}</Menu.Item>}
          {canChange && (
            <Menu.Item onClick={() => setDialog(<PerimeterDialog onClose={close} />)}>{t("editPerimeter")}</Menu.Item>
          )}
          {canChange && (
            <Menu.Item onClick={() => setDialog(<PreviousDialog onClose={close} />)}>{t("previousVersion")}</Menu.Item>
          )}
          <Menu.Item
            onClick={() =>
              setDialog(<NewVersionDialog consolidationId={consolidation.id} from={version} onClose={close} />)
            }
          >
            {t("newVersion")}
          </Menu.Item>
          <Menu.Item
            onClick={() => setDialog(<EditConsolidationDialog consolidation={consolidation} onClose={close} />)}
          >
            {t("editConsolidation")}
          </Menu.Item>
          <NextPeriodItems {...nextPeriods} />
          {canChange && (
            <>
              <Menu.Divider />
              <Menu.Item c="red" onClick={changeTo("CANCELLED")}>
                {t("cancelVersion")}
              </Menu.Item>
              <Menu.Item c="red" onClick={() => setDialog(<DeleteVersionDialog onClose={close} />)}>
                {t("deleteVersion")}
              </Menu.Item>
            </>
          )}
        </Menu.Dropdown>
      </Menu>
      {canChange && (
        <Button
          leftSection={<IconCheck size={16} aria-hidden />}
          onClick={() => setDialog(<VerifyDialog onClose={close} />)}
        >
          {t("verify")}
        </Button>
      )}
      {version.is_current && <NextPeriodButton {...nextPeriods} />}
      {dialog}
    </>
  )
}

const Export = (): ReactNode => {
  const t = useTexts(consolidationTexts)
  const common = useTexts(commonTexts)
  const language = useLanguage()
  const { version } = useVersion()
  const path = `/consolidations/versions/${version.id}/export?lang=${language}`
  const inThousands = useDownload(`${path}&unit=thousands`)
  return (
    <Button.Group>
      <DownloadLink path={path} icon={IconFileSpreadsheet}>
        {common("exportToExcel")}
      </DownloadLink>
      <Menu position="bottom-end" withinPortal={false} withInitialFocusPlaceholder={false}>
        <Menu.Target>
          <Button variant="default" px={8} aria-label={t("otherExports")} loading={inThousands.isPending}>
            <IconChevronDown size={14} aria-hidden />
          </Button>
        </Menu.Target>
        <Menu.Dropdown>
          <Menu.Item onClick={() => inThousands.mutate()}>{t("inThousands")}</Menu.Item>
        </Menu.Dropdown>
      </Menu>
    </Button.Group>
  )
}

export const VersionActions = (): ReactNode => {
  const { canEdit } = useUser()
  const { version, versions } = useVersion()
  return (
    <>
      {versions.length > 1 && <VersionSelect />}
      {version.sees_whole_perimeter && <Export />}
      {canEdit && <Changes />}
    </>
  )
}
