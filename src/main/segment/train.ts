// Training on stored sessions: which frames are used, which are scored, and the record that the model keeps of both.
import { basename } from 'node:path'
import { FileError } from '../../shared/errors'
import { holdOut } from '../../shared/learn/splits'
import { ignoreProgress, type ReportProgress, stretchOf } from '../../shared/progress'
import { Random } from '../../shared/random'
import type { ModelRecord, SegmentationModel } from '../../shared/segment/model'
import type { Passes } from '../../shared/segment/passes'
import { DEFAULT_SCHEME, type SchemeName, settingsFor } from '../../shared/segment/scheme-names'
import { SCHEMES } from '../../shared/segment/schemes'
import type { Settings } from '../../shared/segment/settings'
import { TooFewParts, trainPasses } from '../../shared/segment/training'
import { personKey } from '../../shared/subject'
import { onThreads } from '../jobs/pool'
import { openSessions } from '../project/session'
import { evaluateFrames } from './evaluate'
import { readAllExamples } from './examples'
import { type LabelledFrame, listLabelledFrames, originOf } from './labelled-frames'
import { loadSegmentationModel } from './models'

export interface TrainRequest {
  /** Paths of sessions or projects. */
  sessions: string[]
  scheme?: SchemeName
  settings?: Partial<Settings>
  seed?: number
  threads?: number
  includeProposed?: boolean
  /** Score on frames that are not trained on. Unless some are locked as a test set, that takes a second training. */
  holdOut?: boolean
}

export interface Trained {
  model: SegmentationModel
  /** Counts of labelled frames that were not trained on. */
  leftOut: { proposed: number; locked: number }
}

type Scores = ModelRecord['scores']

/** Without held-out scores, a model records its fit to this many of its own frames. */
const FIT_CHECK_FRAMES = 30

export async function trainOnSessions(
  request: TrainRequest,
  report: ReportProgress = ignoreProgress,
): Promise<Trained> {
  const { scheme = DEFAULT_SCHEME, seed = 1 } = request
  const labelled = await listLabelledFrames(await openSessions(request.sessions))
  const locked = labelled.filter((frame) => frame.locked)
  const frames = labelled.filter((frame) => !frame.locked && (frame.state === 'accepted' || request.includeProposed))
  const leftOut = { proposed: labelled.length - locked.length - frames.length, locked: locked.length }
  const refusal = (cause: unknown) => new FileError(request.sessions.join(', '), cause)
  if (!frames.length) {
    const reason = labelled.length
      ? ` (${leftOut.proposed} frames are only proposed, and ${leftOut.locked} are locked)`
      : ''
    throw refusal(`no accepted labels to train on${reason}`)
  }

  const hasTestSet = locked.some((frame) => frame.state === 'accepted')
  const trialShare = request.holdOut && !hasTestSet ? 0.5 : 0
  const heldOut = trialShare ? await heldOutScores(frames, request, stretchOf(report, 0, trialShare)) : undefined
  const { passes, used } = await fitFrames(frames, request, stretchOf(report, trialShare, 0.98)).catch((error) => {
    throw error instanceof TooFewParts ? refusal(error) : error
  })
  const [on, scored] = hasTestSet
    ? (['locked', locked] as const)
    : (['training', used.slice(0, FIT_CHECK_FRAMES)] as const)
  const names = [...new Set(scored.map(({ session }) => session.name))].sort()
  const scores = heldOut ?? (await scoresOf(passes, scored, { on, names }, stretchOf(report, 0.98, 1), request.threads))
  const record = { scheme, seed, settings: settingsFor(scheme, request.settings), data: dataOf(used), scores }
  return { model: { ...passes, record }, leftOut }
}

/** Trains on a sample of `frames` whose size has a limit, so that memory does not grow with the project. */
export async function fitFrames(
  frames: readonly LabelledFrame[],
  { scheme = DEFAULT_SCHEME, settings: chosen, seed = 1, threads = 1 }: Omit<TrainRequest, 'sessions'>,
  report: ReportProgress = ignoreProgress,
): Promise<{ passes: Passes; used: LabelledFrame[] }> {
  const settings = settingsFor(scheme, chosen)
  const used = new Random(seed).sample(frames, settings.frames)
  const examples = await readAllExamples(used, stretchOf(report, 0, 0.1), threads)
  const starter = SCHEMES[scheme].refines ? await loadSegmentationModel() : undefined
  const options = { seed, starter, hire: onThreads(threads), report: stretchOf(report, 0.1, 1) }
  return { passes: await trainPasses(examples, SCHEMES[scheme], settings, options), used }
}

/** Undefined when the frames are too few to spare any. */
async function heldOutScores(frames: LabelledFrame[], request: TrainRequest, report: ReportProgress): Promise<Scores> {
  // Only accepted labels can be scored, so they decide the split; proposals join whichever side they belong to.
  const accepted = frames.filter((frame) => frame.state === 'accepted')
  if (accepted.length < 2) return undefined
  const { kind, names, test } = holdOut(accepted.map(originOf))
  const tested = test.map((index) => accepted[index])
  const isHeldOut = (frame: LabelledFrame) => {
    const { subject, session } = originOf(frame)
    if (kind === 'people') return names.map(personKey).includes(personKey(subject))
    return names.includes(session) && (kind !== 'frames' || frame.frame >= tested[0].frame)
  }
  try {
    const { passes } = await fitFrames(
      frames.filter((frame) => !isHeldOut(frame)),
      request,
      stretchOf(report, 0, 0.9),
    )
    return await scoresOf(
      passes,
      tested,
      { on: kind, names: kind === 'people' ? names : names.map((path) => basename(path)) },
      stretchOf(report, 0.9, 1),
      request.threads,
    )
  } catch (error) {
    if (error instanceof TooFewParts) return undefined
    throw error
  }
}

async function scoresOf(
  passes: Passes,
  frames: LabelledFrame[],
  what: Pick<NonNullable<Scores>, 'on' | 'names'>,
  report: ReportProgress,
  threads?: number,
): Promise<Scores> {
  const timed = await evaluateFrames(passes, frames, report, threads)
  if (!timed) return undefined
  // A timing would make two trainings from one seed differ.
  const { msPerFrame: _, ...evaluation } = timed
  return { ...evaluation, ...what }
}

function dataOf(frames: LabelledFrame[]): ModelRecord['data'] {
  const sessions = [...new Set(frames.map(({ session }) => session))].sort((a, b) => a.name.localeCompare(b.name, 'en'))
  return sessions.map((session) => ({
    session: session.name,
    subject: session.info.subject,
    frames: frames.filter((frame) => frame.session === session).length,
  }))
}
