import type { TestProject } from "vitest/node"
import { startPostgres } from "./postgres.ts"

declare module "vitest" {
  interface ProvidedContext {
    databaseUrl: string
  }
}

export default async (project: TestProject) => {
  const postgres = await startPostgres()
  project.provide("databaseUrl", postgres.url)
  return postgres.stop
}
