import { existsSync, mkdirSync, readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { decodeLabelFile, encodeLabelFile } from '../../../src/main/project/label-file'
import { encodeGreyPng } from '../../../src/main/project/png-encoder'
import { Session } from '../../../src/main/project/session'
import { jobsApi } from '../../../src/shared/api/jobs'
import { labelApi } from '../../../src/shared/api/label'
import { projectApi } from '../../../src/shared/api/project'
import { Part } from '../../../src/shared/body/parts'
import { Paint } from '../../../src/shared/depth/hints'
import { swapEdit } from '../../../src/shared/labels/figures'
import { Source, tally } from '../../../src/shared/labels/work'
import { range } from '../../../src/shared/numbers'
import { filesOf, openDesk, saved, until } from '../../support/desk'
import { scratchFolder } from '../../support/folders'
import { encodePng } from '../../support/foreign-files'
import { writeSimulatedSession } from '../../support/simulated'
import { openWorkstation } from '../../support/workstation'

const session = 'one'
const at = (frame) => ({ session, frame })
const all = { session, frames: range(4) }
const paint = (part, ...pixels) => ({ kind: 'paint', part, pixels: Uint32Array.from(pixels), protect: false })

async function open(options = {}) {
  const project = scratchFolder()
  const path = await writeSimulatedSession(join(project, 'sessions', session), {
    frames: 4,
    labelled: false,
    ...options,
  })
  const { connect, close } = await openWorkstation(project)
  onTestFinished(close)
  const label = connect(labelApi)
  const states = async () => {
    const timeline = await label.timeline(session)
    return timeline.frames.map((frame) => timeline.states.get(frame) ?? 'empty')
  }
  return { path, label, states, project: connect(projectApi), jobs: connect(jobsApi) }
}

test('a prefill is one step that spares strokes and settled frames, and only accepting reaches labels/', async () => {
  const { path, label, states } = await open({ labelled: (frame) => frame === 3 })
  const accepted = filesOf(path)['labels/000003.png']
  const pixel = (await label.recorded(at(0))).people.mask.indexOf(1)
  await label.edit({ ...at(0), edit: paint(Part.LeftLowerLeg, pixel) })
  await label.mark({ session, frames: [2], state: 'skipped' })

  expect(await label.prefill(all)).toEqual({ changed: 2, left: { accepted: 1, skipped: 1 } })
  const { work } = await label.saved(at(0))
  expect(work.labels[pixel]).toBe(Part.LeftLowerLeg)
  expect(tally(work).sources[Source.Blocks]).toBe(tally(work).labelled - 1)
  expect(await (await Session.open(path)).acceptedFrames()).toEqual([3])
  expect(await (await Session.open(path)).proposedFrames()).toEqual([0, 1])
  expect(filesOf(path)['labels/000003.png']).toBe(accepted)

  await label.undo()
  expect(await states()).toEqual(['proposed', 'empty', 'skipped', 'accepted'])
  await label.settle({ ...at(0), state: 'accepted', seconds: 4, next: at(1) })
  expect(await states()).toEqual(['accepted', 'proposed', 'skipped', 'accepted'])
  expect(await label.efforts()).toEqual([{ ...at(0), seconds: 4, corrected: 1 }])
  await label.undo()
  expect(await states()).toEqual(['proposed', 'empty', 'skipped', 'accepted'])
  await expect(label.settle({ ...at(1), state: 'accepted', seconds: 1 })).rejects.toThrow('no labels')
})

test('with no skeleton the starter model prefills, but never a locked frame or person', async () => {
  const { label, states, project } = await open({ skeleton: false })
  await label.lock({ session, frames: [1], locked: true })
  expect(await label.prefill({ session, frames: [0, 1] })).toEqual({ changed: 1, left: { 'locked against models': 1 } })
  expect(tally((await label.saved(at(0))).work).sources[Source.Model]).toBeGreaterThan(1000)
  await project.lockPerson({ session, locked: true })
  await label.settle({ ...at(0), state: 'skipped', seconds: 0, next: at(2) })
  expect(await states()).toEqual(['skipped', 'empty', 'empty', 'empty'])
})

test('correcting the joints of an accepted frame reopens it, and later prefills follow the correction', async () => {
  const { label } = await open()
  await label.prefill(all)
  await label.mark({ ...all, state: 'accepted' })
  const { bodies, people } = await label.recorded(at(0))
  const figures = [{ id: 'ünï', joints: { Head: bodies[0].joints.Head }, thickness: { [Part.Head]: 1.2 } }]
  const { state } = await label.edit({ ...at(0), edit: { kind: 'blocks', figures, labels: people.mask } })
  expect(state).toBe('proposed')
  await label.prefill(all)
  const { work } = await label.saved(at(0))
  expect([work.figures, new Set(work.labels)]).toEqual([figures, new Set([Part.None, Part.Head])])
})

test('a swap of a model’s labels holds when it is sent twice, and when the frame before is accepted', async () => {
  const { label } = await open({ skeleton: false })
  await label.prefill({ session, frames: [0, 1] })
  const edit = swapEdit((await label.saved(at(1))).work, (await label.recorded(at(1))).people, [])
  const { work } = await label.edit({ ...at(1), edit })
  await label.edit({ ...at(1), edit })
  await label.settle({ ...at(0), state: 'accepted', seconds: 1, next: at(1) })
  expect((await label.saved(at(1))).work.labels.join()).toBe(work.labels.join())
})

test('a draft that a crash left beside accepted labels never comes back', async () => {
  const { path, label, states } = await open({ labelled: true })
  const { camera } = await Session.open(path)
  mkdirSync(join(path, 'drafts'))
  writeFileSync(
    join(path, 'drafts/000000.png'),
    encodePng(new Uint8Array(camera.width * camera.height).fill(7), camera),
  )
  expect(new Set((await label.saved(at(0))).work.labels.filter(Boolean)).size).toBe(10)
  await label.mark({ session, frames: [0], state: 'empty' })
  expect((await states())[0]).toBe('empty')
})

test('an edit that cannot be written stays on screen, says so, and is saved once it can be', async () => {
  const { path, label } = await open()
  const desk = await openDesk(label, session)
  writeFileSync(join(path, 'drafts'), 'in the way')
  desk.commit(paint(Part.Head, 5))
  desk.commit(paint(Part.Torso, 6))
  await until(desk, ({ failure }) => failure)
  expect(desk.state).toMatchObject({ unsaved: 2, failure: expect.stringContaining('000000.png') })
  expect([...desk.state.open.work.labels.subarray(5, 7)]).toEqual([Part.Head, Part.Torso])
  rmSync(join(path, 'drafts'))
  desk.outbox.flush()
  await saved(desk)
  expect([...(await (await Session.open(path)).readLabels(0, 'drafts')).subarray(5, 7)]).toEqual([
    Part.Head,
    Part.Torso,
  ])
})

test('damage is named, spoils only its own frame, and is not overwritten', async () => {
  const { path, label } = await open()
  await label.prefill({ session, frames: [2] })
  truncateSync(join(path, 'depth/000001.png'), 200)
  truncateSync(join(path, 'drafts/000002.png'), 200)
  const outcome = await label.prefill(all)
  expect(outcome).toMatchObject({ changed: 2, left: { unreadable: 2 }, problem: expect.stringContaining('000001.png') })
  expect(await label.mark({ ...all, state: 'accepted' })).toMatchObject({ changed: 2, left: { unreadable: 1 } })
  await expect(label.edit({ ...at(2), edit: paint(1, 0) })).rejects.toThrow('000002.png')
  await label.mark({ session, frames: [2], state: 'empty' })
  await label.undo()
  expect(readFileSync(join(path, 'drafts/000002.png'))).toHaveLength(200)
  await expect(label.edit({ ...at(0), edit: paint(1, 10 ** 7) })).rejects.toThrow('another size')
  await expect(label.edit({ ...at(9), edit: paint(1, 0) })).rejects.toThrow('no frame 9')
})

test('corrections of the people can be undone', async () => {
  const { label } = await open()
  const points = async () => (await label.recorded(at(0))).people.mask.filter(Boolean).length
  const found = await points()
  const pixels = Uint32Array.of((await label.recorded(at(0))).people.mask.indexOf(1))
  await label.paintPeople({ ...at(0), pixels, value: Paint.NotPerson })
  expect(await points()).toBe(found - 1)
  await label.setPeopleSettings({ ...at(0), settings: { depthRange: { near: 0, far: 1 } } })
  expect(await points()).toBe(0)
  await label.undo()
  await label.undo()
  expect(await points()).toBe(found)
})

test('undo does not bring back the folder of a renamed session', async () => {
  const { path, label, project } = await open({ labelled: true })
  await label.mark({ session, frames: [0], state: 'empty' })
  await project.rename({ folder: 'sessions', name: session, to: 'two' })
  expect(await label.undo()).toBeFalsy()
  expect(existsSync(path)).toBe(false)
})

test('a label file of a newer Limn is refused', async () => {
  const size = { width: 2, height: 1 }
  const work = { labels: Uint8Array.of(1, 0), sources: Uint8Array.of(Source.Model, Source.Person) }
  expect(decodeLabelFile(await encodeLabelFile(work, size), size, Source.Imported)).toEqual(work)
  const newer = await encodeGreyPng(work.labels, size, { limn: '{"version":2}' })
  expect(() => decodeLabelFile(newer, size, Source.Imported)).toThrow('newer Limn')
})

test('a long undo shows its progress, and Cancel leaves the step as it was', async () => {
  const { path, label, jobs } = await open({ frames: 60 })
  const before = filesOf(path)
  await label.prefill({ session, frames: range(60) })
  const after = filesOf(path)
  const undoing = label.undo().catch((error) => error.name)
  const [job] = await new Promise((resolve) => jobs.on('changed', (list) => list.length && resolve(list)))
  expect(job.title).toBe('Undoing prefilling 60 frames')
  await jobs.cancel(job.kind)
  expect([await undoing, filesOf(path)]).toEqual(['Cancelled', after])
  await label.undo()
  expect(filesOf(path)).toEqual(before)
})

test('a skeleton table is read again once it is repaired', async () => {
  const { path, label } = await open()
  const table = readFileSync(join(path, 'skeleton.csv'))
  writeFileSync(join(path, 'skeleton.csv'), 'no table')
  expect(await label.recorded(at(0))).toMatchObject({ bodies: [], problem: expect.stringContaining('skeleton.csv') })
  writeFileSync(join(path, 'skeleton.csv'), table)
  expect((await label.recorded(at(0))).bodies).toHaveLength(1)
})
