// Follows estimated skeletons from frame to frame: each person keeps an id, and joints at rest stay still.
import type { Body, Joints, StoredJointName } from '../body/skeleton'
import { distance, lerp, type Vec3 } from '../depth/vector'

/** Two skeletons are one person's if their spines are within this many metres. */
const SAME_PERSON_METRES = 0.5
/** A joint at rest follows this slowly, and one that has moved `MOVING_METRES` at once. */
const HALF_LIFE_SECONDS = 0.08
const MOVING_METRES = 0.1

const apart = ({ joints: a }: Body, { joints: b }: Body): number =>
  a.Spine && b.Spine ? distance(a.Spine, b.Spine) : Infinity

function follow(before: Joints, now: Joints, elapsedSeconds: number): Joints {
  const leastShare = 1 - 0.5 ** (elapsedSeconds / HALF_LIFE_SECONDS)
  const entries = (Object.entries(now) as [StoredJointName, Vec3][]).map(([name, point]) => {
    const from = before[name] ?? point
    return [name, lerp(from, point, Math.min(1, leastShare + (distance(from, point) / MOVING_METRES) ** 2))]
  })
  return Object.fromEntries(entries)
}

/** For those of `now` who are also in `before`, their body there. */
export function matchBodies(before: readonly Body[], now: readonly Body[]): Map<Body, Body> {
  const pairs = now
    .flatMap((body) => before.map((earlier) => ({ body, earlier, metres: apart(body, earlier) })))
    .filter(({ metres }) => metres < SAME_PERSON_METRES)
    .sort((a, b) => a.metres - b.metres)
  const matches = new Map<Body, Body>()
  const taken = new Set<string>()
  for (const { body, earlier } of pairs) {
    if (matches.has(body) || taken.has(earlier.id)) continue
    matches.set(body, earlier)
    taken.add(earlier.id)
  }
  return matches
}

/** `elapsedSeconds` is Infinity after a jump. A newcomer gets the lowest id that is free. */
export function steadyBodies(before: readonly Body[], now: readonly Body[], elapsedSeconds: number): Body[] {
  const matches = matchBodies(before, now)
  const taken = new Set([...matches.values()].map(({ id }) => id))
  return now.map((body) => {
    const earlier = matches.get(body)
    if (earlier) return { id: earlier.id, joints: follow(earlier.joints, body.joints, elapsedSeconds) }
    let id = 0
    while (taken.has(String(id))) id++
    taken.add(String(id))
    return { ...body, id: String(id) }
  })
}
