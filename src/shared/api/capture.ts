import { z } from 'zod'
import { call, defineArea, event, itemName } from '../api'
import { POSTURES, type PostureName } from '../body/simulator/repertoire'
import { postureName } from './postures'

export const simulationSchema = z.object({
  kind: z.literal('simulated'),
  /** The sensor whose image size, noise and handedness it has. */
  like: z.enum(['kinect2', 'kinect1']).default('kinect2'),
  people: z.int().min(0).max(3).default(1),
  doing: z.enum(['moving', ...(Object.keys(POSTURES) as PostureName[])]).default('moving'),
  skeleton: z.boolean().default(true),
  /** Chooses who is there. */
  seed: z.int().min(0).default(1),
})

/** The window can choose the command that was named on the command line, but never name one. */
export const sourceSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.enum(['kinect2', 'kinect1', 'command']) }),
  z.object({ kind: z.literal('replay'), session: itemName }),
  simulationSchema,
])

export type Simulation = z.infer<typeof simulationSchema>
export type Source = z.infer<typeof sourceSchema>
type SensorKind = Exclude<Source['kind'], 'replay'>

export const SENSOR_NAMES: Record<SensorKind, string> = {
  kinect2: 'Kinect v2',
  kinect1: 'Kinect v1',
  command: 'Other camera',
  simulated: 'Simulated sensor',
}

export interface SourceStatus {
  /** Only frames show that a sensor is there. `no driver` and `stopped` last until the source is opened again. */
  state: 'closed' | 'starting' | 'streaming' | 'no frames' | 'no driver' | 'no command' | 'stopped'
  /** What happened, and what to do about it. */
  problem?: string
}

export interface RecordingCounts {
  frames: number
  /** Frames that should have been kept, but that the sensor lost or the disk could not take in time. */
  dropped: number
  seconds: number
  bytes: number
}

export interface RecordingResult extends RecordingCounts {
  /** Absent when nothing was recorded. */
  session?: string
  /** Why it ended before it was asked to. */
  problem?: string
}

export interface CaptureView extends SourceStatus {
  source?: Source
  countdown?: { secondsLeft: number; before: 'recording' | 'empty room' }
  recording?: RecordingCounts
  lastRecording?: RecordingResult
  hasEmptyRoom: boolean
  freeBytes?: number
}

const countdown = z.int().min(0).max(60).default(0)

const recordRequestSchema = z.object({
  subject: z.string().trim().max(200),
  countdown,
  keepEvery: z.int().min(1).max(1000).default(1),
  /** Without it, the recording goes on until `stop`. */
  seconds: z.number().positive().optional(),
  /** Every frame is tagged with it, and the session named after it and not after the subject. */
  posture: postureName.optional(),
})

export const captureApi = defineArea('capture', {
  calls: {
    view: call().returns<CaptureView>(),
    /** For each sensor that cannot work as things are, the state that opening it would end in. */
    unavailable: call().returns<Partial<Record<Source['kind'], SourceStatus['state']>>>(),
    /** All screens share one source. It runs while somebody watches or records it. */
    open: call(sourceSchema),
    /** Resolves when the recording has ended, with every frame on disk. */
    record: call(recordRequestSchema).returns<RecordingResult>(),
    /** Ends a countdown or a recording. */
    stop: call(),
    captureEmptyRoom: call(z.object({ countdown })),
    forgetEmptyRoom: call(),
  },
  events: { changed: event<CaptureView>() },
})
