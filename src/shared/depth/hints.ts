// What may be known about a frame before people are looked for in it. Finding them needs none of it.
import { z } from 'zod'
import type { Body } from '../body/skeleton'
import type { Vec3 } from './vector'

const vec3 = z.tuple([z.number(), z.number(), z.number()]).readonly()

/** The points `p` where `normal · p + offset` is 0. The unit normal points to the sensor's side. */
export const planeSchema = z.object({ normal: vec3, offset: z.number() })

/** In metres along the optical axis. Nothing outside it is a person. */
export const depthRangeSchema = z
  .object({ near: z.number().min(0), far: z.number() })
  .refine(({ near, far }) => near < far, 'near must be less than far')

/** A click that says whether the thing at `point` is a person. It holds wherever something is still at that point. */
export const pickSchema = z.object({
  point: vec3,
  person: z.boolean(),
  /** Absent for a click that holds for the whole session. */
  frame: z.int().min(0).optional(),
})

export type Plane = z.infer<typeof planeSchema>
export type DepthRange = z.infer<typeof depthRangeSchema>
export type PersonPick = z.infer<typeof pickSchema>

/** Values of a painted mask. Any other is the id of the person that the pixel was given to. */
export const Paint = { Untouched: 0, NotPerson: 255 } as const

export interface PeopleHints {
  /** As the sensor reports it. */
  floor?: Plane
  bodies?: Body[]
  /** The same view with nobody in it. */
  emptyRoomMm?: Uint16Array
  /** The centres of the people of a moment ago, who stay people in poses that are hard to recognise. */
  lastSeen?: Vec3[]
  depthRange?: DepthRange
  /** A later one overrules an earlier. */
  picks?: PersonPick[]
  /** A byte a pixel, which overrules all else: see `Paint`. */
  painted?: Uint8Array
}
