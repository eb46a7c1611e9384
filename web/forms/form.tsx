import { createContext, useLayoutEffect, useRef, useState, type ReactNode } from "react"
import { problemOf } from "../problems/problem.ts"
import { saying, type Control, type Saying } from "./constraints.ts"
import { isAbout, refusalsIn } from "./refusals.ts"

/** What a form knows of each field in it. */
export interface Field {
  readonly path: string | undefined
  readonly controls: () => ReadonlyArray<Control>
  /** What is wrong with the value, as far as can be told before it is sent. */
  readonly check: () => Saying | undefined
  readonly mark: (fault: Saying | undefined) => void
}

export const FieldsOfForm = createContext<Set<Field> | undefined>(undefined)

const inScreenOrder = (form: HTMLFormElement | null, fields: ReadonlySet<Field>): Array<Field> => {
  const owners = new Map<Element, Field>(
    [...fields].flatMap((field) => field.controls().map((control) => [control, field] as const))
  )
  return [...new Set([...(form?.elements ?? [])].flatMap((element) => owners.get(element) ?? []))]
}

/** Marks the fields that have a fault, clears the others, and leads the user to the first. Says whether there is any. */
const markFaults = (fields: ReadonlyArray<Field>, faultOf: (field: Field) => Saying | undefined): boolean => {
  const faults = fields.map((field) => ({ field, fault: faultOf(field) }))
  for (const { field, fault } of faults) field.mark(fault)
  const first = faults.find(({ fault }) => fault !== undefined)?.field
  const control = first?.controls().find(({ disabled }) => !disabled)
  control?.focus({ preventScroll: true })
  control?.scrollIntoView({ block: "center" })
  return first !== undefined
}

/** Marks the values that a failure refuses, and gives what is left of the failure. */
const markRefused = (fields: ReadonlyArray<Field>, error: unknown): unknown => {
  const refusals = refusalsIn(error)
  const byField = Map.groupBy(refusals, (refusal) =>
    fields.find(({ path }) => path !== undefined && isAbout(refusal, path))
  )
  const isAnyMarked = markFaults(fields, (field) => {
    const [first] = byField.get(field) ?? []
    return first && saying(first)
  })
  if (!isAnyMarked) return error
  const problem = problemOf(error)
  const withoutField = problem.errors?.filter((entry) => byField.get(undefined)?.includes(entry)) ?? []
  return withoutField.length === 0 ? null : { ...problem, errors: withoutField }
}

interface Props {
  /** Why the last try failed, if it did. */
  error: unknown
  onSubmit: () => void
  /** Is given the part of `error` that no field has said, for an alert. */
  children: (unsaid: unknown) => ReactNode
}

/** Marks each refused value at its field, whether the field itself, the client or the service refused it. */
export const Form = ({ error, onSubmit, children }: Props): ReactNode => {
  const form = useRef<HTMLFormElement>(null)
  const [fields] = useState(() => new Set<Field>())
  const [unsaid, setUnsaid] = useState<unknown>(null)
  useLayoutEffect(() => setUnsaid(markRefused(inScreenOrder(form.current, fields), error)), [error, fields])
  return (
    <form
      ref={form}
      noValidate
      onSubmit={(event) => {
        event.preventDefault()
        const isFaulty = markFaults(inScreenOrder(form.current, fields), (field) => field.check())
        // A control that is none of our fields still has its constraints.
        if (!isFaulty && event.currentTarget.reportValidity()) onSubmit()
      }}
    >
      <FieldsOfForm value={fields}>{children(unsaid)}</FieldsOfForm>
    </form>
  )
}
