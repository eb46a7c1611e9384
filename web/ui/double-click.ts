const swallowRepeat = (click: MouseEvent): void => {
  if (click.detail <= 1) return removeEventListener("click", swallowRepeat, { capture: true })
  click.preventDefault()
  click.stopPropagation()
}

/** A quick answer can put another button under the pointer before the second half of a double click arrives. */
export const ignoreRestOfDoubleClick = (): void => addEventListener("click", swallowRepeat, { capture: true })
