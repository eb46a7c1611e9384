import { SimpleGrid, Text } from "@mantine/core"
import { useForm } from "@mantine/form"
import { Schema, Struct } from "effect"
import { constVoid } from "effect/Function"
import { useState, type ReactNode } from "react"
import { addDays } from "../../../src/domain/calendar.ts"
import { InvalidRateTable, MAX_RATE_TABLE_BYTES } from "../../../src/domain/consolidation/rates/daily-rates.ts"
import { ownOpening, Rate, RateName, RevisedRates } from "../../../src/domain/consolidation/rates/rates.ts"
import { message } from "../../../src/domain/language/message.ts"
import { api } from "../../api/client.ts"
import { upload } from "../../api/upload.ts"
import { TextInput } from "../../forms/fields.tsx"
import { FileField } from "../../forms/file-field.tsx"
import { useTexts, useWording } from "../../language/texts.ts"
import { useFormats } from "../../language/use-formats.ts"
import { ProblemText } from "../../problems/problem-alert.tsx"
import { useRevisedChange } from "../../revisions/revised-change.ts"
import { FormDialog } from "../../ui/dialog.tsx"
import { Notice } from "../../ui/notice.tsx"
import { useVersion } from "../open-version.ts"
import { rateTexts } from "./texts.ts"
import { useQuote, useRatesSubject } from "./wording.ts"

interface Props {
  rates: RevisedRates
  onClose: () => void
}

/** Null for an empty field. A rate has no thousands marks, so a comma is the decimal one. */
const typedRate = (typed: string): string | null => typed.replaceAll(/\s/gu, "").replace(",", ".") || null

const isRate = Schema.is(Rate)

export const RatesDialog = ({ rates, onClose }: Props): ReactNode => {
  const t = useTexts(rateTexts)
  const { say } = useWording()
  const { number, day } = useFormats()
  const quote = useQuote()
  const { params, consolidation } = useVersion()
  const { currency, previous_closing } = rates
  const decimalMark = number("0.5").charAt(1)
  const shown = (rate: string | null): string => rate?.replace(".", decimalMark) ?? ""
  const form = useForm({
    initialValues: {
      units: String(rates.units),
      opening: shown(ownOpening(rates)),
      average: shown(rates.average),
      closing: shown(rates.closing)
    }
  })
  const { opening, average, closing } = form.values
  const units = Number(form.values.units)
  const payload = { units, opening: typedRate(opening), average: typedRate(average), closing: typedRate(closing) }
  const save = useRevisedChange(
    {
      subject: useRatesSubject(),
      seen: rates.is_stored ? rates : undefined,
      isSaved: (current) =>
        current.units === units &&
        RateName.literals.every((name) => current[name] === (payload[name] ?? current.previous_closing))
    },
    (headers) => api.rates.set({ headers, params: { ...params, currency }, payload }),
    onClose
  )
  const labels = {
    opening: t("onDay", { day: day(addDays(consolidation.date_from, -1)) }),
    average: t("average"),
    closing: t("onDay", { day: day(consolidation.date_to) })
  }
  return (
    <FormDialog
      title={t("ofCurrency", { currency })}
      size="xl"
      change={save}
      onSubmit={() => save.mutate()}
      onClose={onClose}
    >
      <SimpleGrid cols={{ base: 2, sm: 4 }} spacing="sm">
        <TextInput
          label={t("units", { currency })}
          required
          withAsterisk={false}
          inputMode="numeric"
          format="currencyUnits"
          {...form.getInputProps("units")}
        />
        {RateName.literals.map((name) => {
          const isCarried = name === "opening" && previous_closing !== null
          const isValid = payload[name] === null || isRate(payload[name])
          return (
            <TextInput
              key={name}
              label={labels[name]}
              required={!isCarried}
              withAsterisk={false}
              inputMode="decimal"
              autoComplete="off"
              placeholder={isCarried && units === rates.units ? shown(previous_closing) : ""}
              data-autofocus={name === (previous_closing === null ? "opening" : "average") || undefined}
              complaint={isValid ? undefined : say(message("NOT_A_RATE"))}
              {...form.getInputProps(name)}
            />
          )
        })}
      </SimpleGrid>
      <Text size="sm" c="dimmed">
        {t("typedHint", { quote: quote({ ...rates, units: units || rates.units }) })}{" "}
        {previous_closing !== null && t("carriedHint")}
      </Text>
    </FormDialog>
  )
}

const isTableFault = Schema.is(Schema.Struct(Struct.pick(InvalidRateTable.fields, ["code", "detail", "explanation"])))

export const RateTableDialog = ({ rates, onClose }: Props): ReactNode => {
  const t = useTexts(rateTexts)
  const { day } = useFormats()
  const { params, consolidation } = useVersion()
  const { currency } = rates
  const [file, setFile] = useState<File>()
  const path = `/consolidations/versions/${params.id}/rates/${currency}`
  const save = useRevisedChange(
    { subject: useRatesSubject(), seen: rates.is_stored ? rates : undefined },
    (headers) => upload(path, file ? { file } : {}, RevisedRates, constVoid, { ...headers }, "PUT"),
    onClose
  )
  const error: unknown = save.error
  const fault = isTableFault(error) ? error : undefined
  return (
    <FormDialog
      title={t("ofCurrency", { currency })}
      size="lg"
      submitLabel={t("upload")}
      change={fault ? { ...save, error: null } : save}
      onSubmit={() => save.mutate()}
      onClose={onClose}
    >
      <Text size="sm">
        {t("tableHint", { from: day(addDays(consolidation.date_from, -14)), to: day(consolidation.date_to) })}
      </Text>
      <FileField
        label={t("file")}
        description={t("fileHint")}
        accept=".xlsx,.xls,.ods,.csv,.txt,.htm,.html"
        maxBytes={MAX_RATE_TABLE_BYTES}
        file={file}
        onChange={(chosen) => {
          setFile(chosen)
          save.reset()
        }}
      />
      {fault && (
        <Notice tone="bad" title={t("nothingSaved")}>
          <ProblemText {...fault} />
        </Notice>
      )}
    </FormDialog>
  )
}
