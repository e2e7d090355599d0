// `trials.ts bench [name…]` runs tests/bench/*.bench.ts, and `trials.ts soak` likewise, each in a process of its own.
import { spawnSync } from 'node:child_process'
import { readdirSync } from 'node:fs'
import { join } from 'node:path'

const [kind, ...wanted] = process.argv.slice(2)
const suffix = `.${kind}.ts`
const folder = join(import.meta.dirname, kind)
const names = readdirSync(folder).flatMap((file) => (file.endsWith(suffix) ? [file.slice(0, -suffix.length)] : []))

for (const name of wanted.length ? wanted : names) {
  if (!names.includes(name)) throw new Error(`No ${kind} named ${name}; there are ${names.join(', ')}`)
  console.log(`\n# ${name}`)
  const { status } = spawnSync(process.execPath, ['--import', 'tsx', join(folder, name + suffix)], { stdio: 'inherit' })
  if (status !== 0) process.exitCode = 1
}
