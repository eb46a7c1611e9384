import "@fontsource-variable/inter/wght.css"
import "@mantine/core/styles.layer.css"
import "@mantine/charts/styles.layer.css"
import "@mantine/dropzone/styles.layer.css"
import "@mantine/notifications/styles.layer.css"
import "./shell/global.css"
import { MantineProvider } from "@mantine/core"
import { Notifications } from "@mantine/notifications"
import { QueryClientProvider } from "@tanstack/react-query"
import { setNonce } from "get-nonce"
import { StrictMode } from "react"
import { createRoot } from "react-dom/client"
import { RouterProvider } from "react-router/dom"
import { queryClient } from "./api/queries.ts"
import { router } from "./routes.tsx"
import { cssVariables, theme } from "./shell/theme.ts"

// Mantine and the scroll lock of its dialogs write style elements, which the policy allows only with the nonce.
const nonce = document.querySelector<HTMLMetaElement>('meta[property="csp-nonce"]')?.nonce ?? ""
setNonce(nonce)

const root = document.getElementById("root")
if (root === null) throw new Error("The page has no root element")

createRoot(root).render(
  <StrictMode>
    <MantineProvider
      theme={theme}
      cssVariablesResolver={cssVariables}
      forceColorScheme="light"
      getStyleNonce={() => nonce}
    >
      <QueryClientProvider client={queryClient}>
        <RouterProvider router={router} />
        <Notifications limit={3} />
      </QueryClientProvider>
    </MantineProvider>
  </StrictMode>
)
