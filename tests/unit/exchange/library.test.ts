import { execFileSync } from 'node:child_process'
import { cpSync, readFileSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { beforeAll, expect, test } from 'vitest'
import { installedPath } from '../../../src/main/installation'
import { loadModel, loadPostureModel } from '../../../src/main/library'
import { savePostureModel } from '../../../src/main/posture/models'
import { trainPostures } from '../../../src/main/posture/train'
import { hold } from '../../../src/shared/body/simulator/motion'
import { distance } from '../../../src/shared/depth/vector'
import { formatSkeletonHeader, formatSkeletonRows } from '../../../src/shared/formats/skeleton-csv'
import { mean, range } from '../../../src/shared/numbers'
import { scratchFolder } from '../../support/folders'
import { writeFiles } from '../../support/foreign-files'
import { AVERAGE_BUILD, simulatorOf, writeSimulatedSession } from '../../support/simulated'

const actorsIn = (posture, seed: number) => [{ build: AVERAGE_BUILD, motion: hold(posture, seed), x: 0, z: 2.9 }]
const shot = (posture, seed = 99) => simulatorOf({ actors: actorsIn(posture, seed) }).frameAt(1)

const consumer = scratchFolder()

beforeAll(async () => {
  const rows = ['standing', 'arms out'].flatMap((posture) =>
    range(15).map((seed) => `${posture},${formatSkeletonRows(seed, shot(posture, seed).bodies)}`),
  )
  writeFiles(consumer, { 'poses.csv': `posture,${formatSkeletonHeader()}${rows.join('')}` })
  const model = await trainPostures({ inputs: [join(consumer, 'poses.csv')], scheme: 'robust', seed: 1 })
  await savePostureModel(join(consumer, 'postures.limn'), model)
})

test('gives parts and joints, the same from millimetres and from float metres', async () => {
  const { frame, labels: truth, bodies } = shot('arms out')
  const model = await loadModel()
  const { labels, people } = model.segment(frame.depthMm, frame.camera)
  expect(mean([...truth].flatMap((part, pixel) => (part ? [Number(part === labels[pixel])] : [])))).toBeGreaterThan(0.8)
  expect(distance(people[0].joints.HandLeft, bodies[0].joints.HandLeft)).toBeLessThan(0.15)

  const metres = Float32Array.from(frame.depthMm, (mm) => mm / 1000 || Number.NaN)
  expect(model.segment(metres, { ...frame.camera, unitsPerMetre: 1 }).people).toEqual(people)
  expect(() => model.segment(Buffer.from(frame.depthMm.buffer), frame.camera)).toThrow('not a Buffer of 153600')
  expect(() => model.segment(frame.depthMm, { ...frame.camera, mirrored: undefined })).toThrow('mirrored')
})

test('names no posture where a joint is lost', async () => {
  const postures = await loadPostureModel(join(consumer, 'postures.limn'))
  const { joints } = shot('standing').bodies[0]
  expect(postures.recognise(joints)).toMatchObject({ posture: 'standing', rule: expect.stringContaining('standing') })
  expect(postures.recognise({ ...joints, Head: undefined })).toBeUndefined()
})

test("the manual's example type-checks and runs outside the checkout", async () => {
  const example = /```ts\n([\s\S]*?)```/.exec(readFileSync(installedPath('docs/library.md'), 'utf8'))[1]
  const compilerOptions = { module: 'nodenext', target: 'es2022', strict: true, types: [] }
  const misuse = '// @ts-expect-error\nexport const wrong = () => model.segment([1], session.camera)'
  writeFiles(consumer, { 'main.mts': `${example}${misuse}`, 'tsconfig.json': JSON.stringify({ compilerOptions }) })
  const installed = join(consumer, 'node_modules/limn')
  for (const path of ['package.json', 'out/main', 'out/types', 'resources']) {
    cpSync(installedPath(path), join(installed, path), { recursive: true })
  }
  const { dependencies } = JSON.parse(readFileSync(installedPath('package.json'), 'utf8'))
  for (const name of Object.keys(dependencies)) {
    symlinkSync(installedPath(`node_modules/${name}`), join(consumer, 'node_modules', name), 'junction')
  }
  await writeSimulatedSession(join(consumer, 'study/sessions/walk'), { frames: 1, actors: actorsIn('arms out', 99) })

  const run = (script: string) => execFileSync(process.execPath, [script], { cwd: consumer, encoding: 'utf8' })
  run(installedPath('node_modules/typescript/bin/tsc'))
  expect(run('main.mjs')).toMatch(/^0 1 \[.*\] arms out\n$/s)
})
