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
    rolldownOptions: {
      // "use client" speaks to server rendering, which the console does not use.
      checks: { moduleLevelDirective: false },
      output: {
        // Every screen needs these two, which would be half of the first chunk. Apart, they load side by side.
        codeSplitting: {
          groups: [
            { name: "react", test: /node_modules[\\/](?:react|react-dom|react-router)[\\/]/u, tags: ["$initial"] },
            { name: "effect", test: /node_modules[\\/]effect[\\/]/u, tags: ["$initial"] }
          ]
        }
      }
    }
  }
})
