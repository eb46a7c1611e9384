import { join } from "node:path"
import type { Route } from "playwright-core"
import { matchRoutes, type RouteObject } from "react-router"
import type { Service } from "../../harness/service.ts"
import { useBrowser } from "../browser.ts"
import { foreignIn } from "./english.ts"
import { findConsole, pressNext, readScreen, readTexts, routesOf, settle } from "./in-page.ts"

/** A limit that ends a hung tour. */
export const TOUR_TIMEOUT = 900_000

const MOST_PRESSES = 200

/** Name a folder, and every screen and dialog of the tours is saved there as a picture. */
const PICTURES = process.env["SVOD_TOUR_PICTURES"]

/** What proves that a screen is in the state that its visit is meant to see. */
export type Sign = string | RegExp

/** The pattern of each screen's address, by the id of its route. */
const screensIn = (routes: Array<RouteObject>, parent = ""): Array<[id: string, pattern: string]> =>
  routes.flatMap(({ id, path = "", children = [] }) => {
    const pattern = join("/", parent, path)
    return children.length > 0 ? screensIn(children, pattern) : [[id!, pattern]]
  })

const refuseChanges = (route: Route) => (route.request().method() === "GET" ? route.fallback() : route.abort())

type Tab = Awaited<ReturnType<ReturnType<typeof useBrowser>>>

/** `paths` are those of this machine that the screens may name. */
const startTour = async (tab: Tab, state: string, paths: Array<string>) => {
  const { page } = tab
  await page.addInitScript(() => localStorage.setItem("svod.language", "ru"))
  const load = async (address: string) => {
    await page.goto(address)
    return page.waitForFunction(findConsole)
  }
  let app = await load("/sign-in")
  const routes: Array<RouteObject> = await app.evaluate(routesOf)
  const unvisited = new Map(screensIn(routes))
  const foreign = new Map<string, string>()
  const missed: Array<string> = []
  const dialogs = new Set<string>()
  let pictures = 0

  const takePicture = async (place: string) => {
    const name = `${state}-${String(++pictures).padStart(3, "0")}-${place.replaceAll(/[\da-f-]{36}|\?.*|[^\p{L}]+/gu, "-")}`
    if (PICTURES) await page.screenshot({ path: join(PICTURES, `${name.slice(0, 90)}.png`) })
  }

  const read = async (place: string) => {
    if (!(await app.evaluate(settle))) missed.push(`${place} never stops loading`)
    for (const shown of await page.evaluate(readTexts)) {
      const words = foreignIn({ ...shown, text: paths.reduce((rest, path) => rest.replace(path, ""), shown.text) })
      if (words.length > 0 && !foreign.has(shown.text)) foreign.set(shown.text, `${place}: ${words[0]}`)
    }
  }

  /** Reads the screen as it now is. */
  const look = async (place: string, ...signs: [Sign, ...Array<Sign>]) => {
    await read(place)
    const text = await page.evaluate(readScreen)
    const lacking = signs.filter((sign) => (typeof sign === "string" ? !text.includes(sign) : !sign.test(text)))
    for (const sign of lacking) missed.push(`${place} lacks ${sign} in «${text.slice(0, 1500)}»`)
    await takePicture(place)
  }

  const go = (address: string) =>
    app.evaluate(({ router, pressedKinds }, to) => {
      pressedKinds.clear()
      return router.navigate(to)
    }, address)

  const visit = async (address: string, ...signs: [Sign, ...Array<Sign>]) => {
    await go(address)
    await look(address, ...signs)
    unvisited.delete(matchRoutes(routes, address)!.at(-1)!.route.id!)
  }

  /** Opens each menu and dialog of the screen, and sends each form. No change reaches the service. */
  const pressEverything = async () => {
    const { pathname, search } = new URL(page.url())
    tab.excuseErrors(/net::ERR_FAILED/u)
    await page.route("**/{api,auth}/**", refuseChanges)
    await page.route(/\/export\b/u, (route) => route.abort())
    for (let presses = 0, step; (step = await app.evaluate(pressNext)); presses++) {
      if (presses > MOST_PRESSES) throw new Error(`${pathname} has no end of controls, such as ${step}`)
      await read(`${pathname} after ${step}`)
      for (const title of await page.locator("[role=dialog] h2").allTextContents()) {
        if (!dialogs.has(title)) await takePicture(title)
        dialogs.add(title)
      }
      if (new URL(page.url()).pathname === pathname) continue
      await app.evaluate(({ router }, back) => router.navigate(back), pathname + search)
      await app.evaluate(settle)
    }
    await page.unrouteAll()
  }

  return {
    ...tab,
    look,
    visit,
    pressEverything,
    /** The titles of the dialogs that have been opened. */
    dialogs,
    /** The patterns of all addresses in web/routes.tsx. */
    screens: [...unvisited.values()],
    /** A visit that also presses everything. */
    explore: async (...request: Parameters<typeof visit>) => {
      await visit(...request)
      await pressEverything()
    },
    /** Loads the console afresh, as after signing in. */
    reload: async (address = "/password") => {
      app = await load(address)
      await app.evaluate(settle)
    },
    /** Drops the answers that the console remembers, but for those whose keys begin with one of these words. */
    forgetAllBut: (...kept: Array<string>) =>
      app.evaluate(
        ({ cache }, words) => cache.removeQueries({ predicate: ({ queryKey }) => !words.includes(queryKey[0]) }),
        kept
      ),
    unvisited: () => [...unvisited.values()],
    /** Each text with English in it, with where it was first met, and each sign that a visit did not see. */
    faults: () => [...[...foreign].map(([text, place]) => `${place} in «${text}»`), ...missed]
  }
}
export type Tour = Awaited<ReturnType<typeof startTour>>

/** The console set to Russian in an English browser, so that whatever follows the browser's language shows. */
export const useTour = () => {
  const open = useBrowser()
  // Painting is most of the browser's work, and only pictures need it sharp.
  const options = { locale: "en-US", deviceScaleFactor: PICTURES ? 1 : 0.2 }
  return async (service: Service, state: string, paths: Array<string> = []) =>
    startTour(await open(service, options), state, paths)
}
