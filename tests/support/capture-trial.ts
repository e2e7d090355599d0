// Recording and segmenting together, from a driver that keeps a sensor's own pace whatever Limn does.
import { execFile, execFileSync } from 'node:child_process'
import { join } from 'node:path'
import { Feed } from '../../src/main/capture/feed'
import { Recording } from '../../src/main/capture/recording'
import { StandingWorker } from '../../src/main/jobs/standing-worker'
import { Session } from '../../src/main/project/session'
import { STARTER_MODEL_PATH } from '../../src/main/segment/models'
import { median, range } from '../../src/shared/numbers'
import { disparityOf, writeFakenect } from './fakenect'
import { fakeKinect2 } from './kinect2'
import { STAGINGS, stagedRoom } from './rooms'

const DISTINCT_FRAMES = 20

function environmentFor(kind: string, folder: string, frames: number) {
  const simulator = stagedRoom(STAGINGS['at 1.5 m'], 1, kind)
  const filmed = range(Math.min(frames, DISTINCT_FRAMES)).map((number) => simulator.frameAt(number / 30))
  if (kind === 'kinect2') return fakeKinect2(folder, filmed, { count: frames, floor: simulator.floor }).env
  const FAKENECT_PATH = writeFakenect(
    folder,
    filmed.map(({ frame }) => disparityOf(frame.depthMm)),
    { frames },
  )
  const LD_LIBRARY_PATH = execFileSync('fakenect', [folder, 'printenv', 'LD_LIBRARY_PATH'], { encoding: 'utf8' }).trim()
  return { FAKENECT_PATH, LD_LIBRARY_PATH }
}

export async function captureTrial(kind: 'kinect1' | 'kinect2', folder: string, seconds: number) {
  const frames = Math.round(30 * seconds)
  const environment = environmentFor(kind, join(folder, 'sensor'), frames)
  const tracker = new StandingWorker('live')
  const feed = new Feed()
  await feed.choose({ kind })
  const [workMs, megabytes, before] = [[], [], process.env]
  process.env = { ...before, ...environment }
  const { path, dropped } = await feed.using(async (capture) => {
    process.env = before
    const recording = new Recording(capture, { subject: '', frames, path: () => join(folder, 'session') })
    // `ps` fails once the capture process has ended.
    const measure = () =>
      execFile('ps', ['-o', 'rss=', '-p', String(capture.pid)], (ended, kilobytes) => {
        if (!ended) megabytes.push(Number(kilobytes) / 1024 + process.memoryUsage.rss() / 2 ** 20)
      })
    const measuring = setInterval(measure, 2000)
    let recorded: Awaited<typeof recording.finished> | undefined
    recording.finished.then((result) => {
      recorded = result
    })
    while (!recorded) {
      const { camera, depth, seconds, hints } = (await feed.next())?.frame ?? {}
      if (!depth) continue
      const tracked = await tracker.calls.track(
        { frame: { camera, depthMm: depth }, seconds, hints },
        STARTER_MODEL_PATH,
      )
      if (tracked.bodies.length === 1) workMs.push(tracked.workMs)
    }
    clearInterval(measuring)
    return recorded
  })
  await Promise.all([feed.choose(), tracker.stop()])
  // The first fifth is left to warming up.
  const fifth = (index: number) => megabytes.slice((index * megabytes.length) / 5, ((index + 1) * megabytes.length) / 5)
  return {
    sent: frames,
    recorded: (await Session.open(path)).frames.length,
    dropped,
    segmented: workMs.length,
    msPerFrame: median(workMs),
    earlyMegabytes: median(fifth(1)),
    lateMegabytes: median(fifth(4)),
  }
}
