// What `import … from 'limn'` gives. Its types name nothing outside this file, so that they ship as one declaration file.
import { jointsFromParts } from '../shared/body/joints-from-parts'
import { PART_NAMES as NAMES } from '../shared/body/parts'
import { cameraSchema } from '../shared/depth/camera'
import { type DepthFrame, toMillimetres } from '../shared/depth/frame'
import { findPeople } from '../shared/depth/people'
import { storedImage } from '../shared/exchange/units'
import { parseFields } from '../shared/formats/versioned'
import { poseOf } from '../shared/posture/pose'
import { Recogniser } from '../shared/posture/recogniser'
import { ruleInWords } from '../shared/posture/wording'
import { loadPostureModel as readPostureModel } from './posture/models'
import { Session as StoredSession } from './project/session'
import { loadSegmenter } from './segment/models'

/** By part id. Left is the person's own left. */
export const PART_NAMES: readonly string[] = NAMES

export interface Camera {
  width: number
  height: number
  /** Focal lengths and centre, in pixels. */
  fx: number
  fy: number
  cx: number
  cy: number
  /** Of the depth values: 1000 for millimetres, 1 for metres. */
  unitsPerMetre: number
  /** True when a person facing the sensor has their left on the image's left. */
  mirrored: boolean
}

/** Metres: y up, z away from the sensor, +x on the right hand of a person facing it. */
export type Point = readonly [x: number, y: number, z: number]

export type JointName =
  | 'HipCenter'
  | 'Spine'
  | 'ShoulderCenter'
  | 'Head'
  | `${'Shoulder' | 'Elbow' | 'Wrist' | 'Hand' | 'Hip' | 'Knee' | 'Ankle' | 'Foot'}${'Left' | 'Right'}`

/** A joint that cannot be placed is absent. */
export type Joints = Partial<Record<JointName, Point>>

export interface Person {
  /** This person's value in the mask, from 1. */
  id: number
  centre: Point
  joints: Joints
}

/** Each array has a byte for each pixel. */
export interface Segmentation {
  /** Part ids; 0 where there is no person. */
  labels: Uint8Array
  /** From 0, a guess, to 255, certain. */
  confidence: Uint8Array
  /** Person ids; 0 where there is none. */
  mask: Uint8Array
  people: Person[]
}

export interface SegmentationModel {
  /** `depth` runs row by row, along the optical axis. 0, 65535 and NaN are no reading. */
  segment(depth: Uint16Array | Float32Array, camera: Camera): Segmentation
}

export interface Posture {
  /** The best posture, even for an unknown pose. */
  posture: string
  /** Its share of the votes, from 0 to 1. */
  votes: number
  /** Whether the pose is unlike any that this posture was taught with. */
  unknown: boolean
  /** A rule that the pose meets, in words. */
  rule: string
}

export interface PostureModel {
  postures: readonly string[]
  /** Undefined unless all 20 joints are there. */
  recognise(joints: Joints): Posture | undefined
}

export interface Session {
  subject: string
  /** Its `unitsPerMetre` is that of `readDepth`: 1000. */
  camera: Camera
  /** Frame numbers in rising order. They may have gaps. */
  frames: readonly number[]
  readDepth(frame: number): Promise<Uint16Array>
  /** Undefined for a frame with no accepted labels. */
  readLabels(frame: number): Promise<Uint8Array | undefined>
}

function frameOf(depth: Uint16Array | Float32Array, given: Camera): DepthFrame {
  const camera = parseFields(cameraSchema, given)
  const { width, height, unitsPerMetre } = camera
  if (depth.length !== width * height || depth.BYTES_PER_ELEMENT === 1) {
    const found = `${depth.constructor.name} of ${depth.length}`
    throw new Error(`depth must be a Uint16Array or Float32Array of ${width}×${height} values, not a ${found}`)
  }
  const depthMm =
    depth instanceof Uint16Array ? toMillimetres(depth, unitsPerMetre) : storedImage(depth, 1000 / unitsPerMetre)
  return { camera, depthMm }
}

/** With no path, the starter model. Load it once and keep it. */
export async function loadModel(path?: string): Promise<SegmentationModel> {
  const segmenter = await loadSegmenter(path)
  return {
    segment(depth, camera) {
      const frame = frameOf(depth, camera)
      const { mask, persons } = findPeople(frame)
      const { labels, confidence } = segmenter.segment(frame, { mask, persons })
      const people = persons.map((person) => ({
        id: person.id,
        centre: person.centre,
        joints: jointsFromParts(frame, labels, mask, person),
      }))
      return { labels, confidence, mask, people }
    },
  }
}

export async function loadPostureModel(path: string): Promise<PostureModel> {
  const recogniser = new Recogniser(await readPostureModel(path))
  return {
    postures: recogniser.model.postures,
    recognise(joints) {
      const pose = poseOf(joints)
      if (!pose) return undefined
      const { posture, votes, unknown, reason } = recogniser.recognise(pose)
      return { posture, votes, unknown, rule: ruleInWords(posture, reason) }
    },
  }
}

export async function openSession(path: string): Promise<Session> {
  const session = await StoredSession.open(path)
  const accepted = new Set(await session.acceptedFrames())
  return {
    subject: session.info.subject,
    camera: { ...session.camera, unitsPerMetre: 1000 },
    frames: session.frames,
    readDepth: async (frame) => (await session.readFrame(frame)).depthMm,
    readLabels: async (frame) => (accepted.has(frame) ? session.readLabels(frame) : undefined),
  }
}
