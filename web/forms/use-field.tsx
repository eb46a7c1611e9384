import { use, useId, useLayoutEffect, useState, type ReactNode } from "react"
import { useWording } from "../language/texts.ts"
import { brokenConstraint, patternOf, type Control, type ValueFormat, type Saying } from "./constraints.ts"
import { FieldsOfForm, type Field } from "./form.tsx"

export interface FieldProps {
  /** Where the value stands in the request, such as `items.0.unit_cost`. By default, its path in `getInputProps`. */
  path?: string | undefined
  /** What is wrong with the present value. It stops the form, and is said when the user tries to send it. */
  complaint?: string | undefined
  format?: ValueFormat
}

interface ControlProps {
  "data-path"?: string
  value?: unknown
  checked?: boolean | undefined
  required?: boolean | undefined
  error?: ReactNode
}

interface Marks {
  id: string
  error: ReactNode
  pattern?: string
}

/** The control with this id, or those in the group that has it. */
export const controlsOf = (id: string): Array<Control> => {
  const self = `#${CSS.escape(id)}`
  return [...document.querySelectorAll<Control>(`:is(input, select, textarea):is(${self}, ${self} *)`)]
}

/** Makes a control a field of the `Form` around it, and gives the control's props. A mark lasts until an edit. */
export const useField = <Props extends FieldProps & ControlProps>(
  given: Props
): Omit<Props, keyof FieldProps> & Marks => {
  const { path = given["data-path"], complaint, format, ...props } = given
  const id = useId()
  const wording = useWording()
  const fields = use(FieldsOfForm)

  // Another field can settle this one's fault, which then shows in `complaint` or `required`.
  const state = JSON.stringify([given.value, given.checked, given.required, complaint])
  const [marked, setMarked] = useState<{ fault: Saying; state: string }>()
  if (marked !== undefined && marked.state !== state) setMarked(undefined)

  useLayoutEffect(() => {
    const field: Field = {
      path,
      controls: () => controlsOf(id),
      check: () =>
        complaint
          ? () => complaint
          : controlsOf(id)
              .map((control) => brokenConstraint(control, format))
              .find((fault) => fault !== undefined),
      mark: (fault) => setMarked(fault && { fault, state })
    }
    fields?.add(field)
    return () => void fields?.delete(field)
  })

  // An alert, because after Enter the focus is in the field already and nothing else would read the sentence out.
  const error = marked ? <span role="alert">{marked.fault(wording)}</span> : given.error
  return { ...props, id, error, ...(format && { pattern: patternOf(format, given.required === true) }) }
}
