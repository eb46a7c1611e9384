// Each function here is sent to the browser as text, and so can use nothing outside itself.

/** The console's own router and cache, taken from the properties of the components that provide them. */
export const findConsole = () => {
  const root = document.getElementById("root")!
  const key = Object.keys(root).find((name) => name.startsWith("__reactContainer"))
  const provided = (name: string, fiber) =>
    fiber && (fiber.memoizedProps?.[name] ?? provided(name, fiber.child) ?? provided(name, fiber.sibling))
  const react = key && root[key].stateNode
  const [router, cache] = [provided("router", react?.current), provided("client", react?.current)]
  if (!router || !cache) return undefined
  // A failed request is still repeated, but without the seconds of waiting.
  const defaults = cache.getDefaultOptions()
  cache.setDefaultOptions({ ...defaults, queries: { ...defaults.queries, retryDelay: 0 } })
  return { react, router, cache, pressed: new WeakSet<Element>(), pressedKinds: new Set<string>() }
}
type Console = NonNullable<ReturnType<typeof findConsole>>

export const routesOf = ({ router }: Console) => {
  const plain = ({ id, path, index, children }) => ({ id, path, index, children: children?.map(plain) })
  return router.routes.map(plain)
}

/** Unfolds all that is folded, and ends once nothing has been loading or rendering for three frames. False if that never comes. */
export const settle = async ({ react, router, cache }: Console) => {
  const deadline = performance.now() + 60_000
  const afterQueuedWork = (resolve: () => void) => {
    const { port1, port2 } = new MessageChannel()
    port1.addEventListener("message", () => setTimeout(resolve))
    port1.start()
    port2.postMessage(null)
  }
  for (let quietFrames = 0; quietFrames < 3;) {
    if (performance.now() > deadline) return false
    const folded = document.querySelectorAll("details:not([open])")
    for (const details of folded) details.setAttribute("open", "")
    await new Promise(requestAnimationFrame)
    // React queues its effects as messages, and the cache its notices as timers. On a busy machine frames overtake both.
    await new Promise<void>(afterQueuedWork)
    const isMoving = !router.state.initialized || router.state.navigation.state !== "idle" || react.pendingLanes !== 0
    const isAsking = cache.isFetching() + cache.isMutating() > 0
    const isWaiting = document.querySelector("[aria-busy=true], [data-loading]") !== null
    quietFrames = folded.length > 0 || isMoving || isAsking || isWaiting ? 0 : quietFrames + 1
  }
  return true
}

/** What the screen itself says, without the navigation that all screens share. */
export const readScreen = () => {
  const copy = document.body.cloneNode(true) as HTMLElement
  for (const shared of copy.querySelectorAll("style, .mantine-AppShell-navbar")) shared.remove()
  return copy.textContent.replaceAll(/\s+/gu, " ")
}

/** Every text that a user can meet, whether or not it is in view. */
export const readTexts = () => {
  const texts = [{ text: document.title, isVerbatim: false }]
  const add = (text: string | null, isVerbatim = false) => text?.trim() && texts.push({ text, isVerbatim })
  const WORDED = /^(?:title|alt|label|placeholder|aria-(?:label|description|placeholder|roledescription|valuetext))$/u
  const WITHOUT_WORDS = ["checkbox", "radio", "hidden", "password", "file"]
  // The browser words these itself, in its own language.
  const NATIVE = { file: "Choose file", date: "mm/dd/yyyy", month: "Month yyyy", "datetime-local": "mm/dd/yyyy" }

  for (const element of document.body.querySelectorAll("*:not(script, style)")) {
    for (const node of element.childNodes) if (node instanceof Text) add(node.data, element.closest("code") !== null)
    for (const { name, value } of element.attributes) if (WORDED.test(name)) add(value)
    if (!(element instanceof HTMLInputElement || element instanceof HTMLTextAreaElement)) continue
    if (!WITHOUT_WORDS.includes(element.type)) add(element.value, element.readOnly)
    const isSeen = element.checkVisibility({ opacityProperty: true }) && element.offsetWidth > 1
    if (isSeen) add(NATIVE[element.type] ?? null)
  }
  for (const field of document.querySelectorAll<HTMLInputElement>("form:not([novalidate]) :invalid")) {
    add(field.validationMessage)
  }
  return texts
}

/**
 * Takes one step through the screen's controls, and names it: presses one that is new, in the topmost menu or dialog
 * if one is open, or else closes that. Of controls that repeat down a table, one stands for all.
 */
export const pressNext = ({ pressed, pressedKinds }: Console) => {
  const menu = document.querySelector<HTMLElement>("[role=menu]")
  const dialog = [...document.querySelectorAll<HTMLElement>("[role=dialog][aria-modal=true]")].at(-1)
  const scope = dialog ?? menu ?? document.querySelector("main") ?? document.body
  const title = dialog?.querySelector("h2")?.textContent ?? ""
  const nameOf = (control) => (control.labels?.[0] ?? control).textContent || control.ariaLabel || control.title
  const kindOf = (control: HTMLElement) => {
    const cell = control.closest<HTMLTableCellElement>("td, th")
    const isNamedByData = cell !== null && !control.matches(".mantine-Button-root")
    const column = cell && [[...scope.querySelectorAll("table")].indexOf(cell.closest("table")!), cell.cellIndex]
    const name = isNamedByData ? control.className : nameOf(control).replaceAll(/[^\p{L}]/gu, "")
    return [title, column, name].join(" ")
  }
  const isNew = (control: HTMLElement) => !pressed.has(control) && !pressedKinds.has(kindOf(control))
  const closes = (control: HTMLElement) =>
    dialog !== undefined && (control.matches(".mantine-Modal-close") || nameOf(control) === "Отмена")

  const controls = [
    ...scope.querySelectorAll<HTMLElement>("button:enabled:not(form [type=submit])"),
    ...scope.querySelectorAll<HTMLElement>(":is([type=checkbox], [type=radio]):enabled:not(:checked, [value=en])"),
    ...scope.querySelectorAll<HTMLElement>("form [type=submit]:enabled")
  ]
  const opener = document.querySelector<HTMLElement>("[aria-haspopup=menu][aria-expanded=true]")
  const next = controls.find((control) => isNew(control) && !closes(control))
  if (next === undefined) {
    const closer = dialog?.querySelector<HTMLElement>(".mantine-Modal-close") ?? opener
    closer?.click()
    return closer ? `closing ${title}` : undefined
  }
  pressed.add(next)
  pressedKinds.add(kindOf(next))
  // Choosing an item closes its menu, which has more to offer.
  if (opener && scope === menu) {
    pressed.delete(opener)
    pressedKinds.delete(kindOf(opener))
  }
  next.click()
  return `${title} ${nameOf(next)}`.trim()
}
