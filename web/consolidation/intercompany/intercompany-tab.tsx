import { IconArrowsExchange } from "@tabler/icons-react"
import type { ReactNode } from "react"
import type { Intercompany } from "../../../src/domain/consolidation/intercompany.ts"
import { isWorking } from "../../../src/domain/consolidation/version.ts"
import { api } from "../../api/client.ts"
import { useRead } from "../../api/queries.ts"
import { useTexts } from "../../language/texts.ts"
import { useQueryString } from "../../ui/address.ts"
import { Section } from "../../ui/page.tsx"
import { Empty, Loaded } from "../../ui/states.tsx"
import { useCharts } from "../account-rules/queries.ts"
import { useVersion } from "../open-version.ts"
import { AmountsIn } from "../rates/currency-notes.tsx"
import { useShownFigures } from "../seen-figures.ts"
import { PairDialog } from "./pair-dialog.tsx"
import { pairKey } from "./pair-key.ts"
import { Pairs } from "./pairs.tsx"
import { SettlementAccountLists } from "./settlement-accounts.tsx"
import { Suggestions } from "./suggestions.tsx"
import { intercompanyTexts } from "./texts.ts"

const Debts = ({ pairs, suggestions }: Intercompany): ReactNode => {
  const t = useTexts(intercompanyTexts)
  const [params, setParams] = useQueryString()
  const opened = pairs.find((pair) => pairKey(pair) === params.get("pair"))
  const isBySection = pairs.some(({ section }) => section !== undefined)
  return (
    <>
      {pairs.length === 0 && <Empty icon={IconArrowsExchange} title={t("empty")} hint={t("emptyHint")} />}
      {pairs.length > 0 && (
        <Section title={t("debts")} hint={t(isBySection ? "bySectionHint" : "debtsHint")}>
          <Pairs pairs={pairs} />
          <AmountsIn />
        </Section>
      )}
      {suggestions.length > 0 && <Suggestions suggestions={suggestions} />}
      {opened && <PairDialog pair={opened} onClose={() => setParams({ pair: null })} />}
    </>
  )
}

export const IntercompanyTab = (): ReactNode => {
  const { version, params } = useVersion()
  const intercompany = useRead(["intercompany", params.id], api.groupFigures.intercompany({ params }))
  useShownFigures(intercompany)
  const charts = useCharts()
  return (
    <>
      <Loaded query={intercompany}>{(found) => <Debts {...found} />}</Loaded>
      {/* Today's lists say nothing about a version that is frozen. */}
      {isWorking(version.status) && charts.map((chart) => <SettlementAccountLists key={chart} chart={chart} />)}
    </>
  )
}
