import { Random } from '../../random'
import { blendPoses, type Pose, varyPose } from './pose'
import { ACTIVITIES, type ActivityName, POSTURES, type PostureName } from './repertoire'

/** The pose at each moment. */
export type Motion = (seconds: number) => Pose

/** Moves smoothly from each pose to the next, round and round. */
export function cycle(poses: readonly Pose[], secondsEach: number): Motion {
  return (seconds) => {
    const step = Math.floor(seconds / secondsEach)
    const eased = (1 - Math.cos(Math.PI * (seconds / secondsEach - step))) / 2
    return blendPoses(poses[step % poses.length], poses[(step + 1) % poses.length], eased)
  }
}

/** The activities one after another, in a manner that the seed chooses. */
export function perform(activities: readonly ActivityName[], seed = 1, secondsEach = 0.7): Motion {
  const random = new Random(seed)
  const poses = activities.flatMap((name) => ACTIVITIES[name]).map((key) => varyPose(key, random))
  return cycle(poses, secondsEach)
}

const SWAYS = 7

/** Keeps a posture, swaying a little as people do. */
export function hold(posture: PostureName, seed = 1): Motion {
  const random = new Random(seed)
  const own = varyPose(POSTURES[posture], random, 0.5)
  return cycle(
    Array.from({ length: SWAYS }, () => varyPose(own, random, 0.4)),
    0.6,
  )
}
