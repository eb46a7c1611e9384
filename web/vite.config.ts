import { defineConfig } from "vite"
import { manualPlugin } from "./help/build-manual.ts"

export default defineConfig({
  plugins: [manualPlugin],
  // The service puts a fresh nonce in its place in every answer.
  html: { cspNonce: "CSP_NONCE" },
  build: {
    outDir: "../dist/web",
    emptyOutDir: true,
    // The content security policy allows no data: addresses.
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 1000,
    // "use client" speaks to server rendering, which the console does not use.
    rolldownOptions: { checks: { moduleLevelDirective: false } }
  }
})
