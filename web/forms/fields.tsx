import * as Mantine from "@mantine/core"
import { useEffect, type ReactNode } from "react"
import { controlsOf, useField, type FieldProps } from "./use-field.tsx"

// Mantine's controls under their own names, as fields of a `Form`.

export type TextInputProps = Mantine.TextInputProps & FieldProps
export const TextInput = (props: TextInputProps): ReactNode => <Mantine.TextInput {...useField(props)} />

export type TextareaProps = Mantine.TextareaProps & FieldProps
export const Textarea = (props: TextareaProps): ReactNode => <Mantine.Textarea {...useField(props)} />

export type NativeSelectProps = Mantine.NativeSelectProps & FieldProps
export const NativeSelect = (props: NativeSelectProps): ReactNode => <Mantine.NativeSelect {...useField(props)} />

export type TagsInputProps = Mantine.TagsInputProps & FieldProps
export const TagsInput = (props: TagsInputProps): ReactNode => <Mantine.TagsInput {...useField(props)} />

export const RadioGroup = (props: Mantine.RadioGroupProps & FieldProps): ReactNode => (
  <Mantine.Radio.Group {...useField(props)} />
)

// The rest show an error, but do not tell a screen reader that the value is invalid.

export type PasswordInputProps = Mantine.PasswordInputProps & FieldProps
export const PasswordInput = (props: PasswordInputProps): ReactNode => {
  const field = useField(props)
  return <Mantine.PasswordInput {...field} aria-invalid={Boolean(field.error)} />
}

/** A tick that stands alone. Those of a group are Mantine's own. */
export const SingleCheckbox = (props: Mantine.CheckboxProps & FieldProps): ReactNode => {
  const field = useField(props)
  return <Mantine.Checkbox {...field} aria-invalid={Boolean(field.error)} />
}

export const CheckboxGroup = <Value extends string = string>(
  props: Mantine.CheckboxGroupProps<Value> & FieldProps
): ReactNode => {
  const field = useField(props)
  useEffect(() => {
    for (const control of controlsOf(field.id)) control.ariaInvalid = field.error ? "true" : null
  })
  return <Mantine.Checkbox.Group<Value> {...field} />
}
