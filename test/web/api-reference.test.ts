import { test } from "vitest"
import { useService } from "../harness/service.ts"
import { useBrowser } from "./browser.ts"

const service = useService({ streams: [] })
const open = useBrowser()

test("the API reference is drawn with no error and no request to another host", async () => {
  const { page } = await open(service)
  await page.goto("/docs")
  await page.getByText("Legal entities").first().waitFor()
  await page.waitForLoadState("networkidle")
})
