// A reader's process whose main thread never comes back.
import { serveJobs } from "../../src/layers/file-reader/serve-jobs.ts"

serveJobs([])
console.log("stuck")
Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0)
