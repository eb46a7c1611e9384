import { once } from "node:events"
import { connect, createServer, type AddressInfo, type Socket } from "node:net"

/** A loopback TCP proxy in front of the server in `targetUrl`, which can fail in the ways that networks do. */
export const startProxy = async (targetUrl: string) => {
  const target = new URL(targetUrl)
  const links = new Set<[Socket, Socket]>()
  const stalled = new Set<[Socket, Socket]>()
  let mode: "open" | "silent" | "refusing" = "open"

  const join = ([client, server]: [Socket, Socket]) => client.pipe(server).pipe(client)
  const stall = (link: [Socket, Socket]) => {
    for (const socket of link) socket.unpipe().pause()
    stalled.add(link)
  }
  const cut = (link: [Socket, Socket]) => {
    for (const socket of link) socket.destroy()
    links.delete(link)
    stalled.delete(link)
  }

  const listener = createServer({ noDelay: true }, (client) => {
    if (mode === "refusing") return client.resetAndDestroy()
    const link: [Socket, Socket] = [
      client,
      connect({ host: target.hostname, port: Number(target.port), noDelay: true })
    ]
    links.add(link)
    for (const socket of link) socket.on("error", () => cut(link))
    client.on("close", () => stalled.has(link) || cut(link))
    return mode === "silent" ? stall(link) : join(link)
  })
  await once(listener.listen(0, "127.0.0.1"), "listening")
  const url = new URL(targetUrl)
  url.port = String((listener.address() as AddressInfo).port)

  const stop = async () => {
    links.forEach(cut)
    await once(listener.close(), "close")
  }
  return {
    url: url.href.replace(/\/$/u, ""),
    connections: () => links.size,
    /** Nothing passes and nothing is closed, on old connections and new. */
    silence: () => {
      mode = "silent"
      links.forEach(stall)
    },
    /** The present connections go silent while new ones work, as after a failover. */
    strand: () => links.forEach(stall),
    /** Resets the present connections and refuses new ones. */
    refuse: () => {
      mode = "refusing"
      links.forEach(cut)
    },
    /** Whatever was held back is delivered late. */
    restore: () => {
      mode = "open"
      for (const link of stalled) {
        if (link[0].destroyed) cut(link)
        else join(link)
      }
      stalled.clear()
    },
    stop,
    [Symbol.asyncDispose]: stop
  }
}
export type Proxy = Awaited<ReturnType<typeof startProxy>>
