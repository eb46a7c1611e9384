import type { UseMutationResult } from "@tanstack/react-query"
import { Effect, Schema } from "effect"
import { useEffect, useState, type ReactNode } from "react"
import { ChangedMeanwhile, NO_REVISION, withoutContents, type Revised } from "../../src/domain/revision.ts"
import { useChange } from "../api/queries.ts"
import { mergeEdits } from "./merge.ts"

export interface IfMatchHeaders {
  readonly "if-match": string
}

/** With nothing seen, the request may add but not overwrite. */
export const ifMatch = (seen: Revised | undefined): IfMatchHeaders => ({
  "if-match": `"${seen?.revision ?? NO_REVISION}"`
})

/** States are compared by their texts. Where one would tell the user nothing, `show` says how it differs from another. */
export type Fact = readonly [name: string, text: string, show?: (other: string) => ReadonlyArray<ReactNode>]

/** A kind of thing that can be changed, and how to put one into words. */
export interface Subject<Value> {
  readonly schema: Schema.Decoder<Value>
  readonly factsOf: (value: Value) => ReadonlyArray<Fact>
  /** What it holds, and what is therefore deleted with it. */
  readonly contentsOf?: (value: Value) => ReadonlyArray<Fact>
}

/** For what can be removed but not edited, and so never differs. */
export const unchanging = <Value>(schema: Schema.Decoder<Value>): Subject<Value> => ({ schema, factsOf: () => [] })

/** What the user had seen, if anything, and what the service holds instead. */
export interface Surprise {
  readonly seen: ReadonlyArray<Fact> | undefined
  readonly current: ReadonlyArray<Fact>
  /** The thing itself is as it was seen, and what it holds is not. */
  readonly isInContents: boolean
}

/** One try of a change: what it is tied to, and what `mutate` was given. */
export interface Try<Value, Input> {
  readonly known: Value | undefined
  readonly input: Input
}

export interface Basis<Value, Input = void> {
  readonly subject: Subject<Value>
  /** What the form was opened with or the button stands beside. Undefined for something new. */
  readonly seen: Value | undefined
  /** Where something new is to go, such as a date. Agreeing to overwrite one place is no agreement for another. */
  readonly target?: string
  readonly onStale?: (seen: Value, current: Value) => void
  /** Whether the service holds what this try sent, as it does when the answer to an earlier try was lost. */
  readonly isSaved?: (current: Value, sent: Try<Value, Input>) => boolean
}

export type RevisedChange<A, Input> = UseMutationResult<A | undefined, Error, Input> & {
  readonly surprise: Surprise | undefined
  /** The user has been shown what is in the way, and the next try will overwrite it. */
  readonly overwrites: boolean
}

interface Refused<Value> {
  readonly about: string
  readonly seen: Value | undefined
  readonly current: Value | undefined
}

const surpriseOf = <Value extends Revised>(subject: Subject<Value>, { seen, current }: Refused<Value>): Surprise => {
  const factsOf = (value: Value): Array<Fact> => [...subject.factsOf(value), ...(subject.contentsOf?.(value) ?? [])]
  const [seenOwn, currentOwn] = [seen, current].map((value) => value && withoutContents(value.revision))
  return {
    seen: seen && factsOf(seen),
    current: current === undefined ? [] : factsOf(current),
    isInContents: seenOwn !== undefined && seenOwn === currentOwn
  }
}

const Stale = Schema.Struct({ code: ChangedMeanwhile.fields.code, current: Schema.Unknown })

/** Whether a change was refused because the user had not seen what it would touch. */
export const isStale = Schema.is(Stale)

/**
 * A change that is tied to what the user saw. If that is stale, `surprise` says how, and the next try is tied to the
 * state that it shows. A change that turns out to be saved already is done, with no result.
 */
export const useRevisedChange = <Value extends Revised, A, E, Input = void>(
  { subject, seen, target = "", onStale, isSaved }: Basis<Value, Input>,
  request: (headers: IfMatchHeaders, given: Try<Value, Input>) => Effect.Effect<A, E>,
  onDone?: (result: A | undefined) => unknown
): RevisedChange<A, Input> & { readonly known: Value | undefined } => {
  const [refused, setRefused] = useState<Refused<Value>>()
  const about = `${seen?.revision} ${target}`
  const isAboutThis = refused?.about === about
  const known = isAboutThis ? refused.current : seen

  const settleRefusal = (error: E, input: Input): Effect.Effect<undefined, E> => {
    if (!isStale(error)) return Effect.fail(error)
    const current = Schema.is(subject.schema)(error.current) ? error.current : undefined
    if (current && isSaved?.(current, { known, input })) return Effect.undefined
    setRefused({ about, seen: seen && known, current })
    if (seen && known && current) onStale?.(known, current)
    return Effect.fail(error)
  }
  const change = useChange(
    (input: Input) => Effect.catch(request(ifMatch(known), { known, input }), (error) => settleRefusal(error, input)),
    (result) => {
      setRefused(undefined)
      return onDone?.(result)
    }
  )
  const reset = (): void => {
    setRefused(undefined)
    change.reset()
  }
  // What was in the way at one date says nothing about the next.
  const isBygone = refused !== undefined && refused.seen === undefined && !isAboutThis
  useEffect(() => {
    if (isBygone && !change.isPending) reset()
  })
  const surprise = refused && surpriseOf(subject, refused)
  return { ...change, reset, known, surprise, overwrites: seen === undefined && known !== undefined }
}

/** For `onStale`: the fields that the user has not touched take their present values, and the typing stays. */
export const keepTyping =
  <Value, Draft extends object>(
    form: { readonly getValues: () => Draft; readonly setValues: (values: Draft) => void },
    draftOf: (value: Value) => Draft
  ) =>
  (seen: Value, current: Value): void =>
    form.setValues(mergeEdits(draftOf(seen), form.getValues(), draftOf(current)))
