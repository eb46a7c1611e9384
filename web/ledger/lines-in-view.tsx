import { useVirtualizer } from "@tanstack/react-virtual"
import { useEffect, useEffectEvent, useMemo, type ReactNode } from "react"
import { ROW_HEIGHT, TreeLine, type LineExtras } from "./tree-line.tsx"
import type { ShownRow } from "./tree.ts"

interface Props extends LineExtras {
  /** The element that scrolls. */
  frame: HTMLElement | null
  rows: ReadonlyArray<ShownRow>
  parents: ReadonlySet<string>
  folded: ReadonlySet<string>
  marked: { readonly key: string } | undefined
  onToggle: (key: string) => void
}

const Gap = ({ height }: { height: number }): ReactNode => height > 0 && <tr aria-hidden style={{ height }} />

/** The only part of a tree that is drawn again as it scrolls. */
export const LinesInView = ({ frame, rows, parents, folded, marked, ...line }: Props): ReactNode => {
  const virtualizer = useVirtualizer({
    count: rows.length,
    getScrollElement: () => frame,
    estimateSize: () => ROW_HEIGHT,
    overscan: 12
  })
  const inView = virtualizer.getVirtualItems()

  const markedIndex = useMemo(() => rows.findIndex(({ key }) => key === marked?.key), [rows, marked])
  const canReveal = markedIndex >= 0 && frame !== null
  const revealMark = useEffectEvent(() => {
    virtualizer.scrollToIndex(markedIndex, { align: "center" })
    frame?.scrollIntoView({ block: "nearest" })
  })
  useEffect(() => {
    if (canReveal) revealMark()
  }, [marked, canReveal])

  return (
    <>
      <Gap height={inView[0]?.start ?? 0} />
      {inView
        .flatMap(({ index }) => rows[index] ?? [])
        .map((row) => (
          <TreeLine
            key={row.key}
            row={row}
            isMarked={row.key === marked?.key}
            isOpen={parents.has(row.key) ? !folded.has(row.key) : undefined}
            {...line}
          />
        ))}
      <Gap height={virtualizer.getTotalSize() - (inView.at(-1)?.end ?? 0)} />
    </>
  )
}
