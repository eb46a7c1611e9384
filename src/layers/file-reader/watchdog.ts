// A thread of the child process. The main thread may be stuck in a parser, and then sees neither of these.
import { writeSync } from "node:fs"

const parent = Number(process.argv[2])
const maxBytes = Number(process.argv[3])
const STANDARD_ERROR = 2

setInterval(() => {
  if (process.ppid !== parent) process.kill(process.pid, "SIGKILL")
  if (process.memoryUsage.rss() <= maxBytes) return
  try {
    // By these words the parent tells a file that is too large from a kill that came from outside.
    writeSync(STANDARD_ERROR, "heap out of memory\n")
  } finally {
    process.kill(process.pid, "SIGKILL")
  }
}, 100)
