// MSR Action3D (Li, Zhang, Liu 2010): aNN_sNN_eNN_skeleton3D.txt, 20 lines of x y z confidence for each frame.
import { type JointName, SIDES } from '../body/skeleton'
import { range } from '../numbers'
import type { PostureFrame } from '../posture/examples'
import { numberLines, poseFrom } from './joint-lines'

export const MSR_FILE_NAME = /^(a(\d+)_s(\d+)_e\d+)_skeleton3D\.txt$/i

const ACTIONS = [
  'high_arm_wave',
  'horizontal_arm_wave',
  'hammer',
  'hand_catch',
  'forward_punch',
  'high_throw',
  'draw_x',
  'draw_tick',
  'draw_circle',
  'hand_clap',
  'two_hand_wave',
  'side_boxing',
  'bend',
  'forward_kick',
  'side_kick',
  'jogging',
  'tennis_swing',
  'tennis_serve',
  'golf_swing',
  'pick_up_and_throw',
]

const JOINT_ORDER: JointName[] = [
  'ShoulderLeft',
  'ShoulderRight',
  'ShoulderCenter',
  'Spine',
  'HipLeft',
  'HipRight',
  'HipCenter',
  ...(['Elbow', 'Wrist', 'Hand', 'Knee', 'Ankle', 'Foot'] as const).flatMap((joint) =>
    SIDES.map((side) => `${joint}${side}` as const),
  ),
  'Head',
]

/** The file's name gives the subject and the action, which every frame takes as its posture. */
export function parseMsrAction3d(bytes: Uint8Array, fileName: string): PostureFrame[] {
  const [, session = fileName, action, subject] = MSR_FILE_NAME.exec(fileName) ?? []
  const lines = numberLines(bytes, 4)
  const joints = JOINT_ORDER.length
  if (lines.length % joints) throw new Error(`its ${lines.length} lines are not whole frames of ${joints} joints`)
  return range(lines.length / joints).map((frame) => ({
    subject: subject ? String(Number(subject)) : '',
    session,
    frame,
    posture: ACTIONS[Number(action) - 1],
    pose: poseFrom(lines.slice(frame * joints, (frame + 1) * joints).flat(), 4, JOINT_ORDER),
  }))
}
