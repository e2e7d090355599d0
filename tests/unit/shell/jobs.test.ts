import { writeFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { expect, test, vi } from 'vitest'
import { Jobs } from '../../../src/main/jobs/jobs'
import { runInWorker } from '../../../src/main/jobs/worker'
import { Cancelled } from '../../../src/shared/api'
import { scratchFolder } from '../../support/folders'

const entries = scratchFolder()
vi.mock('../../../src/main/installation', () => ({ installedPath: (path) => join(entries, basename(path)) }))

function entry(name: string, code: string) {
  const preamble = `const post = (message) => require('node:worker_threads').parentPort.postMessage(message);`
  writeFileSync(join(entries, `${name}.js`), preamble + code)
  return name
}

function watchedJobs() {
  const events = []
  return { jobs: new Jobs((name, payload) => events.push([name, structuredClone(payload)])), events }
}

test('Cancel stops a busy worker, and keeps what it had handed over', async () => {
  const { jobs, events } = watchedJobs()
  const spin = entry('spin', `post({ progress: { stage: 'Spinning', done: 0.5 } }); post({ part: 7 }); for (;;);`)
  const parts = []
  const run = jobs.run('spin', 'Spinning', (control) =>
    runInWorker(spin, null, { ...control, onPartial: (part) => parts.push(part) }),
  )
  await vi.waitFor(() => expect(parts).toEqual([7]), 30_000)
  expect(jobs.list()).toMatchObject([{ stage: 'Spinning', done: 0.5, secondsLeft: expect.any(Number) }])
  await expect(jobs.run('spin', 'Again', async () => {})).rejects.toThrow('Spinning is still under way')

  await Promise.all([jobs.cancel('spin'), expect(run).rejects.toThrow(Cancelled)])
  expect(events.at(-1)).toEqual(['changed', []])
  expect(events.map(([name]) => name)).not.toContain('failed')
})

test.each([
  ['throws', `throw new Error('out of bounds')`, 'The throws worker crashed: out of bounds'],
  ['exits', 'process.exit(3)', 'The exits worker crashed: it stopped with code 3'],
  ['fails', `post({ failure: 'a.png: cut short' })`, 'a.png: cut short'],
])('a worker that %s is reported, and the next job runs', async (name, code, message) => {
  const { jobs, events } = watchedJobs()
  await expect(jobs.run('work', 'Working', () => runInWorker(entry(name, code), null))).rejects.toThrow(message)
  expect(events).toContainEqual(['failed', message])
  expect(await jobs.run('work', 'Working', () => runInWorker(entry('sound', 'post({ result: 1 })'), null))).toBe(1)
})
