// The Label screen against a real `limn serve`, with only the drawing left out.
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout } from 'node:timers/promises'
import { BRUSH_CM, useSettings } from '../../src/renderer/label/settings'
import { press } from '../../src/renderer/label/tools'
import { labelApi } from '../../src/shared/api/label'
import { projectApi } from '../../src/shared/api/project'
import { tally } from '../../src/shared/labels/work'
import { median, quantile, range } from '../../src/shared/numbers'
import { Random } from '../../src/shared/random'
import { colourFrame } from '../../src/shared/view/colours'
import { DEFAULT_LOOK } from '../../src/shared/view/scene'
import { framingOf, sampleOf } from '../../src/shared/view/viewpoint'
import { arrived, openDesk, saved, until } from '../support/desk'
import { canvasOf } from '../support/painting'
import { repeatSession } from '../support/repeated'
import { startServer, visit } from '../support/serve'
import { writeRoomSession } from '../support/simulated'

const [SHORT, LONG, ACCEPTED] = [60, 12_000, 30]
/** Each trial is run this many times, each time on a session that has not been seen. */
const COPIES = 7
const TRIALS = [{ count: SHORT }, { count: LONG }, { count: LONG, pointedAt: true }]
/** From the pointer's coming to rest on a session in the list to the click. */
const POINTING_MS = 150
const ROOM_SHOWN = { ...DEFAULT_LOOK, showRoom: true }
const random = new Random(1)
const scratch = mkdtempSync(join(tmpdir(), 'limn-bench-'))
const sessionPath = (name) => join(scratch, 'project/sessions', name)
const rows = []

async function writeSessions() {
  const short = await writeRoomSession(sessionPath('short'), { frames: SHORT, framesPerSecond: 10, labelled: false })
  for (const copy of range(COPIES)) {
    for (const [trial, { count }] of TRIALS.entries())
      await repeatSession(short, sessionPath(`${trial}-${copy}`), { frames: count, acceptedEvery: 0 })
  }
}

const cpuMs = () => Object.values(process.cpuUsage()).reduce((user, system) => user + system) / 1000

async function timed(work) {
  const before = { ms: performance.now(), cpu: cpuMs() }
  await work()
  return { ms: performance.now() - before.ms, cpu: cpuMs() - before.cpu }
}

function report(what, times) {
  const [ms, cpu] = [times.map(({ ms }) => ms), times.map(({ cpu }) => cpu)]
  const [a, b, c] = [median(ms), quantile(ms, 0.99), quantile(cpu, 0.99)].map((value) => Number(value.toFixed(1)))
  rows.push({ what, 'median ms': a, '99th percentile ms': b, 'window CPU, 99th': c, times: times.length })
}

/** What the page works out whenever the frame in hand changes. */
function show(desk) {
  const { frame, people, shading, work } = desk.state.open
  colourFrame({ frame, people, shading, labels: work.labels }, ROOM_SHOWN)
  if (!desk.state.trying) tally(work)
}

/** Fast strokes, up to 60 pixels a move, with the largest brush. */
async function paint(desk, kind, goesOn) {
  const { frame, people } = desk.state.open
  const canvas = canvasOf({ frame, people }, kind, 'aslant', ROOM_SHOWN)
  const times = []
  while (goesOn(times.length)) {
    let at = [random.uniform(200, 400), random.uniform(200, 500)]
    const settings = {
      ...useSettings.getState(),
      brushCm: BRUSH_CM.max,
      part: 1 + random.below(10),
      through: random.chance(0.3),
    }
    press(desk, settings, canvas, at)
    for (const _ of range(25)) {
      at = at.map((place) => place + random.uniform(-60, 60))
      const move = () => {
        canvas.pixelAt(at)
        desk.follow('move', at, canvas)
        show(desk)
      }
      times.push(await timed(move))
      await setTimeout(8)
    }
    desk.follow('up', at, canvas)
    await saved(desk)
  }
  return times
}

async function stepThrough(desk, session, frames, pauseMs) {
  const times = []
  for (const frame of frames) {
    await setTimeout(pauseMs)
    const step = async () => {
      desk.go({ session, frame })
      await arrived(desk)
      const { frame: depth, people } = desk.state.open
      for (const kind of ['image', 'cloud']) framingOf(sampleOf(depth, people.mask), kind)
      show(desk)
    }
    times.push(await timed(step))
  }
  return times
}

const learnt = (label, frames) =>
  new Promise((resolve) => label.on('learning', (learning) => learning.frames === frames && resolve(learning)))

await writeSessions()
const server = await startServer(join(scratch, 'home'), join(scratch, 'project'))
try {
  const { connect } = await visit(server.url)
  const label = connect(labelApi)
  await connect(projectApi).view()
  await label.recorded({ session: 'short', frame: 0 })
  report(`prefill ${SHORT} frames`, [await timed(() => label.prefill({ session: 'short', frames: range(SHORT) }))])
  const desk = await openDesk(label, 'short')
  await paint(desk, 'image', (moves) => moves < 50)
  for (const kind of ['image', 'cloud']) {
    report(`pointer move, largest brush, ${kind}`, await paint(desk, kind, (moves) => moves < 400))
  }
  const there = range(SHORT).slice(1)
  report(
    'step to the next frame, 10 a second',
    await stepThrough(desk, 'short', [...there, ...there.toReversed().slice(1), ...there.slice(1)], 100),
  )

  // The jumps are too far apart for any to land on a frame that was fetched as a neighbour.
  const trials = TRIALS.map((trial) => ({ ...trial, opens: [], jumps: [] }))
  for (const copy of range(COPIES)) {
    for (const [trial, { count, pointedAt, opens, jumps }] of trials.entries()) {
      const session = `${trial}-${copy}`
      const open = () =>
        desk.openSession(session, 0).then(() => until(desk, ({ open }) => open?.place.session === session))
      await setTimeout(100)
      if (pointedAt) label.prepare(session)
      await setTimeout(POINTING_MS)
      opens.push(await timed(open))
      const frames = range(9).map((jump) => ((jump + 1) * count) / 10)
      jumps.push(...(await stepThrough(desk, session, frames, 0)))
    }
  }
  for (const { count, pointedAt, opens, jumps } of trials) {
    report(`open ${count} frames${pointedAt ? ', pointed at first' : ''}`, opens)
    if (!pointedAt) report(`jump about in ${count} frames`, jumps)
  }
  await desk.openSession('short')

  await label.mark({ session: 'short', frames: range(ACCEPTED - 1), state: 'accepted' })
  await Promise.all([learnt(label, ACCEPTED - 1), label.learning()])
  await stepThrough(desk, 'short', [50], 1500)
  const ready = learnt(label, ACCEPTED)
  const next = { session: 'short', frame: ACCEPTED }
  const accepting = timed(() => label.settle({ ...next, frame: ACCEPTED - 1, state: 'accepted', seconds: 1, next }))
  const update = []
  timed(() => ready).then((time) => update.push(time))
  report('accept, and propose for the next frame', [await accepting])
  report('pointer move while the model updates', await paint(desk, 'image', () => !update.length))
  report(`accepting frame ${ACCEPTED} to the updated model`, update)
} finally {
  await server.stop()
  rmSync(scratch, { recursive: true })
}
console.table(rows)
