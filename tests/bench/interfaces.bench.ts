// Seconds that each feature takes through each interface, on a small project and a large one. Commands and library
// programs include Node's start. The window's are calls to a real workstation, with no drawing.
import { execFileSync } from 'node:child_process'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { installedPath } from '../../src/main/installation'
import { assistApi } from '../../src/shared/api/assist'
import { exchangeApi } from '../../src/shared/api/exchange'
import { labelApi } from '../../src/shared/api/label'
import { posturesApi } from '../../src/shared/api/postures'
import { projectApi } from '../../src/shared/api/project'
import { trainApi } from '../../src/shared/api/train'
import { hold } from '../../src/shared/body/simulator/motion'
import { CAMERA_PRESETS } from '../../src/shared/depth/camera'
import { formatRows } from '../../src/shared/formats/table'
import { range } from '../../src/shared/numbers'
import { limn, limnJson } from '../support/cli'
import { repeatSession } from '../support/repeated'
import { stagedRoom } from '../support/rooms'
import { startServer, visit } from '../support/serve'
import { writeSimulatedSession } from '../support/simulated'

const [PEOPLE, DISTINCT_FRAMES] = [['a', 'b', 'c'], 21]
const POSTURES = ['standing', 'arms up', 'squat']
const SIZES = {
  small: { frames: 21, acceptedEvery: 2, scene: { noise: 'kinect1' } },
  large: { frames: 1800, acceptedEvery: 10, scene: { camera: CAMERA_PRESETS.kinect2, noise: 'kinect2' }, room: true },
}

const scratch = mkdtempSync(join(tmpdir(), 'limn-bench-'))
const fresh = () => join(mkdtempSync(join(scratch, 'out-')), 'out')

async function projectOf({ frames, acceptedEvery, scene, room }): Promise<string> {
  const project = fresh()
  const postureOf = (frame: number) => POSTURES[frame % POSTURES.length]
  for (const [index, name] of PEOPLE.entries()) {
    const seed = 900 + index
    const staged = stagedRoom(
      { places: [[0, 2.7]], actor: { motion: (at) => hold(postureOf(at), seed)(at) } },
      seed,
    ).scene
    const options = { ...scene, seed, actors: staged.actors, room: room && staged.room }
    const source = await writeSimulatedSession(fresh(), { ...options, frames: DISTINCT_FRAMES, framesPerSecond: 1 })
    const path = await repeatSession(source, join(project, 'sessions', name), { frames, acceptedEvery })
    const tags = range(frames).map((frame) => [frame, postureOf(frame)])
    writeFileSync(join(path, 'postures.csv'), formatRows([['frame', 'posture'], ...tags]))
  }
  return project
}

function commands(project: string, session: string, postures: string) {
  return {
    start: () => limn('--help'),
    import: () =>
      limnJson('import', join(session, 'depth'), '--camera', join(session, 'session.json'), '--out', fresh()),
    export: () => limnJson('export', session, '--format', 'npz', '--predict', '--out', fresh()),
    suggest: () => limnJson('suggest', project, '--count', '30'),
    prefill: () => limnJson('prefill', session, '--out', fresh()),
    propagate: () => limnJson('propagate', session, '--from', '0', '--count', '15', '--out', fresh()),
    train: () => limnJson('train', project, '--out', fresh()),
    evaluate: () => limnJson('evaluate', project),
    segment: () => limnJson('segment', session, '--out', fresh()),
    joints: () => limnJson('joints', session, '--out', fresh()),
    'posture train': () => limnJson('posture', 'train', project, '--out', postures),
    'posture predict': () => limnJson('posture', 'predict', session, '--model', postures),
    check: () => limnJson('check', project),
  }
}

function library(session: string, postures: string) {
  const program = (body: string) => () =>
    execFileSync(
      process.execPath,
      ['--input-type=module', '-e', `import * as limn from 'limn'\n${body}`, session, postures],
      {
        cwd: installedPath('.'),
      },
    )
  return {
    start: program('await limn.loadModel()'),
    segment: program(`
      const [model, postures] = [await limn.loadModel(), await limn.loadPostureModel(process.argv[2])]
      const session = await limn.openSession(process.argv[1])
      for (const frame of session.frames)
        for (const { joints } of model.segment(await session.readDepth(frame), session.camera).people)
          postures.recognise(joints)`),
  }
}

function window(project: string, session: string, frames: number) {
  let [server, connect] = []
  const recipe = { settings: {}, seed: 1 }
  return {
    async start() {
      server = await startServer(fresh(), project)
      connect = (await visit(server.url)).connect
      await connect(projectApi).view()
      await connect(labelApi).recorded({ session: 'a', frame: 0 })
    },
    export: () => connect(exchangeApi).export({ sessions: ['a'], format: 'npz', predict: true, out: fresh() }),
    suggest: () => connect(assistApi).suggest(30),
    review: () => connect(assistApi).review(),
    propagate: () => connect(assistApi).propagate({ session: 'b', frame: 0, first: 0, last: 15 }),
    prefill: () => connect(labelApi).prefill({ session: 'a', frames: range(frames) }),
    undo: () => connect(labelApi).undo(),
    train: () => connect(trainApi).start({ ...recipe, sessions: PEOPLE, scheme: 'refined', includeProposed: false }),
    'posture train': () => connect(posturesApi).train({ ...recipe, scheme: 'robust', fromDepth: false }),
    async import() {
      const camera = await connect(exchangeApi).readCamera(join(session, 'session.json'))
      await connect(exchangeApi).import({
        source: { inputs: [join(session, 'depth')], camera },
        name: 'd',
        subject: '',
      })
    },
    quit: () => server.stop(),
  }
}

const table = {}
async function time(column: string, features: Record<string, () => unknown>) {
  for (const [feature, use] of Object.entries(features)) {
    const began = performance.now()
    await use()
    table[feature] = { ...table[feature], [column]: Number(((performance.now() - began) / 1000).toFixed(2)) }
  }
}

await time('window, small', { 'first start': async () => (await startServer(fresh())).stop() })
for (const [name, size] of Object.entries(SIZES)) {
  const project = await projectOf(size)
  const [session, postures] = [join(project, 'sessions', 'a'), fresh()]
  await time(`command, ${name}`, commands(project, session, postures))
  await time(`library, ${name}`, library(session, postures))
  await time(`window, ${name}`, window(project, session, size.frames))
}
console.table(table)
rmSync(scratch, { recursive: true })
