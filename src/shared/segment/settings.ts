import { z } from 'zod'
import { amount, choice, count } from '../setting-kinds'

/** Every setting of the methods. A scheme may give some of them other defaults. */
export const settingsSchema = z.object({
  offsets: count(8, 2000, 500, 'depth-difference features of a point'),
  smallestOffset: amount(0.01, 0.8, 0.06, 'scale of the shortest offsets, in metres'),
  largestOffset: amount(0.01, 0.8, 0.5, 'scale of the longest offsets, in metres'),
  differences: choice(
    ['signed', 'absolute'],
    'signed and capped at 0.3 m, or absolute and capped at 1 m as in the paper',
  ),
  k: count(1, 100, 25, 'dimensions that the depth differences are reduced to'),
  k1: count(1, 50, 5, "DLA's neighbours of the same part"),
  k2: count(1, 50, 5, "DLA's neighbours of other parts"),
  beta: amount(0, 10, 0.5, "DLA's weight on neighbours of other parts"),
  reducerPoints: count(100, 30_000, 8000, 'points that the reduction is learnt from'),
  d1: count(1, 100, 100, 'CCA directions kept of the depth view, k at most'),
  d2: count(1, 3, 3, 'CCA directions kept of the position view'),
  C: amount(0.001, 1e6, 10, "the SVM's penalty on errors"),
  kernelWidth: amount(0.05, 20, 0.8, "the RBF kernel's width, as a share of the data's spread"),
  budget: count(8, 1024, 128, "the SVM's support points"),
  trees: count(1, 200, 10, 'trees of the random forest'),
  exactPoints: count(50, 3000, 1000, 'points that the exact SVM is learnt from'),
  points: count(100, 1_000_000, 300_000, 'points that the classifier is learnt from'),
  cellSize: count(2, 4, 3, 'side of the cells that parts are scored on, in centimetres'),
  steps: count(1, 100_000, 1000, "most steps of the context network's training"),
  start: choice(['starter', 'nothing'], 'what the context network knows before training'),
  frames: count(1, 20_000, 2000, 'most frames that are sampled for training'),
})

export type Settings = z.infer<typeof settingsSchema>
