// The frames most worth labelling next.
import { type Appearance, appearanceOf } from '../../shared/assist/appearance'
import { chooseVaried } from '../../shared/assist/variety'
import { mean, range } from '../../shared/numbers'
import { ignoreProgress, type ReportProgress, stretchOf } from '../../shared/progress'
import { Random } from '../../shared/random'
import type { Passes } from '../../shared/segment/passes'
import { personKey } from '../../shared/subject'
import { overFrames, type Pace, type Place } from '../jobs/over-frames'
import type { Session } from '../project/session'
import { testSetOf } from '../project/test-set'
import { loadSegmentationModel } from '../segment/models'
import { predictionTrade } from '../segment/predict'

const MOST_SUGGESTIONS = 1000
/** Neighbouring frames are near copies, so looking at more than these would find little that is new. */
const MOST_OPEN_FRAMES = 2000
const MOST_ACCEPTED_FRAMES = 500
/** Poses within this of each other teach much the same. */
const ALIKE_METRES = 0.15
/** Another person in the same pose is as new as an elbow moved by about this much. */
const OTHER_PERSON_METRES = 0.3
/** With this many frames accepted, the model's doubt counts as much as variety does. */
const FRAMES_TO_TRUST_DOUBT = 10

/**
 * Open frames that together cover the poses and people which no accepted frame does, the most useful first.
 * No labels and no skeleton are read. Without a `model`, the starter model looks at the frames.
 */
export async function suggestFrames(
  sessions: readonly Session[],
  { count, model, threads = 1, onDamage }: { count: number; model?: Passes } & Partial<Omit<Pace, 'report'>>,
  report: ReportProgress = ignoreProgress,
): Promise<{ session: string; frame: number }[]> {
  if (count > MOST_SUGGESTIONS) throw new Error(`at most ${MOST_SUGGESTIONS} frames can be suggested at a time`)
  const eye = model ?? (await loadSegmentationModel())
  const { open, accepted } = await placesIn(sessions)
  const [candidates, known] = [
    spread(open, MOST_OPEN_FRAMES),
    spread(open.length ? accepted : [], MOST_ACCEPTED_FRAMES),
  ]
  const share = candidates.length / (candidates.length + known.length)
  const seen = await lookAt(candidates, eye, { report: stretchOf(report, 0, share), threads, onDamage })
  const covered = await lookAt(known, eye, { report: stretchOf(report, share, 1), threads, onDamage })

  const personOf = ({ info, path }: Session) => personKey(info.subject) || path
  const people = [...new Set(sessions.map(personOf))]
  const featuresOf = ({ session, pose }: Place & Appearance) =>
    Float32Array.from(
      [...pose, ...people.map((person) => (person === personOf(session) ? OTHER_PERSON_METRES : 0))],
      (metres) => metres / ALIKE_METRES,
    )
  const usualDoubt = mean(seen.map(({ doubt }) => doubt)) || 1
  const trust = Math.min(accepted.length / FRAMES_TO_TRUST_DOUBT, 2)
  const items = seen.map((one) => ({
    features: featuresOf(one),
    weight: (one.doubt / usualDoubt) ** trust,
    group: trust ? personOf(one.session) : undefined,
  }))
  return chooseVaried(items, covered.map(featuresOf), count).map((index) => ({
    session: seen[index].session.path,
    frame: seen[index].frame,
  }))
}

/** Skipped frames are not wanted, and locked ones would teach the model nothing. */
async function placesIn(sessions: readonly Session[]): Promise<{ open: Place[]; accepted: Place[] }> {
  const [open, accepted]: Place[][] = [[], []]
  const isLocked = testSetOf(sessions)
  for (const session of sessions) {
    const states = await session.frameStates()
    for (const frame of session.frames) {
      const state = states.get(frame)
      if (state === 'skipped' || isLocked(session, frame)) continue
      const list = state === 'accepted' ? accepted : open
      list.push({ session, frame })
    }
  }
  return { open, accepted }
}

/** One from each of `most` equal stretches; at random, so as not to keep step with a repeated movement. */
function spread(places: Place[], most: number): Place[] {
  if (places.length <= most) return places
  const random = new Random(1)
  const startOf = (stretch: number) => Math.floor((stretch * places.length) / most)
  return range(most).map((stretch) => random.pick(places.slice(startOf(stretch), startOf(stretch + 1))))
}

export const appearanceTrade = predictionTrade('appearance', (guess) => appearanceOf({ ...guess, guess }))

/** Frames that show nobody are left out. */
async function lookAt(places: readonly Place[], model: Passes, pace: Pace) {
  const [seen, stage] = [[] as (Place & Appearance)[], 'Looking at frames']
  for await (const [place, appearance] of overFrames(appearanceTrade, model, places, { ...pace, stage })) {
    if (appearance) seen.push({ ...place, ...appearance })
  }
  return seen
}
