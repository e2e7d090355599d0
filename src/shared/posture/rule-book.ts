import { type BookRule, distil } from '../learn/ripper/distil'
import { type Ensemble, winnerOf } from '../learn/ripper/ensemble'
import { range } from '../numbers'
import type { Random } from '../random'
import type { Example } from './examples'
import { type Feature, measurer, usesSensorAxes } from './features'
import { jittered } from './jitter'
import type { PostureSettings } from './settings'

const MOST_POSES = 20_000
/** This many lists vote nearly as all would, in less time. */
const TEACHING_LISTS = 200
const JITTER = { boneJitter: 5, turnJitter: 5 }

/** Easy to picture: about the body alone, and an angle only where two segments meet. */
const isPlain = (feature: Feature): boolean =>
  feature.kind === 'angle' ? feature.segment.some((joint) => feature.other.includes(joint)) : !usesSensorAxes(feature)

/** Imitates the vote on taught poses and on as many or more jittered ones. */
export function writeRuleBook(
  ensemble: Ensemble,
  features: readonly Feature[],
  examples: readonly Example[],
  settings: PostureSettings,
  random: Random,
): BookRule[] {
  const count = Math.min(MOST_POSES, settings.bookPoses * ensemble.voteWeights.length)
  const taught = random.sample(examples, Math.ceil(count / 2)).map(({ pose }) => pose)
  const poses = range(count).map((place) => taught[place] ?? jittered(random.pick(taught), JITTER, random))
  const rows = poses.map(measurer(features))
  const teacher = { ...ensemble, lists: ensemble.lists.slice(0, TEACHING_LISTS) }
  const labels = rows.map((values) => winnerOf(teacher, values))

  const plain = range(features.length).filter((feature) => isPlain(features[feature]))
  const used = 2 * plain.length > features.length ? plain : range(features.length)
  const usedRows = rows.map((values) => new Float32Array(used.map((feature) => values[feature])))
  const limits = { rulesPerClass: settings.bookRules, conditionsPerRule: settings.bookConditions }
  return distil(usedRows, labels, ensemble.voteWeights.length, limits, random).map((rule) => ({
    ...rule,
    conditions: rule.conditions.map((condition) => ({ ...condition, feature: used[condition.feature] })),
  }))
}
