import { Anchor, Table } from "@mantine/core"
import type { ReactNode } from "react"
import { Decimal } from "../../../src/domain/money.ts"
import type { AmountName } from "../../../src/domain/wb/figures.ts"
import { useTexts } from "../../language/texts.ts"
import { useFormats } from "../../language/use-formats.ts"
import { AmountCell, AmountHeading } from "../../ui/amount.tsx"
import { DataTable } from "../../ui/data-table.tsx"
import { useOpenDialog } from "../../ui/dialog-host.tsx"
import { BarCell, WaterfallBody } from "../../ui/waterfall.tsx"
import { figureTexts } from "../texts.ts"
import { type Doubts, FigureMark } from "./figure-mark.tsx"
import { useFigureTitle } from "./figure-title.ts"
import { StepDialog } from "./step-dialog.tsx"
import { type Amounts, type Step, stepsOf } from "./steps.ts"
import { profitTexts } from "./texts.ts"

/** These are only what the steps above them leave. */
const results: ReadonlySet<AmountName> = new Set(["profit", "profit_with_known_costs", "net_profit"])

interface Props extends Doubts {
  label: string
  amounts: Amounts
  /** The article whose amounts they are. */
  nmId?: string
}

/** Shares are of the first step: the seller's price where it is known, so that the discount stands beside the commission. */
export const Waterfall = ({ label, amounts, nmId, ...doubts }: Props): ReactNode => {
  const t = useTexts(profitTexts)
  const figureName = useTexts(figureTexts)
  const titleOf = useFigureTitle()
  const { share } = useFormats()
  const open = useOpenDialog()
  const steps = stepsOf(amounts)
  const spans = steps.map(({ span }) => span)
  const [whole] = steps

  const heading = ({ name, kind }: Step): ReactNode => {
    const text = kind === "refund" ? t(name === "advances" ? "advanceRefund" : "loanRefund") : figureName(name)
    if (results.has(name)) return text
    const title = titleOf(name)
    return (
      <Anchor
        component="button"
        inherit
        ta="left"
        aria-haspopup="dialog"
        onClick={() => open((close) => <StepDialog title={title} name={name} nmId={nmId} onClose={close} />)}
      >
        {text}
      </Anchor>
    )
  }
  return (
    <DataTable label={label}>
      <Table.Thead>
        <Table.Tr>
          <Table.Th colSpan={2}>{t("figure")}</Table.Th>
          <AmountHeading>{t("amount")}</AmountHeading>
          <AmountHeading visibleFrom="xs" className="figure">
            {t(whole?.name === "sales" ? "share" : "shareOfPrice")}
          </AmountHeading>
        </Table.Tr>
      </Table.Thead>
      <WaterfallBody>
        {steps.map((step) => (
          <Table.Tr key={`${step.name} ${step.kind}`} data-kind={step.kind}>
            <Table.Th scope="row">
              {heading(step)}
              <FigureMark {...doubts} figure={step.name} />
            </Table.Th>
            <BarCell span={step.kind === "part" ? undefined : step.span} among={spans} />
            <AmountCell value={step.amount} />
            <Table.Td ta="right" className="figure" data-muted visibleFrom="xs">
              {whole && new Decimal(whole.amount).greaterThan(0) && share(step.amount, whole.amount)}
            </Table.Td>
          </Table.Tr>
        ))}
      </WaterfallBody>
    </DataTable>
  )
}
