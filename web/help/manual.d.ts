/** Made by `build-manual.ts`. */
declare module "virtual:manual" {
  // oxlint-disable-next-line typescript/consistent-type-imports -- a declared module cannot import a relative path
  export const pages: ReadonlyArray<import("./manual-page.ts").ManualPage>
}
