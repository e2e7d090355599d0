// UTKinect (Xia, Chen, Aggarwal 2012): joints_sNN_eNN.txt, a frame number and 60 values a line, and actionLabel.txt.
import type { PostureFrame } from '../posture/examples'
import { numberLines, poseFrom, textLines } from './joint-lines'

export const UTKINECT_FILE_NAME = /^joints_(s(\d+)_e\d+)\.txt$/i
export const UTKINECT_LABELS = 'actionLabel.txt'

/** Each recording's actions, with their first and last frame numbers. */
type UtkinectActions = Map<string, { posture: string; first: number; last: number }[]>

export function parseUtkinectActions(bytes: Uint8Array): UtkinectActions {
  const actions: UtkinectActions = new Map()
  let recording = ''
  textLines(bytes).forEach((line, index) => {
    const [, name, first, last] = /^(\w+):\s*(\d+|nan)\s+(\d+|nan)$/i.exec(line) ?? []
    if (name) {
      const posture = name.replace(/(?<=[a-z])[A-Z]/g, '_$&').toLowerCase()
      actions.set(recording, [...(actions.get(recording) ?? []), { posture, first: Number(first), last: Number(last) }])
    } else if (/^s\d+_e\d+$/i.test(line)) recording = line.toLowerCase()
    else if (line) throw new Error(`line ${index + 1} is neither a recording's name nor "action: first last"`)
  })
  return actions
}

export function parseUtkinect(bytes: Uint8Array, fileName: string, actions?: UtkinectActions): PostureFrame[] {
  const [, session = fileName, subject] = UTKINECT_FILE_NAME.exec(fileName.toLowerCase()) ?? []
  return numberLines(bytes, 61).map(([frame, ...values]) => ({
    subject: subject ? String(Number(subject)) : '',
    session,
    frame,
    posture: actions?.get(session)?.find(({ first, last }) => frame >= first && frame <= last)?.posture,
    pose: poseFrom(values, 3),
  }))
}
