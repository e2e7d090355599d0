export interface Progress {
  /** What is being done, in a user's words: "Reading frames". */
  stage: string
  /** The share of the whole job that is done, from 0 to 1. */
  done: number
}

export type ReportProgress = (progress: Progress) => void

export const ignoreProgress: ReportProgress = () => {}

/** A reporter for the stretch of a job that runs from `from` to `to` of the whole. */
export const stretchOf =
  (report: ReportProgress, from: number, to: number): ReportProgress =>
  ({ stage, done }) =>
    report({ stage, done: from + done * (to - from) })
