import { defineConfig } from "vite"

export default defineConfig({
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
