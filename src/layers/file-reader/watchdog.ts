// A thread of the child process. The main thread may be stuck in a parser, and then sees neither of these.

const parent = Number(process.argv[2])
const maxBytes = Number(process.argv[3])

setInterval(() => {
  if (process.ppid !== parent || process.memoryUsage.rss() > maxBytes) process.kill(process.pid, "SIGKILL")
}, 100)
