// The project that opens on first start: three simulated people, partly labelled, with a few postures tagged.
import { join } from 'node:path'
import { randomBuild } from '../../shared/body/simulator/build'
import { cycle } from '../../shared/body/simulator/motion'
import { varyPose } from '../../shared/body/simulator/pose'
import { ACTIVITIES, type ActivityName, POSTURES, type PostureName } from '../../shared/body/simulator/repertoire'
import { Simulator } from '../../shared/body/simulator/simulator'
import { CAMERA_PRESETS } from '../../shared/depth/camera'
import { formatRows } from '../../shared/formats/table'
import { ignoreProgress, type ReportProgress, stretchOf } from '../../shared/progress'
import { Random } from '../../shared/random'
import { writeAtomically } from '../project/files'
import { SessionWriter } from '../project/session-writer'

const PEOPLE: readonly { metres: number; activity: ActivityName }[] = [
  { metres: 1.78, activity: 'wave' },
  { metres: 1.62, activity: 'swipe' },
  { metres: 1.7, activity: 'throw' },
]
const TAGGED: readonly PostureName[] = ['arms out', 'arms up', 'hands on hips']

/** The middle of a Kinect v2's picture: smaller images make for a quicker first start. */
const CAMERA = { ...CAMERA_PRESETS.kinect2, width: 320, height: 376, cx: 160, cy: 200 }
const FRAMES_PER_SECOND = 12
const FRAMES_PER_POSE = 7
const isAccepted = (frame: number) => frame % 3 === 2

/** Fills the `sessions` folder of the project at `path`. */
export async function createSampleProject(path: string, report: ReportProgress = ignoreProgress): Promise<void> {
  for (let index = 0; index < PEOPLE.length; index++) {
    const stretch = stretchOf(report, index / PEOPLE.length, (index + 1) / PEOPLE.length)
    await writeSession(join(path, 'sessions', `simulated-${index + 1}`), index + 1, stretch)
  }
}

async function writeSession(path: string, number: number, report: ReportProgress): Promise<void> {
  const { metres, activity } = PEOPLE[number - 1]
  const random = new Random(number)
  const build = { ...randomBuild(random, metres), hem: 0.9 }
  // A posture comes twice, and is held from the one to the other.
  const keys = [
    ...ACTIVITIES[activity].map((pose) => ({ pose, held: undefined })),
    ...TAGGED.flatMap((name) => [name, undefined].map((held) => ({ pose: POSTURES[name], held }))),
  ]
  const poses = keys.map(({ pose }) => varyPose(pose, random, 0.6))
  const actors = [{ build, motion: cycle(poses, FRAMES_PER_POSE / FRAMES_PER_SECOND), x: 0, z: 2.4 }]
  const simulator = new Simulator({ camera: CAMERA, actors, noise: 'kinect2', seed: number })
  const writer = await SessionWriter.create(path, { subject: `Simulated ${number}`, camera: CAMERA })

  const tags: (string | number)[][] = [['frame', 'posture']]
  const frameCount = (keys.length - 1) * FRAMES_PER_POSE
  for (let frame = 0; frame < frameCount; frame++) {
    const seconds = frame / FRAMES_PER_SECOND
    const {
      frame: { depthMm },
      labels,
      bodies,
    } = simulator.frameAt(seconds)
    await writer.add(frame, { depth: depthMm, labels: isAccepted(frame) ? labels : undefined, bodies, seconds })
    const { held } = keys[Math.floor(frame / FRAMES_PER_POSE)]
    if (held) tags.push([frame, held])
    report({ stage: 'Simulating people', done: frame / frameCount })
  }
  await writeAtomically(join(path, 'postures.csv'), formatRows(tags))
}
