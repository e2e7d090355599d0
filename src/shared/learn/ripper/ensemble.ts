// Many rule lists, each from its own sample of the rows (bagging) and of the features (random subspaces), and their vote.
import type { Trade } from '../../crew'
import { argmax, range, sum } from '../../numbers'
import { Random } from '../../random'
import { BIN_COUNT, type BinnedRows } from './bins'
import { type ListSettings, learnRuleList } from './ripper'
import { classify, nextHolding, otherwiseRule, type RuleList, ruleAt } from './rule-list'
import type { Rule } from './rules'

export interface EnsembleSettings extends ListSettings {
  bags: number
  subspaces: number
  /** `bootstrap` draws a bag with replacement. */
  sampling: 'bootstrap' | 'plain'
  bagSize: number
  featureShare: number
  /** How many of a feature's 63 edges a list may use. */
  thresholds: number
}

export interface Ensemble {
  lists: RuleList[]
  order: ListSettings['order']
  /** What a vote for each class counts. */
  voteWeights: number[]
}

export interface ListSeeds {
  bag: number
  list: number
}

/** A list depends on its seeds alone, so the lists may be learned in any order and on any thread. */
export const listSeeds = ({ bags, subspaces }: EnsembleSettings, random: Random): ListSeeds[] =>
  range(bags).flatMap(() => {
    const bag = random.seed()
    return range(subspaces).map(() => ({ bag, list: random.seed() }))
  })

export const ruleLists = {
  name: 'rule-lists',
  start({ data, settings }) {
    const [rows, features, edges] = [data.labels.length, data.scales.length, BIN_COUNT - 1].map(range)
    const drawBag = (random: Random) =>
      settings.sampling === 'bootstrap'
        ? range(settings.bagSize).map(() => random.pick(rows))
        : random.sample(rows, settings.bagSize)
    return (seeds) => {
      const random = new Random(seeds.list)
      const columns = random
        .sample(features, Math.ceil(settings.featureShare * features.length))
        .map((feature) => ({ feature, edges: random.sample(edges, settings.thresholds).sort((a, b) => a - b) }))
      return learnRuleList(data, drawBag(new Random(seeds.bag)), columns, settings, random)
    }
  },
} satisfies Trade<{ data: BinnedRows; settings: EnsembleSettings }, ListSeeds, RuleList>

export function learnEnsemble(data: BinnedRows, settings: EnsembleSettings, random: Random): Ensemble {
  const lists = listSeeds(settings, random).map(ruleLists.start({ data, settings }))
  return ensembleOf(lists, data, settings)
}

/** Unordered lists have more rules, and so more votes, for a common class; the weights lean gently against that. */
export function ensembleOf(lists: RuleList[], { labels, classCount }: BinnedRows, { order }: ListSettings): Ensemble {
  const weightOf = (label: number) => (1 + labels.filter((other) => other === label).length) ** -0.25
  return { lists, order, voteWeights: range(classCount).map((label) => (order === 'ordered' ? 1 : weightOf(label))) }
}

/** Calls `visit` with the first rule that holds for each class. */
function forEachVoter(list: RuleList, values: Float32Array, visit: (place: number) => void): void {
  const { labels } = list
  for (let place = nextHolding(list, values); place >= 0; place = nextHolding(list, values, place)) {
    visit(place)
    for (const label = labels[place]; place < labels.length && labels[place] === label; ) place++
  }
}

/** Each class's share of the votes. An ordered list has one vote; an unordered one votes for each class whose rule holds. */
export function voteShares({ lists, order, voteWeights }: Ensemble, values: Float32Array): Float64Array {
  const votes = new Float64Array(voteWeights.length)
  if (order === 'unordered')
    for (const list of lists) forEachVoter(list, values, (place) => votes[list.labels[place]]++)
  if (!sum(votes)) for (const list of lists) votes[classify(list, values)]++
  const weighted = votes.map((count, label) => count * voteWeights[label])
  const total = sum(weighted)
  return weighted.map((count) => count / total)
}

export const winnerOf = (ensemble: Ensemble, values: Float32Array): number => argmax(voteShares(ensemble, values))

/** A short rule of the ensemble that holds for the values and names the class, which must have had a vote. */
export function ruleBehind({ lists }: Ensemble, values: Float32Array, label: number): Rule {
  const rules: Rule[] = []
  for (const list of lists) {
    forEachVoter(list, values, (place) => list.labels[place] === label && rules.push(ruleAt(list, place)))
  }
  if (!rules.length) {
    const voters = lists.filter((list) => classify(list, values) === label)
    rules.push(...voters.map((list) => otherwiseRule(list, values)))
  }
  return rules.reduce((best, rule) => (rule.conditions.length < best.conditions.length ? rule : best))
}
