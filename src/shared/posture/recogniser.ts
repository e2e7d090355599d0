import { ruleBehind, voteShares } from '../learn/ripper/ensemble'
import { type Condition, holds, meets, type Rule } from '../learn/ripper/rules'
import { argmax, sum } from '../numbers'
import { type Feature, measurer } from './features'
import { distanceToNearest, shapeOf } from './known-poses'
import type { PostureModel } from './model'
import type { Pose } from './pose'

/** A condition with its feature spelt out, and how one pose stands to it. */
export interface Check extends Omit<Condition, 'feature'> {
  feature: Feature
  value: number
  met: boolean
}

export interface Answer {
  /** The best posture, even for an unknown pose. */
  posture: string
  /** Its share of the votes, from 0 to 1. */
  votes: number
  /** Every posture's share, in the model's order. */
  shares: Float64Array
  /** Whether the pose is unlike any that this posture was taught with. */
  unknown: boolean
  /** The conditions of a rule that names the posture. They all hold. */
  reason: Check[]
  reasonFrom: 'book' | 'ensemble'
}

/** A rule is worth aiming at if it is nearly as precise as its posture's best. */
const SURE_SHARE = 0.9

export class Recogniser {
  private readonly measure
  private readonly knownShapes: Float32Array[][]

  constructor(readonly model: PostureModel) {
    this.measure = measurer(model.features)
    this.knownShapes = model.known.map(({ poses }) => poses.map(shapeOf))
  }

  recognise(pose: Pose): Answer {
    const { postures, ensemble, book, known } = this.model
    const values = this.measure(pose)
    const shares = voteShares(ensemble, values)
    const label = argmax(shares)
    const bookRule = book.find((rule) => rule.label === label && holds(rule, values))
    return {
      posture: postures[label],
      votes: shares[label],
      shares,
      unknown: distanceToNearest(shapeOf(pose), this.knownShapes[label]) > known[label].reachCm,
      reason: this.checksOf(bookRule ?? ruleBehind(ensemble, values, label), values),
      reasonFrom: bookRule ? 'book' : 'ensemble',
    }
  }

  check(rule: Rule, pose: Pose): Check[] {
    return this.checksOf(rule, this.measure(pose))
  }

  /** The book's rule for the posture that the pose is nearest to meeting, in degrees and centimetres still to go. */
  coach(pose: Pose, posture: string): Check[] {
    const { postures, book } = this.model
    const values = this.measure(pose)
    const rules = book.filter(({ label }) => postures[label] === posture)
    const ways = rules
      .filter(({ precision }) => precision >= SURE_SHARE * rules[0].precision)
      .map((rule) => this.checksOf(rule, values))
    const shortfall = (checks: Check[]) =>
      sum(checks.map(({ met, value, threshold }) => (met ? 0 : Math.abs(value - threshold))))
    return ways.sort((a, b) => shortfall(a) - shortfall(b))[0] ?? []
  }

  private checksOf({ conditions }: Rule, values: Float32Array): Check[] {
    return conditions.map((condition) => ({
      ...condition,
      feature: this.model.features[condition.feature],
      value: values[condition.feature],
      met: meets(condition, values),
    }))
  }
}
