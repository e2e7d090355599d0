// From a stream of raw frames to people, parts and joints, with each frame helped by the one before.
import type { LiveFrame } from '../api/live'
import { bodiesFromParts } from '../body/joints-from-parts'
import type { Body } from '../body/skeleton'
import type { DepthFrame } from '../depth/frame'
import type { PeopleHints } from '../depth/hints'
import { findPeople } from '../depth/people'
import type { Vec3 } from '../depth/vector'
import type { Segmenter } from '../segment/segmenter'
import { steadyBodies } from './steady-bodies'
import { SteadyLabels } from './steady-labels'

export interface Moment {
  frame: DepthFrame
  seconds: number
  /** The first of a source. */
  first?: boolean
  /** Without `bodies`, joints are estimated from the parts. */
  hints?: PeopleHints
}

type Tracked = Pick<LiveFrame, 'people' | 'labels' | 'confidence' | 'bodies' | 'ownJoints' | 'jumped'>

const LONGEST_STEP_SECONDS = 2

export class Tracker {
  private readonly labels = new SteadyLabels()
  private last?: { seconds: number; centres: Vec3[]; estimated: Body[] }

  /** With no segmenter, it only finds the people. */
  constructor(private readonly segmenter?: Pick<Segmenter, 'segment'>) {}

  track({ frame, seconds, first, hints }: Moment): Tracked {
    const step = seconds - (this.last?.seconds ?? Infinity)
    const last = first || step < 0 || step > LONGEST_STEP_SECONDS ? undefined : this.last
    const people = findPeople(frame, { ...hints, lastSeen: last?.centres })
    this.last = { seconds, centres: people.persons.map(({ centre }) => centre), estimated: [] }
    if (!this.segmenter) return { people, bodies: hints?.bodies ?? [], ownJoints: false, jumped: !last }

    const jumped = !last || this.labels.isJump(frame, people)
    const elapsed = jumped ? Infinity : step
    const parts = this.segmenter.segment(frame, people)
    this.labels.steady(frame, people, parts, elapsed)
    if (hints?.bodies) return { people, ...parts, bodies: hints.bodies, ownJoints: false, jumped }
    this.last.estimated = steadyBodies(last?.estimated ?? [], bodiesFromParts(frame, parts.labels, people), elapsed)
    return { people, ...parts, bodies: this.last.estimated, ownJoints: true, jumped }
  }
}
