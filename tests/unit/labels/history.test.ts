import { join } from 'node:path'
import fc from 'fast-check'
import { afterAll, expect, test } from 'vitest'
import { useSettings } from '../../../src/renderer/label/settings'
import { figuresOf, press } from '../../../src/renderer/label/tools'
import { labelApi } from '../../../src/shared/api/label'
import { swapEdit } from '../../../src/shared/labels/figures'
import { FRAME_STATES } from '../../../src/shared/labels/work'
import { toScreen } from '../../../src/shared/view/projection'
import { arrived, filesOf, openDesk, saved, until } from '../../support/desk'
import { scratchFolder } from '../../support/folders'
import { canvasOf, screenOf } from '../../support/painting'
import { writeSimulatedSession } from '../../support/simulated'
import { openWorkstation } from '../../support/workstation'

const camera = { width: 96, height: 96, fx: 110, fy: 110, cx: 48, cy: 48, unitsPerMetre: 1000, mirrored: true }
const [session, frames] = ['one', [0, 1, 2]]
const project = scratchFolder()
const path = await writeSimulatedSession(join(project, 'sessions', session), {
  camera,
  frames: 3,
  labelled: (frame) => frame === 1,
})
const { connect, close } = await openWorkstation(project)
const label = connect(labelApi)
const desk = await openDesk(label, session)
afterAll(close)

const frame = fc.constantFrom(...frames)
const stretch = fc.subarray(frames, { minLength: 1 }).map((frames) => ({ session, frames }))
const action = fc.oneof(
  {
    weight: 5,
    arbitrary: fc.record({
      tool: fc.constantFrom('brush', 'eraser', 'lasso', 'fill', 'joints'),
      layer: fc.constantFrom('parts', 'parts', 'parts', 'people'),
      part: fc.integer({ min: 1, max: 10 }),
      protect: fc.boolean(),
      through: fc.boolean(),
      view: fc.constantFrom('image', 'cloud'),
      way: fc.array(fc.nat(9999), { minLength: 3, maxLength: 4 }),
      ending: fc.constantFrom('up', 'up', 'up', 'undo', 'leave'),
    }),
  },
  fc.record({ go: frame }),
  fc.record({ prefill: stretch }),
  fc.record({ mark: stretch, state: fc.constantFrom(...FRAME_STATES) }),
  fc.record({ simple: fc.constantFrom('swap', 'undo', 'redo') }),
)

async function gesture({ view, way, ending, ...settings }) {
  const { open } = desk.state
  const canvas = canvasOf({ frame: open.frame }, view, 'aslant')
  const [start, ...rest] = way.map((place) => screenOf(canvas, canvas.shown[place % canvas.shown.length]))
  const grabbed = settings.tool === 'joints' ? toScreen(canvas.projection, figuresOf(open)[0].joints.Head) : start
  press(desk, { ...useSettings.getState(), brushCm: 25, ...settings }, canvas, grabbed)
  for (const at of rest) desk.follow('move', at, canvas)
  if (ending === 'up') desk.follow('up', rest.at(-1), canvas)
  else if (ending === 'undo') await desk.travel('undo')
  else desk.go({ session, frame: (open.place.frame + 1) % frames.length })
}

async function perform(action) {
  await arrived(desk)
  const { open } = desk.state
  if (action.tool) await gesture(action)
  else if ('go' in action) desk.go({ session, frame: action.go })
  else if (action.prefill) await desk.outbox.run(() => label.prefill(action.prefill))
  else if (action.mark) await desk.outbox.run(() => label.mark({ ...action.mark, state: action.state }))
  else if (action.simple === 'swap') desk.commit(swapEdit(open.work, open.people, figuresOf(open)))
  else await desk.travel(action.simple)
}

async function travelAll(direction, steps = Infinity) {
  let taken = 0
  for (await saved(desk); taken < steps && (await label.history())[direction]; taken++) await desk.travel(direction)
  return taken
}

/** What is on screen comes to be what is on disk. */
async function expectShownAsSaved() {
  const { work, state } = await label.saved(desk.state.place)
  await until(desk, ({ open }) => open?.state === state && open.work.labels.join() === work.labels.join())
}

test('after any edits, undoing all gives the first bytes back, and redoing all the last', async () => {
  const first = filesOf(path)
  let changedRuns = 0
  const property = fc.asyncProperty(fc.array(action, { minLength: 4, maxLength: 12 }), async (actions) => {
    for (const each of actions) await perform(each)
    await saved(desk)
    await expectShownAsSaved()
    const last = filesOf(path)
    changedRuns += Number(JSON.stringify(last) !== JSON.stringify(first))
    const steps = await travelAll('undo')
    expect(filesOf(path)).toEqual(first)
    await travelAll('redo', steps)
    expect(filesOf(path)).toEqual(last)
    await travelAll('undo')
    await expectShownAsSaved()
  })
  await fc.assert(property, { numRuns: 20 })
  expect(changedRuns).toBeGreaterThan(14)
})

test('undo in mid-stroke takes back that stroke alone, and undo elsewhere returns to the frame', async () => {
  const stroke = { tool: 'brush', view: 'image', way: [100, 200, 300] }
  await perform({ go: 0 })
  await perform({ ...stroke, part: 3, ending: 'up' })
  await perform({ ...stroke, part: 5, ending: 'undo' })
  await saved(desk)
  expect(new Set(desk.state.open.work.labels)).toEqual(new Set([0, 3]))
  await perform({ go: 2 })
  await desk.travel('undo')
  expect(desk.state.place.frame).toBe(0)
  expect((await label.saved(desk.state.place)).state).toBe('empty')
})
