import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout } from 'node:timers/promises'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { frameFileName } from '../../../src/main/project/files'
import { inOrder } from '../../../src/shared/crew'
import { range } from '../../../src/shared/numbers'
import { limn, limnJson } from '../../support/cli'
import { scratchFolder } from '../../support/folders'
import { repeatSession } from '../../support/repeated'
import { writeSimulatedSession } from '../../support/simulated'

const [DISTINCT, FRAMES] = [7, 600]

/** Long enough for two threads, and small enough to be quick. */
async function longSession() {
  const camera = { width: 48, height: 64, fx: 70, fy: 70, cx: 24, cy: 32, unitsPerMetre: 1000, mirrored: true }
  const source = await writeSimulatedSession(scratchFolder(), { frames: DISTINCT, framesPerSecond: 1, camera })
  return repeatSession(source, scratchFolder(), { frames: FRAMES })
}

test('results come in the order of their tasks, however long each takes', async () => {
  await fc.assert(
    fc.asyncProperty(fc.integer({ min: 1, max: 3 }), fc.array(fc.nat(2), { maxLength: 30 }), async (size, waits) => {
      let dismissed = false
      const crew = { size, run: (task) => setTimeout(waits[task], task), dismiss: async () => (dismissed = true) }
      const results = []
      for await (const result of inOrder(crew, range(waits.length))) results.push(result)
      expect({ results, dismissed }).toEqual({ results: range(waits.length), dismissed: true })
    }),
    { numRuns: 20 },
  )
})

test('a long session is segmented and scored the same on two threads as on one', async () => {
  const [session, out] = [await longSession(), scratchFolder()]
  await limnJson('segment', session, '--out', out, '--threads', '2')
  const images = readdirSync(out).map((name) => readFileSync(join(out, name), 'base64'))
  expect(new Set(images).size).toBe(DISTINCT)
  expect(images).toEqual(range(FRAMES).map((frame) => images[frame % DISTINCT]))

  const scoresOn = async (threads) => ({
    ...(await limnJson('evaluate', session, '--threads', threads)),
    msPerFrame: 0,
  })
  expect(await scoresOn('2')).toEqual(await scoresOn('1'))
})

test('a damaged frame on another thread is named, and no output is left', async () => {
  const [session, out] = [await longSession(), scratchFolder()]
  const damaged = join(session, 'depth', frameFileName(40))
  rmSync(damaged)
  writeFileSync(damaged, 'no image')
  const { code, stderr } = await limn('segment', session, '--out', out, '--threads', '2')
  expect({ code, left: readdirSync(out) }).toEqual({ code: 1, left: [] })
  expect(stderr).toMatch(`limn: ${damaged}: `)
})
