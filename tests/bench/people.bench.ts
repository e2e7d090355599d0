// Finding people, and the whole way from a raw frame to steady labels and joints.
import { join } from 'node:path'
import { Session } from '../../src/main/project/session'
import { loadSegmentationModel } from '../../src/main/segment/models'
import { Simulator } from '../../src/shared/body/simulator/simulator'
import { findPeople } from '../../src/shared/depth/people'
import { Tracker } from '../../src/shared/live/tracker'
import { mean, range } from '../../src/shared/numbers'
import { Segmenter } from '../../src/shared/segment/segmenter'
import { feetKept, personIoUs, ROOMS, readRoom, STAGINGS, stagedRoom } from '../support/rooms'

const data = process.env.LIMN_DATA
const SCENES = 40
const rounded = (value, digits = 2) => Number(value.toFixed(digits))

/** CPU milliseconds a frame, once warm. */
function msPerFrame(frames, work) {
  const runs = range(Math.ceil(60 / frames.length)).flatMap(() => frames)
  runs.forEach(work)
  const before = process.cpuUsage()
  runs.forEach(work)
  const { user, system } = process.cpuUsage(before)
  return rounded((user + system) / 1000 / runs.length)
}
const findingMs = (frames) => msPerFrame(frames, (frame) => findPeople(frame))

function simulated(staging) {
  const scenes = range(SCENES).map((index) => {
    const simulator = stagedRoom(staging, 2000 + index)
    const filmed = simulator.frameAt(index / 10)
    const { mask, persons } = findPeople(filmed.frame)
    const isRight = persons.length === filmed.bodies.length
    return { isRight, ious: personIoUs(mask, filmed.mask), feet: feetKept(mask, filmed, simulator.floor) }
  })
  const ious = scenes.flatMap((scene) => scene.ious)
  return {
    'right count': `${scenes.filter(({ isRight }) => isRight).length} of ${SCENES}`,
    'mean IoU': rounded(mean(ious), 3),
    'least IoU': rounded(Math.min(...ious), 3),
    'lowest 8 cm kept': rounded(mean(scenes.map(({ feet }) => feet).filter(Number.isFinite))),
  }
}
console.table(Object.fromEntries(Object.entries(STAGINGS).map(([name, staging]) => [name, simulated(staging)])))

const segmenter = new Segmenter(await loadSegmentationModel())
const speeds = {}
for (const sensor of ['kinect2', 'kinect1']) {
  const room = stagedRoom(STAGINGS['at 1.5 m'], 1, sensor)
  const film = (simulator) => range(30).map((number) => simulator.frameAt(number / 30).frame)
  const [frames, tracker] = [film(room), new Tracker(segmenter)]
  const wholeMs = msPerFrame(frames, (frame, number) => tracker.track({ frame, seconds: number / 30 }))
  speeds[`${sensor}, a person at 1.5 m`] = {
    'finding, cut out (ms)': findingMs(film(new Simulator({ ...room.scene, room: undefined }))),
    'finding, in a room (ms)': findingMs(frames),
    'raw frame to labels and joints (ms)': wholeMs,
    'share of a core at 30 a second': rounded((wholeMs * 30) / 1000),
  }
}
console.table(speeds)

if (data) {
  const real = {}
  for (const [name, there] of Object.entries(ROOMS)) {
    const frame = await readRoom(data, name)
    real[name] = { there, found: findPeople(frame).persons.length, ms: findingMs([frame]) }
  }
  const session = await Session.open(join(data, 'people/s1'))
  const frames = await Promise.all(session.frames.map((number) => session.readFrame(number)))
  real['people/s1'] = {
    there: 1,
    found: mean(frames.map((frame) => findPeople(frame).persons.length)),
    ms: findingMs(frames),
  }
  console.table(real)
}
