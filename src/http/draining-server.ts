import { Server } from "node:http"

/** Just short of the time after which Effect stops serving the connections that remain. */
const DRAIN_MS = 19_000

/** Node's `close` waits for kept-alive connections, which a busy client or proxy never lets go. */
export class DrainingServer extends Server {
  override close(closed?: (error?: Error) => void): this {
    // Further answers say "Connection: close".
    this.maxRequestsPerSocket = 1
    const closingIdle = setInterval(() => this.closeIdleConnections(), 100)
    const deadline = setTimeout(() => this.closeAllConnections(), DRAIN_MS)
    return super.close((error) => {
      clearInterval(closingIdle)
      clearTimeout(deadline)
      closed?.(error)
    })
  }
}
