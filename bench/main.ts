// `npm run bench` runs every benchmark; `npm run bench -- NAME` only those whose file name has NAME in it.
import { readdir } from "node:fs/promises"
import { availableParallelism, totalmem } from "node:os"
import type { Benchmark } from "./measure.ts"

const files = (await readdir(import.meta.dirname)).filter(
  (file) => file.endsWith(".bench.ts") && file.includes(process.argv[2] ?? "")
)
if (files.length === 0) throw new Error(`No benchmark is named ${process.argv[2]}`)

const memory = Math.round(totalmem() / 2 ** 30)
console.log(
  `${process.platform} ${process.arch}, ${availableParallelism()} cores, ${memory} GiB, Node ${process.version}`
)

for (const file of files) {
  const benchmark: Benchmark = (await import(`./${file}`)).default
  console.log(`\n## ${file.replace(".bench.ts", "")}\n\n| Measure | Result | Target |\n| --- | --- | --- |`)
  for (const { measure, result, target } of await benchmark()) {
    console.log(`| ${measure} | ${result} | ${target ? `${target.text}: ${target.isMet ? "met" : "MISSED"}` : ""} |`)
    if (target?.isMet === false) process.exitCode = 1
  }
}
