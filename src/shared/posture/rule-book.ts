import { type BookRule, distil } from '../learn/ripper/distil'
import { type Ensemble, winnerOf } from '../learn/ripper/ensemble'
import { range } from '../numbers'
import type { Random } from '../random'
import type { Example } from './examples'
import { type Feature, measurer, usesSensorAxes } from './features'
import { jittered } from './jitter'
import type { PostureSettings } from './settings'

/** The book imitates the ensemble's answers on this many poses for each posture, half of them or more jittered. */
const POSES_PER_POSTURE = 250
const LEAST_POSES = 1000
const JITTER = { boneJitter: 5, turnJitter: 5 }

/** Easy to picture: about the body alone, and an angle only where two segments meet. */
const isPlain = (feature: Feature): boolean =>
  feature.kind === 'angle' ? feature.segment.some((joint) => feature.other.includes(joint)) : !usesSensorAxes(feature)

export function writeRuleBook(
  ensemble: Ensemble,
  features: readonly Feature[],
  examples: readonly Example[],
  settings: PostureSettings,
  random: Random,
): BookRule[] {
  const count = Math.max(LEAST_POSES, POSES_PER_POSTURE * ensemble.classCount)
  const taught = random.sample(examples, count / 2).map(({ pose }) => pose)
  const poses = range(count).map((place) => taught[place] ?? jittered(random.pick(taught), JITTER, random))
  const rows = poses.map(measurer(features))
  const labels = rows.map((values) => winnerOf(ensemble, values))

  const plain = range(features.length).filter((feature) => isPlain(features[feature]))
  const used = 2 * plain.length > features.length ? plain : range(features.length)
  const usedRows = rows.map((values) => new Float32Array(used.map((feature) => values[feature])))
  const limits = { rulesPerClass: settings.bookRules, conditionsPerRule: settings.bookConditions }
  return distil(usedRows, labels, ensemble.classCount, limits, random).map((rule) => ({
    ...rule,
    conditions: rule.conditions.map((condition) => ({ ...condition, feature: used[condition.feature] })),
  }))
}
