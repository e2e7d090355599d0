import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { beforeAll, expect, test } from 'vitest'
import { Session } from '../../../src/main/project/session'
import { evaluateSessions } from '../../../src/main/segment/evaluate'
import { readAllExamples } from '../../../src/main/segment/examples'
import { listLabelledFrames } from '../../../src/main/segment/labelled-frames'
import { loadSegmentationModel, saveSegmentationModel } from '../../../src/main/segment/models'
import { trainOnSessions } from '../../../src/main/segment/train'
import { compareSegmenters } from '../../../src/main/study/segmentation'
import { accuracyOf } from '../../../src/shared/learn/metrics'
import { leaveOnePersonOut } from '../../../src/shared/learn/splits'
import { sum } from '../../../src/shared/numbers'
import { Random } from '../../../src/shared/random'
import { SCHEME_NAMES, STUDY_SCHEMES, settingsFor } from '../../../src/shared/segment/scheme-names'
import { heedsSetting } from '../../../src/shared/segment/scheme-settings'
import { SCHEMES } from '../../../src/shared/segment/schemes'
import { trainPasses } from '../../../src/shared/segment/training'
import { learnedSpace } from '../../../src/shared/study/learned-space'
import { PointPool } from '../../../src/shared/study/point-pool'
import { segmentationEntries, segmentationPlanSchema } from '../../../src/shared/study/segmentation-plan'
import { cliPath, limn } from '../../support/cli'
import { scratchFolder } from '../../support/folders'
import { writeSimulatedSession } from '../../support/simulated'

const QUICK = { offsets: 60, points: 2000, reducerPoints: 500, budget: 16, exactPoints: 200, trees: 3 }
const ignore = () => {}
const paths: string[] = []

const compare = (plan, partial = ignore, sessions = paths) =>
  compareSegmenters(
    {
      kind: 'segmentation',
      paths: sessions,
      threads: 1,
      plan: segmentationPlanSchema.parse({ ks: [8], settings: QUICK, ...plan }),
    },
    { report: ignore, partial },
  )
const examplesOf = async (path: string) => readAllExamples(await listLabelledFrames([await Session.open(path)]), ignore)

beforeAll(async () => {
  for (const seed of [1, 2, 3])
    paths.push(
      await writeSimulatedSession(join(scratchFolder(), `s${seed}`), {
        seed,
        frames: 3,
        framesPerSecond: 2,
        activities: ['wave'],
      }),
    )
})

test.each(STUDY_SCHEMES)('%s trains, saves, and labels a new person', async (scheme) => {
  const { model } = await trainOnSessions({ sessions: paths.slice(0, 2), scheme, settings: { ...QUICK, k: 8 } })
  const file = join(scratchFolder(), 'model.limn')
  await saveSegmentationModel(file, model)
  const { accuracy, meanIoU } = await evaluateSessions(await loadSegmentationModel(file), [paths[2]])
  // Calling everything torso scores under 40, with a mean IoU under 4.
  expect(accuracy).toBeGreaterThan(55)
  expect(meanIoU).toBeGreaterThan(30)
})

test.each(SCHEME_NAMES)('%s is offered the settings that its training reads', async (scheme) => {
  const settings = settingsFor(scheme, { ...QUICK, points: 300, reducerPoints: 200, exactPoints: 50, steps: 1 })
  // Frames are sampled before this step.
  const read = new Set(['frames'])
  const watched = new Proxy(settings, { get: (all, name) => read.add(name) && all[name] })
  await trainPasses(await examplesOf(paths[0]), SCHEMES[scheme], watched, { seed: 1 })
  // These two compute something that they then leave unused.
  const idle = { forest: ['reducerPoints'], '3d-svm': ['offsets', 'smallestOffset', 'largestOffset', 'differences'] }
  for (const name of idle[scheme] ?? []) read.delete(name)
  expect(new Set(Object.keys(settings).filter((name) => heedsSetting(scheme, name)))).toEqual(read)
})

test('a scheme is studied on the depth differences that it is trained on', async () => {
  const { differences, smallestOffset, largestOffset } = settingsFor('paper')
  const settings = { ...QUICK, differences, smallestOffset, largestOffset }
  const [usual, named] = [await compare({ schemes: ['paper'] }), await compare({ schemes: ['paper'], settings })]
  expect(usual.trials[0].confusion).toEqual(named.trials[0].confusion)
})

test('the whole study has each scheme at each k that makes a difference to it', () => {
  const entries = segmentationEntries(segmentationPlanSchema.parse({}))
  const ksOf = (name) => entries.filter(({ scheme }) => scheme === name).map(({ k }) => k)
  expect(['forest', 'lda-svm', 'exact-svm', 'refined'].map(ksOf)).toEqual([
    [5, 10, 15, 20, 25],
    [5, 9],
    [25],
    [undefined],
  ])
  expect(new Set(entries.map(({ scheme }) => scheme))).toEqual(new Set(Object.keys(SCHEMES)))
})

