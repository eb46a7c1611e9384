import { connect, type Socket } from "node:net"
import { Duplex } from "node:stream"

export interface Server {
  readonly host: string
  readonly port: number
}

/** The server that a PostgreSQL URL names, or undefined for a Unix socket, which cannot go silent. */
export const tcpServerOf = (url: string): Server | undefined => {
  const { hostname, port, searchParams } = new URL(url)
  const host = searchParams.get("host") ?? decodeURIComponent(hostname).replace(/^\[(.*)\]$/u, "$1")
  if (host.startsWith("/")) return undefined
  return { host: host || "localhost", port: Number(searchParams.get("port") ?? (port || 5432)) }
}

/** A TCP connection that knows whether it is owed an answer. It wraps a socket, whose own events TLS would bypass. */
export class WatchedSocket extends Duplex {
  /** Whether we spoke last. */
  isWaiting = false
  /** Counted up by the watcher, and reset by traffic. */
  quietTicks = 0
  /** How many times the server has spoken. */
  answers = 0
  readonly #socket: Socket

  constructor(server: Server) {
    super({ allowHalfOpen: false })
    this.#socket = connect({ ...server, noDelay: true, keepAlive: true, keepAliveInitialDelay: 10_000 })
      .on("data", (bytes) => {
        this.isWaiting = false
        this.answers += 1
        this.quietTicks = 0
        if (!this.push(bytes)) this.#socket.pause()
      })
      .on("end", () => this.push(null))
      .on("error", (error) => this.destroy(error))
  }

  override _read(): void {
    this.#socket.resume()
  }

  override _write(bytes: Uint8Array, _encoding: string, done: (error?: Error | null) => void): void {
    this.isWaiting = true
    this.quietTicks = 0
    this.#socket.write(bytes, done)
  }

  override _final(done: () => void): void {
    this.#socket.end(done)
  }

  override _destroy(error: Error | null, done: (error: Error | null) => void): void {
    this.#socket.destroy()
    done(error)
  }
}
