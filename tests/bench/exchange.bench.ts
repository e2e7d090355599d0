// Import and export against their codecs alone: the same decoding and encoding, in memory, with no disk or conversion.
import { execFileSync } from 'node:child_process'
import { cpSync, linkSync, mkdirSync, mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { exportSessions } from '../../src/main/exchange/export'
import { FRAME_ENCODERS } from '../../src/main/exchange/export-files'
import { importSession } from '../../src/main/exchange/import'
import { inflateUpTo } from '../../src/main/exchange/inflate'
import { installedPath } from '../../src/main/installation'
import { frameFileName } from '../../src/main/project/files'
import { decodeDepthPng, decodeLabelPng } from '../../src/main/project/png-decoder'
import { encodeGreyPng } from '../../src/main/project/png-encoder'
import { Session } from '../../src/main/project/session'
import { randomRoom } from '../../src/shared/body/simulator/room'
import { CAMERA_PRESETS } from '../../src/shared/depth/camera'
import { pointAt } from '../../src/shared/depth/frame'
import { EXPORT_FORMAT_IDS } from '../../src/shared/exchange/export-formats'
import { readNumbers } from '../../src/shared/formats/binary'
import { decodePcd } from '../../src/shared/formats/pcd'
import { decodePgm } from '../../src/shared/formats/pgm'
import { decodePly } from '../../src/shared/formats/ply'
import { decodeTiffPage, tiffPagesOf } from '../../src/shared/formats/tiff'
import { median, range } from '../../src/shared/numbers'
import { Random } from '../../src/shared/random'
import { npyOf, pcdOf, pgmOf, tiffOf, writeFiles } from '../support/foreign-files'
import { writeSimulatedSession } from '../support/simulated'

const scratch = mkdtempSync(join(tmpdir(), 'limn-bench-'))
let folders = 0
const newFolder = () => join(scratch, String(folders++))

const RUNS = 5

/** Milliseconds of processor time for each frame, on all threads. */
async function msPerFrame(frames: number, work: () => unknown): Promise<number> {
  const before = process.cpuUsage()
  await work()
  const { user, system } = process.cpuUsage(before)
  return (user + system) / 1000 / frames
}

/** The two take turns, to meet the same machine. The median counts: a best run is one that no collection fell in. */
async function compare(frames: number, codec: () => unknown, whole: (out: string) => Promise<unknown>) {
  const [codecRuns, wholeRuns] = [[], []]
  async function codecAlone() {
    for (const _ of range(frames)) await codec()
  }
  for (const _ of range(RUNS)) {
    const out = newFolder()
    codecRuns.push(await msPerFrame(frames, codecAlone))
    wholeRuns.push(await msPerFrame(frames, () => whole(out)))
    rmSync(out, { recursive: true })
  }
  const [codecMs, wholeMs] = [median(codecRuns), median(wholeRuns)]
  const shown = (value: number) => Number(value.toFixed(2))
  return {
    'codec ms': shown(codecMs),
    'whole ms': shown(wholeMs),
    "share of the codec's speed": shown(codecMs / wholeMs),
  }
}

function repeat(file: string, folder: string, frames: number): string {
  mkdirSync(folder, { recursive: true })
  for (const frame of range(frames)) linkSync(file, join(folder, frameFileName(frame, file.slice(-3))))
  return folder
}

/** A session that is the first frame of `source`, over and over. */
function repeatSession(source: Session, frames: number): string {
  const path = newFolder()
  cpSync(join(source.path, 'session.json'), join(path, 'session.json'))
  for (const folder of ['depth', 'labels']) repeat(source.framePath(folder, 0), join(path, folder), frames)
  return path
}

/** Its lists must not outlive it: each collection of garbage would walk through them, at random cost to either side. */
function organisedPcdOf(frame): Buffer {
  const points = range(frame.depthMm.length).map((pixel) => pointAt(frame, pixel))
  const columns = ['x', 'y', 'z'].map((name, axis) => ({
    name,
    type: 'f4',
    values: points.map((point) => point[axis]),
  }))
  return pcdOf(columns, { height: frame.camera.height })
}

async function measure(title: string, source: Session, frames: number) {
  const { camera } = source
  const { width, height } = camera
  const [frame, labels] = [await source.readFrame(0), await source.readLabels(0)]
  const [depthPng, labelPng] = ['depth', 'labels'].map((folder) => readFileSync(source.framePath(folder, 0)))
  const sources = {
    png: [depthPng, (bytes) => decodeDepthPng(bytes, camera)],
    pgm: [pgmOf(width, height, frame.depthMm), decodePgm],
    tif: [
      tiffOf('u2', width, height, frame.depthMm),
      (bytes) => decodeTiffPage(bytes, tiffPagesOf(bytes)[0], inflateUpTo),
    ],
    npy: [npyOf('u2', [height, width], frame.depthMm), (bytes) => readNumbers(bytes, labels.length, { type: 'u2' })],
    pcd: [organisedPcdOf(frame), decodePcd],
    ply: [FRAME_ENCODERS.ply(frame, new Uint8Array(labels.length)).ply, decodePly],
  }
  const rows = {}
  for (const [kind, [bytes, decode]] of Object.entries(sources)) {
    const inputs = [repeat(join(writeFiles(newFolder(), { [`a.${kind}`]: bytes }), `a.${kind}`), newFolder(), frames)]
    const codec = () => decode(bytes) && encodeGreyPng(frame.depthMm, camera)
    rows[`import ${kind}`] = await compare(frames, codec, (out) => importSession({ inputs, out }))
  }
  const sessions = [repeatSession(source, frames)]
  for (const format of EXPORT_FORMAT_IDS) {
    const codec = () =>
      FRAME_ENCODERS[format]({ camera, depthMm: decodeDepthPng(depthPng, camera) }, decodeLabelPng(labelPng, camera))
    rows[`export ${format}`] = await compare(frames, codec, (out) => exportSessions({ sessions, format, out }))
  }
  console.log(title)
  console.table(rows)
}

/** The peak memory of the built command line. */
function peakMegabytes(...args: string[]): number {
  const tell = `data:text/javascript,let peak = 0
    ;setInterval(() => { peak = Math.max(peak, process.memoryUsage.rss()) }, 10).unref()
    ;process.on('exit', () => console.log(peak))`
  const out = newFolder()
  const printed = execFileSync(process.execPath, [
    '--import',
    tell,
    installedPath('out/main/cli.js'),
    ...args,
    '--out',
    out,
  ])
  rmSync(out, { recursive: true })
  return Math.round(Number(/(\d+)\n$/.exec(`${printed}`)[1]) / 1e6)
}

const simulated = async (scene) => Session.open(await writeSimulatedSession(newFolder(), { frames: 1, ...scene }))
const person = await simulated({ noise: 'kinect1' })
const room = await simulated({ camera: CAMERA_PRESETS.kinect1, room: randomRoom(new Random(1)), noise: 'kinect1' })
// Each run has at least 50 ms of work, or it would measure the compiler.
await measure('A person alone, 320×240', person, 600)
await measure('A whole room, 640×480', room, 25)

const memory = [300, 3000].map((frames) => {
  const session = repeatSession(person, frames)
  const [importing, exporting] = [
    ['import', join(session, 'depth')],
    ['export', session, '--format', 'ply'],
  ]
  return { frames, 'import, peak MB': peakMegabytes(...importing), 'export, peak MB': peakMegabytes(...exporting) }
})
console.table(memory)
rmSync(scratch, { recursive: true })
