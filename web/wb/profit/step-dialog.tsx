import { Anchor, Button, Group, Progress, Stack, Table, Text } from "@mantine/core"
import { IconArrowLeft } from "@tabler/icons-react"
import { Schema } from "effect"
import { useState, type ReactNode } from "react"
import { type AmountName, partsOf } from "../../../src/domain/wb/figures.ts"
import { type Charge, ChargeFigure } from "../../../src/domain/wb/profit/charges.ts"
import { SharedCost } from "../../../src/domain/wb/profit/unshared.ts"
import { allPages, api } from "../../api/client.ts"
import { useRead } from "../../api/queries.ts"
import { commonTexts } from "../../language/common-texts.ts"
import { useTexts } from "../../language/texts.ts"
import { useFormats } from "../../language/use-formats.ts"
import { AmountCell, AmountHeading } from "../../ui/amount.tsx"
import { DataTable } from "../../ui/data-table.tsx"
import { Dialog } from "../../ui/dialog.tsx"
import { Loaded } from "../../ui/states.tsx"
import { CountCell } from "../count-cell.tsx"
import { DownloadButton } from "../download-button.tsx"
import { ExpenseCategories } from "../expenses/categories.tsx"
import { useScope } from "../scope.ts"
import { wildberriesTexts } from "../texts.ts"
import { LineTable } from "./line-table.tsx"
import { profitTexts, stepTexts } from "./texts.ts"
import { Go } from "./warnings.tsx"

const hasReasons = (name: AmountName): boolean =>
  Schema.is(ChargeFigure)(name) || partsOf("deductions").some((part) => part === name)

/** Compensations that come as deductions are in their own step. */
const isIn = (name: AmountName, { figure, part }: Charge): boolean =>
  part === name || (figure === name && part !== "deducted_compensations")

const Reasons = ({ name, onChoose }: { name: AmountName; onChoose: (reason: string) => void }): ReactNode => {
  const t = useTexts(stepTexts)
  const profit = useTexts(profitTexts)
  const { range } = useScope()
  const charges = useRead(
    ["wb-charges", range],
    allPages((page) => api.profit.charges({ query: { ...range, ...page } }))
  )
  return (
    <Loaded query={charges}>
      {(all) => {
        const own = all.filter((charge) => isIn(name, charge))
        const largest = Math.abs(Number(own[0]?.amount)) || 1
        return (
          <DataTable label={t("reasons")}>
            <Table.Thead>
              <Table.Tr>
                <Table.Th>{t("reason")}</Table.Th>
                <Table.Td w="22%" bg="gray.0" visibleFrom="sm" />
                <AmountHeading>{t("lines")}</AmountHeading>
                <AmountHeading>{profit("amount")}</AmountHeading>
              </Table.Tr>
            </Table.Thead>
            <Table.Tbody>
              {own.map(({ reason, part, lines, amount }) => (
                <Table.Tr key={reason}>
                  <Table.Th scope="row" style={{ overflowWrap: "anywhere" }}>
                    <Anchor component="button" inherit ta="left" onClick={() => onChoose(reason)}>
                      {reason || t("noReason")}
                    </Anchor>
                    {(part === "advances" || part === "loan_principal") && (
                      <Text size="xs" c="dimmed">
                        {profit(part === "advances" ? "advanceRefund" : "loanRefund")}
                      </Text>
                    )}
                  </Table.Th>
                  <Table.Td visibleFrom="sm">
                    <Progress color="orange.4" value={(100 * Math.abs(Number(amount))) / largest} aria-hidden />
                  </Table.Td>
                  <CountCell value={lines} />
                  <AmountCell value={amount} />
                </Table.Tr>
              ))}
            </Table.Tbody>
          </DataTable>
        )
      }}
    </Loaded>
  )
}

interface StepProps {
  name: AmountName
  /** Narrows it to one article. */
  nmId: string | undefined
}

const FromReports = ({ name, nmId }: StepProps): ReactNode => {
  const t = useTexts(stepTexts)
  const common = useTexts(commonTexts)
  const { linkTo, range } = useScope()
  const [reason, setReason] = useState<string>()
  const choice = { ...range, figure: name, ...(nmId && { nm_id: nmId }), ...(reason !== undefined && { reason }) }
  const isShare = nmId !== undefined && (Schema.is(SharedCost)(name) || name === "deductions" || name === "payout")
  return (
    <>
      <Group gap="xs">
        {reason !== undefined && (
          <Button
            variant="default"
            size="xs"
            leftSection={<IconArrowLeft size={14} aria-hidden />}
            autoFocus
            onClick={() => setReason(undefined)}
          >
            {t("allReasons")}
          </Button>
        )}
        <Text size="sm" flex="1 1 auto" miw={0}>
          {reason}
          {(name === "cost_of_goods" || name === "spent_advances") && t(name)}
          {isShare && t("shared")}
        </Text>
        {nmId === undefined && reason === undefined && (
          <Go to={linkTo("articles", { sort: name })}>{t("byArticle")}</Go>
        )}
        <DownloadButton path="/financial-report/lines/export" query={choice}>
          {common("exportToExcel")}
        </DownloadButton>
      </Group>
      {hasReasons(name) && nmId === undefined && reason === undefined ? (
        <Reasons name={name} onChoose={setReason} />
      ) : (
        <LineTable choice={choice} />
      )}
    </>
  )
}

const Sources = ({ name, nmId }: StepProps): ReactNode => {
  const t = useTexts(stepTexts)
  const shared = useTexts(wildberriesTexts)
  const { linkTo, range } = useScope()
  const explained = (text: string, to: string, label: string): ReactNode => (
    <Group justify="space-between" gap="xs">
      <Text size="sm">{text}</Text>
      <Go to={to}>{label}</Go>
    </Group>
  )
  if (name === "expenses") return <ExpenseCategories range={{ ...range, ...(nmId && { nm_id: nmId }) }} />
  if (name === "vat" || name === "tax") return explained(t("taxes"), linkTo("tax"), shared("tax"))
  if (name === "prepaid_advertising") return explained(t(name), linkTo("articles", { sort: name }), t("byArticle"))
  return <FromReports name={name} nmId={nmId} />
}

/** What a step from sales to profit was for: its reasons and their lines, or whatever else it comes from. */
export const StepDialog = ({
  title,
  onClose,
  ...step
}: StepProps & { title: string; onClose: () => void }): ReactNode => {
  const { days } = useFormats()
  const { period } = useScope()
  return (
    <Dialog title={`${title}, ${days(period.from, period.to)}`} size={920} onClose={onClose}>
      <Stack gap="sm">
        <Sources {...step} />
      </Stack>
    </Dialog>
  )
}
