import { Fieldset, SimpleGrid, Stack, Text } from "@mantine/core"
import type { UseFormReturnType } from "@mantine/form"
import { useState, type ReactNode } from "react"
import type { GroupEntry } from "../../../src/domain/consolidation/statements/group-entry.ts"
import { parseAmount } from "../../../src/domain/language/formats.ts"
import { Decimal, type Money } from "../../../src/domain/money.ts"
import { NativeSelect, TextInput, type TextInputProps } from "../../forms/fields.tsx"
import { useTexts } from "../../language/texts.ts"
import { useFormats } from "../../language/use-formats.ts"
import { AmountInput } from "../../ui/amount-input.tsx"
import { Amount } from "../../ui/amount.tsx"
import { Facts } from "../../ui/facts.tsx"
import { Notice } from "../../ui/notice.tsx"
import { useVersion } from "../open-version.ts"
import { useLineName } from "../statements/names.ts"
import { amountFromBooks, parsePercent, unsoldStock, type Draft, type Field } from "./draft.ts"
import { entryTexts } from "./texts.ts"

interface Props {
  entry: GroupEntry
  form: UseFormReturnType<Draft>
}

type Hints = NonNullable<GroupEntry["hints"]>

type PercentProps = Omit<TextInputProps, "value"> & { value?: string; most?: number }

const PercentInput = ({ most = 100, ...props }: PercentProps): ReactNode => {
  const t = useTexts(entryTexts)
  const typed = props.value ?? ""
  const isFine = typed.trim() === "" || parsePercent(typed, most) !== undefined
  const complaint = isFine ? "" : t(most === 100 ? "notAPercentage" : "notANumber")
  return (
    <TextInput
      autoComplete="off"
      inputMode="decimal"
      withAsterisk={false}
      styles={{ input: { textAlign: "right" } }}
      {...props}
      complaint={complaint}
    />
  )
}

const Pair = ({ children }: { children: ReactNode }): ReactNode => (
  <SimpleGrid cols={{ base: 1, sm: 2 }} spacing="sm">
    {children}
  </SimpleGrid>
)

/** What an empty field stands for. Once a value has been typed, the entry no longer says. */
const untyped = (entry: GroupEntry, field: Field, format: (value: string) => string): string => {
  const value = entry[field]
  return value === null || entry.typed.includes(field) || entry.needs === field ? "" : format(value)
}

const AmountField = ({ entry, form, label }: Props & { label: string }): ReactNode => {
  const t = useTexts(entryTexts)
  const { money } = useFormats()
  return (
    <AmountInput
      label={label}
      description={t("fromBooks")}
      placeholder={money(amountFromBooks(entry, form.values))}
      {...form.getInputProps("amount")}
    />
  )
}

