import { randomBuild } from '../../src/shared/body/simulator/build'
import { hold } from '../../src/shared/body/simulator/motion'
import type { PostureName } from '../../src/shared/body/simulator/repertoire'
import { Simulator } from '../../src/shared/body/simulator/simulator'
import { JOINT_NAMES } from '../../src/shared/body/skeleton'
import { CAMERA_PRESETS } from '../../src/shared/depth/camera'
import { formatRows } from '../../src/shared/formats/table'
import { range } from '../../src/shared/numbers'
import type { Example } from '../../src/shared/posture/examples'
import { poseOf } from '../../src/shared/posture/pose'
import { Random } from '../../src/shared/random'

/** Only the joints are wanted, so the picture is tiny. */
const camera = { ...CAMERA_PRESETS.kinect2, width: 16, height: 16, fx: 10, fy: 10, cx: 8, cy: 8 }

export function simulatedExamples(people: number[], postures: PostureName[], frames = 8): Example[] {
  return people.flatMap((person) =>
    postures.flatMap((posture) => {
      const actors = [{ build: randomBuild(new Random(person)), motion: hold(posture, person), x: 0, z: 2.5 }]
      const simulator = new Simulator({ camera, actors })
      return range(frames).map((frame) => ({
        subject: String(person),
        session: `${person} ${posture}`,
        frame,
        posture,
        pose: poseOf(simulator.frameAt(frame / 2).bodies[0].joints),
      }))
    }),
  )
}

export const postureCsv = (examples: Example[]): string =>
  formatRows([
    [
      'subject',
      'clip',
      'frame',
      'posture',
      ...JOINT_NAMES.flatMap((joint) => [...'xyz'].map((axis) => `${joint}_${axis}`)),
    ],
    ...examples.map(({ subject, session, frame, posture, pose }) => [subject, session, frame, posture, ...pose]),
  ])
