// What a study has found so far. Plots, tables and reports are made from this alone.
import type { Confusion } from '../learn/metrics'
import type { Ranking } from '../learn/ranking'

export const STUDY_KINDS = ['segmentation', 'posture'] as const
export type StudyKind = (typeof STUDY_KINDS)[number]

export const STUDY_TITLES = { segmentation: 'Segmentation study', posture: 'Posture study' }

/** A scheme at one k. */
export interface Entry {
  scheme: string
  label: string
  k?: number
}

/** An entry's scores, pooled over folds and seeds. Accuracies and IoU are percentages. */
export interface Trial extends Entry {
  accuracy: number
  meanIoU: number
  confusion: Confusion
  /** The accuracy with each seed. */
  seeds: number[]
  people: { name: string; accuracy: number }[]
  /** Of one model, with the features and the reduction that it shares with others. */
  trainSeconds: number
  msPerFrame: number
  /** Segmentation: the accuracy of single frames at each of `BOX_SHARES`. */
  box?: number[]
  /** Postures. */
  ranking?: Ranking
}

export const BOX_SHARES = [0.05, 0.25, 0.5, 0.75, 0.95]

export interface Study {
  kind: StudyKind
  /** What was trained on and what was scored, in a sentence. */
  protocol: string
  /** Frames of one person are on both sides of the split. */
  optimistic: boolean
  /** Sentences on the data and the settings. */
  notes: string[]
  classes: string[]
  /** How many trials the whole study has. */
  planned: number
  trials: Trial[]
}

export const entryName = ({ label, k }: Entry): string => (k ? `${label}, k = ${k}` : label)

export const bestOf = (trials: Trial[]): Trial =>
  trials.reduce((best, trial) => (trial.accuracy > best.accuracy ? trial : best))
