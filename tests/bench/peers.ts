// Runs the programs that Limn is compared with, and keeps their slow results between runs on this machine.
import { execFileSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { cpus, homedir } from 'node:os'
import { join, resolve } from 'node:path'
import envPaths from 'env-paths'

const { LIMN_PEERS: peers, LIMN_DATA: data, LIMN_PYTHON: python = join(homedir(), 'peers/bin/python') } = process.env
const cache = join(envPaths('limn').cache, 'peers')

/** The JSON that a peer prints, or undefined without `LIMN_PEERS`. Paths in `args` are relative to `LIMN_DATA`. */
export function runPeer(script: 'segment.py' | 'posture.py', ...args: string[]) {
  if (!peers || !data) return undefined
  const program = resolve(peers, script)
  const key = createHash('sha256')
    .update(`${readFileSync(program)}${args}${cpus()[0].model}`)
    .digest('hex')
  const kept = join(cache, `${args[0]}-${key.slice(0, 12)}.json`)
  if (!existsSync(kept)) {
    console.error(`Running ${script} ${args.join(' ')}; the result is kept in ${cache}`)
    mkdirSync(cache, { recursive: true })
    writeFileSync(kept, execFileSync(python, [program, ...args], { cwd: data }))
  }
  return JSON.parse(readFileSync(kept, 'utf8'))
}

export const TRAINING_PEOPLE = ['s1', 's2', 's3', 's4'].map((name) => `people/${name}`)
export const SCORING_PEOPLE = ['s5', 's6'].map((name) => `people/${name}`)

/** `{accuracy, meanIoU, trainSeconds, msPerFrame}` */
export const segmentationPeer = (peer: 'forest' | 'unet') =>
  runPeer('segment.py', peer, '--train', ...TRAINING_PEOPLE, '--test', ...SCORING_PEOPLE)
