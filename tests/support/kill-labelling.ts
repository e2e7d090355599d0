// Kills `limn serve` at random moments of labelling, and checks what it left on disk.
import assert from 'node:assert/strict'
import { join } from 'node:path'
import { setTimeout } from 'node:timers/promises'
import { Session } from '../../src/main/project/session'
import { labelApi } from '../../src/shared/api/label'
import { Source } from '../../src/shared/labels/work'
import { range } from '../../src/shared/numbers'
import { Random } from '../../src/shared/random'
import { startServer, visit } from './serve'
import { writeSimulatedSession } from './simulated'

const session = 'one'
/** The last two are only ever given proposals, so they must never turn up in labels/. */
const [PAINTED, ALL] = [range(3), range(5)]

/** Returns how many strokes were saved in all. */
export async function killWhileLabelling(folder: string, kills: number): Promise<number> {
  const random = new Random(kills)
  const project = join(folder, 'project')
  const path = await writeSimulatedSession(join(project, 'sessions', session), { frames: ALL.length, labelled: false })
  const strokes = []
  let nextPixel = 0

  async function work(label, onStroke) {
    for (;;) {
      const [frame, part] = [random.pick(PAINTED), 1 + random.below(10)]
      const pixel = nextPixel++
      await label.edit({ session, frame, edit: { kind: 'paint', pixels: Uint32Array.of(pixel), part, protect: false } })
      strokes.push({ frame, pixel, part })
      onStroke()
      const state = random.pick(['accepted', 'proposed', 'skipped'])
      const bulk = () =>
        random.chance(0.5) ? label.prefill({ session, frames: ALL }) : label.mark({ session, frames: PAINTED, state })
      if (random.chance(0.4) && (await bulk()).changed && random.chance(0.5)) await label.undo()
    }
  }

  for (let kill = 0; kill < kills; kill++) {
    const server = await startServer(join(folder, 'home'), project)
    try {
      const label = (await visit(server.url)).connect(labelApi)
      await label.thumbnail({ session, frame: 0 })
      await new Promise((done, fail) => work(label, done).catch(fail))
      await setTimeout(random.uniform(0, 400))
    } finally {
      await server.stop('SIGKILL')
    }

    const reopened = await Session.open(path)
    const works = await Promise.all(ALL.map((frame) => reopened.readWork(frame)))
    for (const { frame, pixel, part } of strokes) {
      assert.deepEqual([works[frame].labels[pixel], works[frame].sources[pixel]], [part, Source.Person])
    }
    assert.ok((await reopened.acceptedFrames()).every((frame) => PAINTED.includes(frame)))
  }
  return strokes.length
}
