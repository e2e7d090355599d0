import { truncateSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout } from 'node:timers/promises'
import { expect, onTestFinished, test, vi } from 'vitest'
import { Learner } from '../../../src/main/labels/learner'
import { assistApi } from '../../../src/shared/api/assist'
import { labelApi } from '../../../src/shared/api/label'
import { projectApi } from '../../../src/shared/api/project'
import { Part } from '../../../src/shared/body/parts'
import { legsOf } from '../../../src/shared/labels/legs'
import { Source, tally } from '../../../src/shared/labels/work'
import { range } from '../../../src/shared/numbers'
import { agreement } from '../../support/agreement'
import { filesOf } from '../../support/desk'
import { scratchFolder } from '../../support/folders'
import { simulatorOf, writeSimulatedSession } from '../../support/simulated'
import { openWorkstation } from '../../support/workstation'

const session = 'one'
const at = (frame) => ({ session, frame })

async function open(options) {
  const project = scratchFolder()
  const path = await writeSimulatedSession(join(project, 'sessions', session), { skeleton: false, ...options })
  const { connect, close } = await openWorkstation(project)
  return { path, close, label: connect(labelApi), assist: connect(assistApi), project: connect(projectApi) }
}

test('a way is cut into legs at each accepted frame, and leans on one just beyond its end', () => {
  const legs = legsOf(
    [0, 1, 2, 4, 5, 6, 7, 8, 9],
    { start: 2, first: 0, last: 7 },
    (frame) => frame === 5 || frame === 8,
  )
  expect(legs).toEqual([
    { from: 2, frames: [4], end: 5 },
    { from: 5, frames: [6, 7], end: 8 },
    { from: 2, frames: [1, 0] },
  ])
})

test('propagation goes both ways in one undo step, and spares strokes and locked frames', async () => {
  const { path, label, assist, close } = await open({ frames: 7, labelled: (frame) => frame === 2 })
  onTestFinished(close)
  const pixel = (await label.recorded(at(4))).people.mask.indexOf(1)
  await label.edit({
    ...at(4),
    edit: { kind: 'paint', pixels: Uint32Array.of(pixel), part: Part.Torso, protect: false },
  })
  await label.lock({ session, frames: [5], locked: true })
  const before = filesOf(path)

  expect(await assist.propagate({ ...at(2), first: 0, last: 6 })).toEqual({
    changed: 5,
    left: { 'locked against models': 1 },
  })
  expect((await label.saved(at(4))).work.labels[pixel]).toBe(Part.Torso)
  for (const frame of [0, 6]) {
    const { work } = await label.saved(at(frame))
    const truth = simulatorOf().frameAt(frame / 30).labels
    expect(agreement([work.labels, truth])).toBeGreaterThan(90)
    expect(tally(work).sources[Source.Propagation]).toBe(tally(work).labelled)
  }
  await label.undo()
  expect(filesOf(path)).toEqual(before)
  await expect(assist.propagate({ ...at(5), first: 0, last: 6 })).rejects.toThrow('test set')
})

test('proposing, suggesting and reviewing go on beside damage, and lists keep only what is wanted and there', async () => {
  const { path, label, assist, project, close } = await open({ frames: 5, labelled: (frame) => frame < 3 })
  onTestFinished(close)
  truncateSync(join(path, 'labels/000002.png'), 200)
  truncateSync(join(path, 'depth/000004.png'), 200)
  writeFileSync(join(path, 'skeleton.csv'), 'no table')
  expect(await label.prefill({ session, frames: [3] })).toEqual({ changed: 1, left: {} })
  expect(await assist.suggest(5)).toEqual({ suggested: [at(3)], problem: expect.stringContaining('000004.png') })
  const { review, problem } = await assist.review()
  expect([review.map(({ frame }) => frame).sort(), problem]).toEqual([[0, 1], expect.stringContaining('000002.png')])
  await assist.dismiss('review')
  expect(await assist.queues()).toEqual({ suggested: [at(3)] })
  await project.delete({ folder: 'sessions', name: session })
  expect(await assist.queues()).toEqual({ suggested: [] })
})

test('undoing a bulk step that is still under way stops it, and takes back all that it did', async () => {
  const { path, label, close } = await open({ frames: 30, labelled: false })
  onTestFinished(close)
  const before = filesOf(path)
  const prefilling = label.prefill({ session, frames: range(30) }).catch((error) => error.name)
  await new Promise((resolve) => label.on('changed', resolve))
  await label.undo()
  expect([await prefilling, filesOf(path)]).toEqual(['Cancelled', before])
})

test('learning survives the erasing of a part’s last label, and quitting during an update changes no file', async () => {
  const { path, label, close } = await open({ frames: 2, labelled: (frame) => frame === 0 })
  const { labels } = (await label.saved(at(0))).work
  const pixels = Uint32Array.from(range(labels.length).filter((pixel) => labels[pixel] === Part.Head))
  await label.edit({ ...at(0), edit: { kind: 'paint', pixels, part: Part.None, protect: false } })
  await vi.waitUntil(async () => (await label.learning()).version, { timeout: 60_000 })
  expect(await label.learning()).toMatchObject({ frames: 1 })
  await label.settle({ ...at(0), state: 'accepted', seconds: 1, next: at(1) })
  expect((await label.saved(at(1))).work.labels.filter((part) => part === Part.Head).length).toBeGreaterThan(100)

  await label.mark({ session, frames: [1], state: 'accepted' })
  const before = filesOf(path)
  await setTimeout(350)
  await close()
  expect(filesOf(path)).toEqual(before)
})

test('a burst of edits leaves one update waiting, and the old model stays until the new is ready', async () => {
  vi.useFakeTimers()
  onTestFinished(() => void vi.useRealTimers())
  const finishers = []
  const worker = { calls: { learn: () => new Promise((resolve) => finishers.push(resolve)) } }
  const learner = new Learner({ sessionNames: () => [] }, () => {}, worker)
  learner.start()
  await vi.runAllTimersAsync()
  for (const _ of range(20)) learner.update()
  await vi.runAllTimersAsync()
  expect([finishers.length, learner.model.version]).toEqual([1, 0])
  for (const round of [0, 1]) {
    finishers[round]({ frames: round })
    await vi.runAllTimersAsync()
  }
  expect([finishers.length, learner.model.version, learner.start().updating]).toEqual([2, 2, false])
})
