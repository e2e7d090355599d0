import { parseHTML } from 'linkedom'
import Papa from 'papaparse'
import { beforeAll, expect, test } from 'vitest'
import { reportFiles } from '../../../src/main/study/report'
import { randomBuild } from '../../../src/shared/body/simulator/build'
import { hold } from '../../../src/shared/body/simulator/motion'
import { workAlone } from '../../../src/shared/crew'
import { range, sum } from '../../../src/shared/numbers'
import { jittered } from '../../../src/shared/posture/jitter'
import { poseOf } from '../../../src/shared/posture/pose'
import { Random } from '../../../src/shared/random'
import { planSchema } from '../../../src/shared/study/plan'
import { postureStudy } from '../../../src/shared/study/posture'
import { POSTURE_STUDY_SCHEMES } from '../../../src/shared/study/posture-plan'
import { simulatorOf } from '../../support/simulated'

const NAMES = { 'arms up': '<script>a</script>', 'arms out': '=1+1', squat: 'low, "deep" & slow' }
const QUICK = { bags: 6, subspaces: 2, trees: 10 }

const frames = [1, 2, 3, 4].flatMap((seed) =>
  Object.entries(NAMES).flatMap(([held, posture]) => {
    const random = new Random(seed)
    const actors = [{ build: randomBuild(random), motion: hold(held, seed), x: 0, z: 2.7 }]
    const pose = poseOf(simulatorOf({ actors }).frameAt(2).bodies[0].joints)
    const origin = { subject: `<b>Simulated ${seed}</b>`, session: `s${seed}`, posture }
    return range(10).map((frame) => ({
      ...origin,
      frame,
      pose: jittered(pose, { boneJitter: 5, turnJitter: 5 }, random),
    }))
  }),
)

const compare = (plan, given = frames) =>
  postureStudy(given, planSchema.parse({ settings: QUICK, ...plan }), workAlone, { report() {}, partial() {} })

const study = {}
beforeAll(async () => Object.assign(study, await compare({}, [{ ...frames[0], pose: undefined }, ...frames])), 60_000)

test('every scheme tells three plain postures apart on a new person, far better than chance', () => {
  expect(study.trials.map(({ scheme }) => scheme)).toEqual(POSTURE_STUDY_SCHEMES)
  expect(study.notes).toContain('1 frames with lost joints are left out.')
  for (const { label, accuracy, ranking, confusion } of study.trials) {
    expect(confusion.map(sum)).toEqual([10, 10, 10])
    expect(accuracy, label).toBeGreaterThan(60)
    expect(ranking.auc, label).toBeGreaterThan(0.7)
  }
})

test('names that only the person explains score well over 10 folds, and not on held-out people', async () => {
  const names = Object.values(NAMES)
  const turned = frames.map((frame) => ({
    ...frame,
    posture: names[(names.indexOf(frame.posture) + Number(frame.session === 's4')) % 3],
  }))
  const [honest, leaky] = await Promise.all(
    ['held-out', '10-fold'].map((split) => compare({ split, schemes: ['knn'] }, turned)),
  )
  expect([honest.optimistic, leaky.optimistic]).toEqual([false, true])
  expect(honest.trials[0].accuracy).toBeLessThan(10)
  expect(leaky.trials[0].accuracy).toBeGreaterThan(70)
  expect(sum(leaky.trials[0].confusion.flat())).toBe(frames.length)
})

test('the report holds its plots and tables, loads nothing, and keeps names as text', () => {
  const { 'report.html': page, ...files } = reportFiles(study)
  const { document } = parseHTML(page)
  expect(document.querySelectorAll('script, b, img, link').length).toBe(0)
  expect(document.querySelector('p').textContent).toContain('<b>Simulated 4</b>')
  expect([...document.querySelectorAll('svg text')].map((text) => text.textContent)).toEqual(
    expect.arrayContaining(Object.values(NAMES)),
  )
  const attached = [...document.querySelectorAll('a')].map((link) => [
    link.textContent,
    decodeURIComponent(link.getAttribute('href').split(',')[1]),
  ])
  expect(Object.fromEntries(attached)).toEqual(files)
  expect(Object.keys(files)).toEqual(
    expect.arrayContaining(['roc.svg', 'precision-recall.svg', 'confusion-paper.svg', 'curves.csv']),
  )

  const rowsOf = (name) => Papa.parse(files[name], { header: true, skipEmptyLines: true }).data
  expect(new Set(rowsOf('confusion.csv').map(({ Label }) => Label))).toEqual(
    new Set([NAMES['arms up'], "'=1+1", NAMES.squat]),
  )
  expect(rowsOf('summary.csv').map((row) => Number(row.AUC))).toEqual(study.trials.map(({ ranking }) => ranking.auc))
})
