// The one interface of everything that gives frames. A source runs in a capture process, never in the workstation.
import type { Simulation } from '../../shared/api/capture'
import type { Body } from '../../shared/body/skeleton'
import type { Camera } from '../../shared/depth/camera'
import type { PeopleHints } from '../../shared/depth/hints'

export interface SensorCommand {
  kind: 'command'
  command: string
  camera: Camera
}

export type SourceSpec =
  { kind: 'kinect2' } | { kind: 'kinect1' } | { kind: 'replay'; path: string } | SensorCommand | Simulation

export interface SourceFrame {
  /** Counts the sensor's frames, so a gap is frames that were lost. */
  count: number
  seconds: number
  camera: Camera
  /** As the sensor gave it, in the camera's `unitsPerMetre`. */
  depth: Uint16Array
  /** Absent where the source has no skeleton, and empty where it tracks nobody. */
  bodies?: Body[]
  hints?: PeopleHints
  /** A replayed frame's number in its session. */
  storedAs?: number
}

/** Resolves once the frame is on its way. A source that can wait for that does; a sensor cannot. */
export type Deliver = (frame: SourceFrame) => Promise<void>

/** Delivers frames until `signal` stops it. Any other end is an error that tells the user what to do. */
export type FrameSource<Spec = unknown> = (spec: Spec, deliver: Deliver, signal: AbortSignal) => Promise<void>

export class MissingDriver extends Error {}

export const SENSOR_RATE = 30

/** A driver can hang as it closes. */
export const CLOSE_TIMEOUT_MS = 3000

/** How many of a sensor's frames a pause stands for. Arrival times jitter, so it takes most of a second period. */
export const framesIn = (seconds: number): number => Math.max(1, Math.floor(seconds * SENSOR_RATE + 0.2))

export const nowSeconds = (): number => performance.now() / 1000
