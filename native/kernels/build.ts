// Compiles each file of assembly/ to a WASM SIMD module, embedded in built/<name>.ts for shared/ to import.
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs'
import { basename, join, relative } from 'node:path'
import asc from 'assemblyscript/asc'

const sources = join(import.meta.dirname, 'assembly')
const built = join(import.meta.dirname, 'built')
const flags = [
  '-O3',
  '--enable',
  'simd',
  '--runtime',
  'stub',
  '--noAssert',
  '--use',
  'abort=',
  '--importMemory',
  '--disableWarning',
  '112',
  '--disableWarning',
  '201',
]

mkdirSync(built, { recursive: true })
for (const file of readdirSync(sources).filter((name) => name.endsWith('.ts'))) {
  const name = basename(file, '.ts')
  const { error } = await asc.main([relative('.', join(sources, file)), '--outFile', `${name}.wasm`, ...flags], {
    stderr: process.stderr,
    writeFile: (_path, bytes) =>
      writeFileSync(join(built, file), `export default new Uint8Array([${(bytes as Uint8Array).join()}])\n`),
  })
  if (error) throw error
}