const StockProfit = ({ entry, form, hints }: Props & { hints: Hints }): ReactNode => {
  const t = useTexts(entryTexts)
  const { money, percent } = useFormats()
  const isFirst = useVersion().version.previous_version_id === null
  const [typed, setTyped] = useState({ unsold: "", margin: "" })
  const sales: Money = parseAmount(form.values.amount) ?? amountFromBooks(entry, form.values)
  const workOut = ({ unsold, margin }: typeof typed) => {
    const [share, rate] = [parsePercent(unsold, Infinity), parsePercent(margin)]
    return share === undefined || rate === undefined ? undefined : { ...unsoldStock(sales, share, rate), rate }
  }
  const type = (next: typeof typed): void => {
    setTyped(next)
    const result = workOut(next)
    if (result) form.setFieldValue("closing_stock_profit", money(result.profit))
  }
  const stock = workOut(typed)
  return (
    <Fieldset legend={t("stock")} p="sm">
      <Stack gap="xs">
        <Text size="sm" c="dimmed">
          {t("stockHint")}
        </Text>
        <Pair>
          <PercentInput
            label={t("unsoldShare")}
            description={t("buyerStock", { amount: money(hints.buyer_stock) })}
            // What was bought in earlier periods can make it more than this period's sales.
            most={Infinity}
            required={typed.margin !== ""}
            value={typed.unsold}
            onChange={({ target }) => type({ ...typed, unsold: target.value })}
          />
          <PercentInput
            label={t("margin")}
            description={hints.seller_margin && t("sellerMargin", { margin: percent(hints.seller_margin) })}
            required={typed.unsold !== ""}
            value={typed.margin}
            onChange={({ target }) => type({ ...typed, margin: target.value })}
          />
        </Pair>
        {stock && (
          <Text size="sm" role="status">
            {t("stockWorking", { goods: money(stock.goods), margin: percent(stock.rate), profit: money(stock.profit) })}
          </Text>
        )}
        {stock && new Decimal(stock.goods).gt(hints.buyer_stock) && <Notice tone="warning">{t("aboveStock")}</Notice>}
        <Pair>
          <AmountInput
            label={t("opening_stock_profit")}
            description={t(isFirst ? "firstOpeningHint" : "openingStockHint")}
            placeholder={untyped(entry, "opening_stock_profit", money)}
            {...form.getInputProps("opening_stock_profit")}
          />
          <AmountInput
            label={t("closing_stock_profit")}
            description={t("closingStockHint")}
            placeholder={untyped(entry, "closing_stock_profit", money)}
            {...form.getInputProps("closing_stock_profit")}
          />
        </Pair>
      </Stack>
    </Fieldset>
  )
}

const SalesFields = ({ entry, form, hints }: Props & { hints: Hints }): ReactNode => {
  const t = useTexts(entryTexts)
  const lineName = useLineName()
  const { number } = useFormats()
  const options = (lines: ReadonlyArray<string>) => lines.map((value) => ({ value, label: lineName(value) }))
  const needsRate = entry.needs === "vat_rate"
  return (
    <>
      <Facts
        facts={(["seller_turnover", "buyer_turnover"] as const).map((name) => [
          t(name),
          <Amount value={hints[name]} />
        ])}
      />
      <Text size="sm" c="dimmed">
        {t("salesNote")}
      </Text>
      <Pair>
        <AmountField entry={entry} form={form} label={t("salesAmount")} />
        <PercentInput
          label={t("vat_rate")}
          description={t(needsRate ? "needs_vat_rate" : "vatFromBooks")}
          placeholder={untyped(entry, "vat_rate", number)}
          required={needsRate && form.values.amount === ""}
          {...form.getInputProps("vat_rate")}
        />
        <NativeSelect
          label={t("income_line")}
          data={options(["2110", "2340"])}
          {...form.getInputProps("income_line")}
        />
        <NativeSelect
          label={t("expense_line")}
          description={t("expenseHint")}
          data={options(["2120", "2210", "2220"])}
          {...form.getInputProps("expense_line")}
        />
      </Pair>
      <StockProfit entry={entry} form={form} hints={hints} />
    </>
  )
}

const InvestmentFields = ({ entry, form }: Props): ReactNode => {
  const t = useTexts(entryTexts)
  const { money, number } = useFormats()
  return (
    <>
      <Pair>
        <AmountField entry={entry} form={form} label={t("cost")} />
        <PercentInput
          label={t("share")}
          description={t(entry.needs === "share" ? "needs_share" : "shareHint")}
          placeholder={untyped(entry, "share", number)}
          required={entry.needs === "share"}
          {...form.getInputProps("share")}
        />
      </Pair>
      <AmountInput
        label={t("net_assets_at_entry")}
        description={t("netAssetsHint")}
        placeholder={untyped(entry, "net_assets_at_entry", money)}
        {...form.getInputProps("net_assets_at_entry")}
      />
    </>
  )
}

export const EntryFields = ({ entry, form }: Props): ReactNode => {
  const t = useTexts(entryTexts)
  if (entry.hints !== null) return <SalesFields entry={entry} form={form} hints={entry.hints} />
  if (entry.kind === "investment") return <InvestmentFields entry={entry} form={form} />
  return <AmountField entry={entry} form={form} label={t("amount")} />
}
