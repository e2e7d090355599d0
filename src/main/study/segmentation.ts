// The segmentation study on stored sessions.
import { findPeople } from '../../shared/depth/people'
import { atFile } from '../../shared/errors'
import { parseFields } from '../../shared/formats/versioned'
import { Source, tally } from '../../shared/labels/work'
import { range } from '../../shared/numbers'
import { type ReportProgress, stretchOf } from '../../shared/progress'
import { Random } from '../../shared/random'
import { splitFor } from '../../shared/study/plan'
import { type SegmentationData, segmentationStudy, studyFrame } from '../../shared/study/segmentation'
import { type SegmentationPlan, segmentationEntries, studySettingsSchema } from '../../shared/study/segmentation-plan'
import type { Study } from '../../shared/study/study'
import type { StudyLink } from '../../shared/study/trials'
import { onThreads } from '../jobs/pool'
import { peopleHints } from '../project/people'
import { openSessions } from '../project/session'
import { type LabelledFrame, listLabelledFrames, originOf } from '../segment/labelled-frames'
import { loadSegmentationModel } from '../segment/models'

export interface SegmentationRequest {
  kind: 'segmentation'
  /** Of sessions or projects. */
  paths: string[]
  plan: SegmentationPlan
  threads: number
}

const TIMED_FRAMES = 15
const READING_SHARE = 0.05
const MOST_NAMED = 12

export async function compareSegmenters(
  { paths, plan, threads }: SegmentationRequest,
  link: StudyLink,
): Promise<Study> {
  const { frames: limit } = parseFields(studySettingsSchema, plan.settings)
  const needsStarter = segmentationEntries(plan).some(({ scheme }) => scheme === 'refined')
  const labelled = await listLabelledFrames(await openSessions(paths))
  // Choosing a scheme by the locked test set would spend it.
  const usable = labelled.filter(({ state, locked }) => state === 'accepted' && !locked)
  const chosen = new Random(plan.seed).sample(range(usable.length), limit).sort((a, b) => a - b)

  return atFile(paths.join(', '), async () => {
    if (!usable.length) throw new Error('no accepted labels to compare schemes on, outside any locked test set')
    const data = await readData(
      chosen.map((index) => usable[index]),
      stretchOf(link.report, 0, READING_SHARE),
    )
    if (chosen.length < usable.length) data.notes.push(`The frames are a random sample of ${usable.length}.`)
    if (usable.length < labelled.length)
      data.notes.push(`${labelled.length - usable.length} frames that are proposed or locked are left out.`)
    const starter = needsStarter ? await loadSegmentationModel() : undefined
    const report = stretchOf(link.report, READING_SHARE, 1)
    return segmentationStudy({ ...data, starter }, splitFor(data.frames, plan), plan, onThreads(threads), {
      ...link,
      report,
    })
  })
}

async function readData(labelled: LabelledFrame[], report: ReportProgress): Promise<SegmentationData> {
  const data: SegmentationData = { frames: [], wholeFrames: [], notes: [] }
  let [modelMade, points] = [0, 0]
  for (const [index, each] of labelled.entries()) {
    report({ stage: 'Reading frames', done: index / labelled.length })
    const work = await each.session.readWork(each.frame)
    if (!work.labels.some(Boolean)) continue
    const frame = await each.session.readFrame(each.frame)
    const hints = await peopleHints(each.session, each.frame, { useSkeleton: false })
    data.frames.push(studyFrame(originOf(each), frame, findPeople(frame, hints), work.labels))
    if (data.wholeFrames.length <= (TIMED_FRAMES * index) / labelled.length) data.wholeFrames.push({ frame, hints })
    const { sources, labelled: count } = tally(work)
    modelMade += sources[Source.Model]
    points += count
  }
  const names = [...new Set(labelled.map(({ session }) => session))].map(({ name }) => name)
  const sessions = names.length > MOST_NAMED ? `${names.length} sessions` : names.join(', ')
  data.notes.push(
    `${data.frames.length} frames of ${sessions}. A model made ${Math.round((100 * modelMade) / points)}% of their labels.`,
  )
  return data
}
