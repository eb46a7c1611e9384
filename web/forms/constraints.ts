import { message, type Message } from "../../src/domain/language/message.ts"
import type { Wording } from "../../src/domain/language/wording.ts"
import { formTexts } from "./texts.ts"

/** A sentence that is worded when it is shown, and so follows a change of language. */
export type Saying = (wording: Wording) => string

export const saying =
  (said: Message): Saying =>
  ({ say }) =>
    say(said)

export type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement

/** What may be typed into a field with a `format`. This is looser than the API, as the forms tidy what they send. */
export const valueFormats = {
  taxId: { pattern: String.raw`\s*\d{8,14}\s*`, otherwise: message("NOT_A_TAX_ID") },
  currency: { pattern: "[A-Za-z]{3}", otherwise: message("NOT_A_CURRENCY") },
  nmId: { pattern: String.raw`\s*[1-9][\d\s]*`, otherwise: message("NOT_A_WB_NUMBER") },
  barcode: { pattern: String.raw`\s*[^\s,;]{1,64}\s*`, otherwise: message("NOT_A_BARCODE") },
  taxRate: {
    pattern: String.raw`\s*(\d{1,2}([.,]\d{1,2})?|100([.,]00?)?)\s*`,
    otherwise: message("NOT_A_PERCENTAGE", { decimals: 2 })
  },
  currencyUnits: { pattern: "[1-9][0-9]{0,5}", otherwise: message("NOT_A_POSITIVE_NUMBER", { maximum: 999_999 }) }
}
export type ValueFormat = keyof typeof valueFormats

/** Spaces cannot be seen, so in an optional field they count as nothing. */
export const patternOf = (format: ValueFormat, isRequired: boolean): string =>
  isRequired ? valueFormats[format].pattern : String.raw`\s*|${valueFormats[format].pattern}`

const missingChoice = (control: Control): keyof typeof formTexts | undefined => {
  if (control instanceof HTMLSelectElement || control.type === "radio") return "choose"
  if (control.type === "checkbox") return control.closest("[role=group]") ? "tickOne" : "tick"
  return undefined
}

const whyInvalid = (control: Control, format: ValueFormat | undefined): Message => {
  const { validity } = control
  if (validity.badInput || validity.stepMismatch) return message("NUMBER_NOT_WHOLE")
  if (validity.valueMissing) return control.type === "file" ? message("FILE_REQUIRED") : message("VALUE_REQUIRED")
  if (validity.typeMismatch) return message("NOT_AN_EMAIL")
  if (validity.patternMismatch && format !== undefined) return valueFormats[format].otherwise
  if (control instanceof HTMLInputElement) {
    if (validity.tooShort) return message("PASSWORD_TOO_SHORT", { minimum: control.minLength })
    if (validity.rangeUnderflow || validity.rangeOverflow) {
      return message("NUMBER_OUT_OF_RANGE", { minimum: control.min, maximum: control.max })
    }
  }
  return message("VALUE_NOT_ACCEPTED")
}

/** The browser checks `required`, `min` and the like, but would say what it found in its own language. */
export const brokenConstraint = (control: Control, format: ValueFormat | undefined): Saying | undefined => {
  if (!control.willValidate || control.validity.valid) return undefined
  const choice = missingChoice(control)
  return choice === undefined ? saying(whyInvalid(control, format)) : ({ translate }) => translate(formTexts)(choice)
}
