// Postures on MSR Action3D and UTKinect: trained on odd subjects and scored on even ones, on one core.
import { join } from 'node:path'
import { readPostureFrames } from '../../src/main/posture/read-frames'
import { type Example, examplesIn, posturesOf } from '../../src/shared/posture/examples'
import { measurer } from '../../src/shared/posture/features'
import { learnPostureEnsemble } from '../../src/shared/posture/learn-ensemble'
import { Recogniser } from '../../src/shared/posture/recogniser'
import { scoreByBothProtocols, scoreModel } from '../../src/shared/posture/scores'
import { POSTURE_SCHEME_NAMES, postureSettings } from '../../src/shared/posture/settings'
import { trainPostureModel } from '../../src/shared/posture/train'
import { Random } from '../../src/shared/random'
import { readBook } from '../support/rule-book'
import { runPeer } from './peers'

const round = (value: number, digits = 1) => Number(value.toFixed(digits))
const percentOf = <Item>(items: Item[], test: (item: Item) => boolean) =>
  round((100 * items.filter(test).length) / items.length)

async function timed<Result>(work: () => Result | Promise<Result>): Promise<[Result, number]> {
  const start = process.cpuUsage()
  const result = await work()
  const { user, system } = process.cpuUsage(start)
  return [result, (user + system) / 1e6]
}

async function compareSchemes(file: string, odd: Example[], even: Example[]) {
  const table: Record<string, object> = {}
  const peers = ['jrip', 'weka', 'svm', 'forest'].flatMap((peer) => runPeer('posture.py', peer, file) ?? [])
  for (const { peer, accuracy, cpuSeconds } of peers)
    table[`peer ${peer}`] = { 'new people %': accuracy, 'lists s': cpuSeconds }
  const weka = peers.find(({ peer }) => peer === 'weka')
  for (const scheme of POSTURE_SCHEME_NAMES) {
    const [, listSeconds] = await timed(() =>
      learnPostureEnsemble(odd, posturesOf(odd), postureSettings(scheme), new Random(1)),
    )
    const [model, seconds] = await timed(() => trainPostureModel(odd, { scheme }))
    const [recogniser, measure] = [new Recogniser(model), measurer(model.features)]
    const [answers, answering] = await timed(() => even.map(({ pose }) => recogniser.recognise(pose)))
    table[scheme] = {
      'new people %': round(scoreModel(model, even).accuracy),
      'lists s': round(listSeconds),
      'with book s': round(seconds),
      ...(weka && scheme === 'paper' && { '× Weka': round(weka.cpuSeconds / seconds) }),
      'ms a frame': round((1000 * answering) / even.length, 2),
      'book rules': model.book.length,
      'book alone %': percentOf(
        even,
        ({ pose, posture }) => readBook(model.book, measure(pose)) === model.postures.indexOf(posture),
      ),
      'book explains %': percentOf(answers, ({ reasonFrom }) => reasonFrom === 'book'),
      'unknown %': percentOf(answers, ({ unknown }) => unknown),
    }
  }
  console.table(table)
}

async function leaveEachPostureOut(odd: Example[], even: Example[]) {
  const table: Record<string, object> = {}
  for (const left of posturesOf(odd)) {
    const recogniser = new Recogniser(
      await trainPostureModel(
        odd.filter(({ posture }) => posture !== left),
        { settings: { bookPoses: 50 } },
      ),
    )
    const unknownAmong = (untaught: boolean) =>
      percentOf(
        even.filter(({ posture }) => (posture === left) === untaught),
        ({ pose }) => recogniser.recognise(pose).unknown,
      )
    table[left] = { 'its frames unknown %': unknownAmong(true), 'taught frames unknown %': unknownAmong(false) }
  }
  console.table(table)
}

const data = process.env.LIMN_DATA
if (!data) console.log('Postures: skipped, as LIMN_DATA is not set.')
for (const file of data ? ['postures/msr-action3d.csv', 'postures/utkinect.csv'] : []) {
  const { examples } = examplesIn(await readPostureFrames([join(data, file)]))
  const [even, odd] = [0, 1].map((rest) => examples.filter(({ subject }) => Number(subject) % 2 === rest))
  console.log(`\n${file}`)
  await compareSchemes(file, odd, even)
  if (file.includes('utkinect')) await leaveEachPostureOut(odd, even)
  for (const scheme of ['paper', 'robust'] as const) {
    const [, tenFold] = await scoreByBothProtocols(examples, postureSettings(scheme), {})
    console.log(`${scheme}, 10 folds over all frames (optimistic): ${round(tenFold.accuracy)}%`)
  }
}