test('results arrive one by one, over every labelled point of the held-out person', async () => {
  const arrived = []
  const study = await compare({ schemes: ['dla-tree', 'biview'] }, ({ trials }) => arrived.push(trials.length))
  expect(arrived).toEqual([1, 2])
  expect(study).toMatchObject({ optimistic: false, protocol: expect.stringContaining('Simulated 3') })
  const { parts } = await evaluateSessions(await loadSegmentationModel(), [paths[2]])
  for (const { confusion, accuracy, box } of study.trials) {
    expect(confusion.map(sum)).toEqual(parts.map(({ points }) => points))
    expect(accuracy).toBe(accuracyOf(confusion))
    expect(box).toEqual([...box].sort((a, b) => a - b))
  }
})

test("a scheme's result depends on the seed, and not on which others run", async () => {
  const plan = { split: 'leave-one-out', repeats: 2 }
  const [alone] = (await compare({ ...plan, schemes: ['dla-tree'] })).trials
  const [, beside] = (await compare({ ...plan, schemes: ['pca-tree', 'dla-tree'] })).trials
  expect(beside.confusion).toEqual(alone.confusion)
  expect(new Set(alone.seeds).size).toBe(2)
  expect(alone.people.map(({ name }) => name)).toEqual(['Simulated 1', 'Simulated 2', 'Simulated 3'])
})

test('no fold learns from a point of the frames that it scores', async () => {
  // Person i is relabelled as class i throughout, so a tree's leaves tell whom it has seen.
  const people = await Promise.all(paths.map(examplesOf))
  for (const [person, examples] of people.entries())
    for (const { labels } of examples) labels.set(labels.map((part) => part && person + 1))
  const folds = leaveOnePersonOut(paths.map((subject) => ({ subject, session: subject })))
  const settings = settingsFor('forest', QUICK)
  const pool = new PointPool(people, folds, settings, new Random(1))
  for (const fold of folds) {
    const [{ features, links }] = pool.train(SCHEMES.forest, settings, fold, 1, ignore).value.classifier.trees
    expect(new Set(links.filter((_, node) => features[node] < 0))).toEqual(new Set(fold.train))
  }
})

test("the papers' splits are marked as optimistic, and so is a study of one person", async () => {
  expect((await compare({ schemes: ['lda-tree'], split: '70-30' })).optimistic).toBe(true)
  expect((await compare({ schemes: ['lda-tree'] }, ignore, [paths[0]])).optimistic).toBe(true)
})

test.each([
  [{ schemes: ['magic'] }, 'there is no scheme "magic"'],
  [{ subjects: ['Nobody'] }, 'no frame has the subject "Nobody"'],
  [{ subjects: ['Simulated 1', 'Simulated 2', 'Simulated 3'] }, 'leave one to train on'],
  [{ settings: { points: 900_000 } }, 'points'],
])('the plan %j is refused', (plan, message) => expect(compare(plan)).rejects.toThrow(message))

test('the learned space of the paper has three dimensions, and shows all of them', async () => {
  const { model } = await trainOnSessions({ sessions: paths, scheme: 'paper', settings: QUICK })
  const { positions, parts, dimensions, varianceShown } = learnedSpace(model.firstPass, await examplesOf(paths[0]))
  expect([dimensions, varianceShown, positions.length, new Set(parts).size]).toEqual([3, 1, 3 * parts.length, 10])
})

test('Ctrl+C stops `limn compare`, which writes the results that are done', async () => {
  const out = scratchFolder()
  const child = spawn(process.execPath, [cliPath, 'compare', ...paths, '--out', out, '--offsets', '60', '--json'])
  const printed = child.stdout.toArray()
  await once(child.stderr, 'data')
  child.kill('SIGINT')
  expect((await once(child, 'close'))[0]).toBe(130)
  const { trials, planned } = JSON.parse((await printed).join(''))
  expect(readFileSync(join(out, 'report.html'), 'utf8')).toContain(`Unfinished: ${trials.length} of ${planned} results`)
  expect(readFileSync(join(out, 'summary.csv'), 'utf8')).toContain('PCA+SVM,5,')
}, 60_000)

test('`limn compare` overwrites nothing', async () => {
  const out = scratchFolder()
  writeFileSync(join(out, 'report.html'), 'mine')
  expect((await limn('compare', ...paths, '--out', out)).stderr).toContain('not empty')
  expect([readdirSync(out), readFileSync(join(out, 'report.html'), 'utf8')]).toEqual([['report.html'], 'mine'])
})
