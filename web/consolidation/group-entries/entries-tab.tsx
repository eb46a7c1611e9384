import { Anchor, Button, Switch } from "@mantine/core"
import { IconArrowsExchange } from "@tabler/icons-react"
import type { ReactNode } from "react"
import { Link } from "react-router"
import { useTexts } from "../../language/texts.ts"
import { useQueryString } from "../../ui/address.ts"
import { DialogButton } from "../../ui/dialog.tsx"
import { LongList } from "../../ui/long-list.tsx"
import { Section } from "../../ui/page.tsx"
import { Empty, Loaded } from "../../ui/states.tsx"
import { NextStep } from "../next-step.tsx"
import { useVersion } from "../open-version.ts"
import { useShownFigures } from "../seen-figures.ts"
import { useStatements } from "../statements/queries.ts"
import { VerifiedWithout } from "../statements/verified-without.tsx"
import { AcceptAllDialog, isAcceptable } from "./accept-all.tsx"
import { EntryCard } from "./entry-card.tsx"
import { useGroupEntries, type Entries } from "./queries.ts"
import { entryTexts } from "./texts.ts"

const EntryList = ({ items }: Pick<Entries, "items">): ReactNode => {
  const t = useTexts(entryTexts)
  const [address, setAddress] = useQueryString()
  const chosen = items.find(({ id }) => id === address.get("entry"))
  const isFiltered = address.has("unreviewed")
  const listed = chosen ? [chosen] : items.filter(({ status }) => !isFiltered || status === "proposed")
  const filter = chosen ? (
    <Button variant="default" size="xs" onClick={() => setAddress({ entry: null })}>
      {t("showAll")}
    </Button>
  ) : (
    (items.length > 10 || isFiltered) && (
      <Switch
        label={t("onlyUnreviewed")}
        checked={isFiltered}
        onChange={({ target }) => setAddress({ unreviewed: target.checked ? "1" : null })}
      />
    )
  )
  return (
    <Section title={t("title")} hint={t("hint")} actions={filter}>
      <LongList items={listed} atOnce={30}>
        {(entry) => <EntryCard key={entry.id} entry={entry} />}
      </LongList>
    </Section>
  )
}

const NoEntries = (): ReactNode => {
  const t = useTexts(entryTexts)
  const toIntercompany = (
    <Anchor component={Link} to="../intercompany" size="sm">
      {t("toIntercompany")}
    </Anchor>
  )
  return (
    <Loaded query={useStatements()}>
      {(statements) =>
        statements === null ? (
          <VerifiedWithout />
        ) : (
          <Empty icon={IconArrowsExchange} title={t("empty")} hint={t("emptyHint")} action={toIntercompany} />
        )
      }
    </Loaded>
  )
}

export const EntriesTab = (): ReactNode => {
  const t = useTexts(entryTexts)
  const { canChange } = useVersion()
  const query = useGroupEntries()
  useShownFigures(query)
  return (
    <Loaded query={query}>
      {(entries) => (
        <>
          <NextStep
            entriesAction={
              canChange &&
              entries.items.some(isAcceptable) && (
                <DialogButton size="xs" dialog={(close) => <AcceptAllDialog entries={entries} onClose={close} />}>
                  {t("acceptAll")}
                </DialogButton>
              )
            }
          />
          {entries.items.length > 0 ? <EntryList items={entries.items} /> : <NoEntries />}
        </>
      )}
    </Loaded>
  )
}
