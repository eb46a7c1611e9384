import { buildApp } from "fauxqs"

/** `refuse` answers 503 and does nothing; `loseAnswer` does the work and then cuts the connection. */
export type S3Fault = "none" | "refuse" | "loseAnswer"

const BUCKET = "svod-test"

/** An S3 emulator with one bucket on a loopback port, and the settings that lead to it. */
export const startS3 = async () => {
  const app = buildApp({ logger: false })
  const faults = { next: (): S3Fault => "none" }
  app.addHook("preHandler", async (request, reply) => {
    const fault = faults.next()
    if (fault === "loseAnswer") request.raw.socket.destroy()
    if (fault === "refuse") await reply.code(503).type("application/xml").send("<Error><Code>SlowDown</Code></Error>")
  })
  const url = await app.listen({ host: "127.0.0.1", port: 0 })
  await fetch(`${url}/${BUCKET}`, { method: "PUT" })

  const keys = async (after = ""): Promise<Array<string>> => {
    const page = await (await fetch(`${url}/${BUCKET}?list-type=2&start-after=${after}`)).text()
    const found = [...page.matchAll(/<Key>(.*?)<\/Key>/gu)].map((match) => match[1]!)
    return page.includes("<IsTruncated>true") ? [...found, ...(await keys(found.at(-1)))] : found
  }
  const stop = async () => {
    app.server.closeAllConnections()
    await app.close()
  }
  return {
    url,
    bucketUrl: `${url}/${BUCKET}`,
    env: {
      S3_ENDPOINT: url,
      S3_BUCKET: BUCKET,
      AWS_REGION: "us-east-1",
      AWS_ACCESS_KEY_ID: "test",
      AWS_SECRET_ACCESS_KEY: "test",
      AWS_EC2_METADATA_DISABLED: "true"
    },
    faults,
    keys: () => keys(),
    stop,
    [Symbol.asyncDispose]: stop
  }
}
