// Conditions and rules in plain words.
import type { BookRule } from '../learn/ripper/distil'
import type { Rule } from '../learn/ripper/rules'
import type { Direction, Feature } from './features'
import type { PostureModel } from './model'
import type { Segment } from './pose'

/** A condition with its feature spelt out. */
export interface Bound {
  feature: Feature
  above: boolean
  threshold: number
}

const JOINT_WORDS: Record<string, string> = { HipCenter: 'pelvis', Spine: 'waist', ShoulderCenter: 'neck' }

/** By the joints at its ends, without their side. */
const SEGMENT_WORDS: Record<string, string> = {
  'HipCenter Spine': 'lower back',
  'Spine ShoulderCenter': 'upper back',
  'ShoulderCenter Head': 'neck',
  'ShoulderCenter Shoulder': 'collarbone',
  'HipCenter Hip': 'hip bone',
  'Shoulder Elbow': 'upper arm',
  'Elbow Wrist': 'forearm',
  'Wrist Hand': 'hand',
  'Shoulder Wrist': 'arm',
  'Hip Knee': 'thigh',
  'Knee Ankle': 'shin',
  'Ankle Foot': 'foot',
  'Hip Ankle': 'leg',
}

/** For each direction and its opposite: where a joint lies from another, and where a segment points. */
const DIRECTION_WORDS: Record<Direction | 'inward', { lies: [string, string]; points: [string, string] }> = {
  x: {
    lies: ["to the sensor's left of", "to the sensor's right of"],
    points: ["the sensor's left", "the sensor's right"],
  },
  y: { lies: ['above', 'below'], points: ['straight up', 'straight down'] },
  z: {
    lies: ['farther from the sensor than', 'nearer the sensor than'],
    points: ['straight away from the sensor', 'straight at the sensor'],
  },
  right: { lies: ['to the right of', 'to the left of'], points: ['straight right', 'straight left'] },
  inward: { lies: ['inward of', 'outward of'], points: ['straight inward', 'straight outward'] },
  forward: { lies: ['in front of', 'behind'], points: ['straight ahead', 'straight back'] },
}

const bare = (joint: string): string => joint.replace(/Left|Right/, '')

/** A feature of both sides is written for the left one, so its right is "the other". */
function sideWord(joint: string, { side }: Feature): string {
  if (joint.endsWith('Left')) return side ? '' : 'left '
  return joint.endsWith('Right') ? (side ? 'other ' : 'right ') : ''
}

const jointWords = (feature: Feature): string[] =>
  feature.segment.map((joint) => sideWord(joint, feature) + (JOINT_WORDS[joint] ?? bare(joint).toLowerCase()))

const segmentWord = (segment: Segment, feature: Feature): string =>
  sideWord(segment[1], feature) + SEGMENT_WORDS[segment.map(bare).join(' ')]

const directionWords = ({ direction, side }: Feature & { direction: Direction }) =>
  DIRECTION_WORDS[side && direction === 'right' ? 'inward' : direction]

export function amountInWords({ kind }: Feature, amount: number): string {
  return `${Number(amount.toPrecision(5))}${kind === 'angle' || kind === 'tilt' ? '°' : ' cm'}`
}

function boundInWords({ feature, above, threshold }: Bound): string {
  const [from, to] = jointWords(feature)
  const amount = (value: number) => amountInWords(feature, value)
  const bound = `${above ? 'more than' : 'at most'} ${amount(threshold)}`
  switch (feature.kind) {
    case 'angle':
      return `the angle between ${segmentWord(feature.segment, feature)} and ${segmentWord(feature.other, feature)} is ${bound}`
    case 'distance':
      return `the ${to} is ${bound} from the ${from}`
    case 'tilt': {
      const [along, against] = directionWords(feature).points
      const [pole, degrees, within] = threshold <= 90 ? [along, threshold, !above] : [against, 180 - threshold, above]
      const how = within ? `within ${amount(degrees)} of` : `more than ${amount(degrees)} from`
      return `the ${segmentWord(feature.segment, feature)} points ${how} ${pole}`
    }
    case 'offset': {
      const [along, against] = directionWords(feature).lies
      if (!threshold) return `the ${to} is ${above ? along : against} the ${from}`
      if (threshold > 0) return `the ${to} is ${bound} ${along} the ${from}`
      return `the ${to} is ${above ? 'at most' : 'more than'} ${amount(-threshold)} ${against} the ${from}`
    }
  }
}

export function conditionInWords(bound: Bound): string {
  const { side } = bound.feature
  const sides = (side === 'greater') === bound.above ? 'on at least one side' : 'on both sides'
  return boundInWords(bound) + (side ? ` ${sides}` : '')
}

export const ruleInWords = (posture: string, bounds: readonly Bound[]): string =>
  bounds.length
    ? `${posture}, if ${bounds.map(conditionInWords).join(' and ')}`
    : `${posture}, as no other posture has a rule`

/** The book, posture by posture. `rank` numbers the rules by precision, from 1. */
export const bookInWords = ({ postures, features, book }: PostureModel) =>
  book
    .map(({ label, conditions, points, precision, coverage }, place) => {
      const bounds = conditions.map((condition) => ({ ...condition, feature: features[condition.feature] }))
      const posture = postures[label]
      return {
        posture,
        rank: place + 1,
        rule: ruleInWords(posture, bounds),
        conditions: bounds.map(conditionInWords),
        points,
        precision,
        coverage,
      }
    })
    .sort((a, b) => postures.indexOf(a.posture) - postures.indexOf(b.posture))

export const percent = (share: number): string => `${Math.round(100 * share)}%`

/** Measured against the ensemble, on the taught poses and jittered copies of them. */
export const ruleRecordInWords = ({ points, coverage, precision }: Omit<BookRule, keyof Rule>): string =>
  `${points} points; holds for ${percent(coverage)} of this posture; the vote agrees ${percent(precision)} of the time`

export const HOW_TO_READ = 'Each rule that holds gives its posture points, and the most points win.'

export function bookAsText(model: PostureModel): string {
  const rules = bookInWords(model)
  const chapters = model.postures.map((name) => {
    const entries = rules
      .filter(({ posture }) => posture === name)
      .map(
        (rule, place) =>
          `  Rule ${place + 1} (${ruleRecordInWords(rule)})\n    If ${rule.conditions.join('\n    and ')}.`,
      )
    return [name, ...(entries.length ? entries : ['  No short rule tells it from the others.'])].join('\n')
  })
  return [HOW_TO_READ, ...chapters].join('\n\n')
}
