import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, describe, expect, test } from 'vitest'
import { readTags } from '../../../src/main/posture/session-frames'
import { TagStore } from '../../../src/main/posture/tag-store'
import { createProject, Project } from '../../../src/main/project/project'
import { posturesApi } from '../../../src/shared/api/postures'
import { JOINT_NAMES } from '../../../src/shared/body/skeleton'
import { examplesIn } from '../../../src/shared/posture/examples'
import { scratchFolder } from '../../support/folders'
import { simulatedExamples } from '../../support/poses'
import { writeSimulatedSession } from '../../support/simulated'
import { openWorkstation } from '../../support/workstation'

test("tagging keeps the user's own columns, on frames that lose their tag too", async () => {
  const project = Project.at(await writeSimulatedSession(scratchFolder(), { frames: 1 }))
  const path = join(project.path, 'postures.csv')
  writeFileSync(path, 'Note;Frame;Posture;Lean\r\nsore, slow;1;sit;-1,5\r\nagain;2;sit;3\r\nrest;4;;\r\n')
  const store = new TagStore(project, () => {})
  const header = 'frame,body,posture,Note,Lean\n'

  await store.change([project.name], () => [1, 3].map((frame) => ({ frame, posture: 'stand' })))
  expect(readFileSync(path, 'utf8')).toBe(`${header}1,,stand,"sore, slow",-1.5\n2,,,again,3\n3,,stand,,\n4,,,rest,\n`)
  // A change of nothing is no step to undo.
  await store.change([project.name], (tags) => tags)
  await store.undo()
  expect(readFileSync(path, 'utf8')).toBe(`${header}1,,sit,"sore, slow",-1.5\n2,,sit,again,3\n4,,,rest,\n`)
})

test('a posture is the same in any letter case or form of accents', () => {
  const frames = ['Sit', 'sit', 'sit', 'plié', 'plié', 'plié'.normalize('NFD'), ''].map((posture) => ({
    posture,
    pose: [],
  }))
  const namesOf = (known) => [...new Set(examplesIn(frames, known).examples.map(({ posture }) => posture))]
  expect(namesOf([])).toEqual(['sit', 'plié'])
  expect(namesOf(['SIT'])).toEqual(['SIT', 'plié'])
})

describe('in the workstation', async () => {
  const path = scratchFolder()
  await createProject(path)
  const session = await writeSimulatedSession(join(path, 'sessions/pair'), { frames: 4, labelled: false })
  const examples = simulatedExamples([1], ['arms up', 'arms out'])
  const rowOf = (frame, body, { pose }, metresBack) => [
    frame,
    body,
    ...pose.map((value, at) => value + (at % 3 === 2 ? metresBack : 0)),
  ]
  const header = ['frame', 'body', ...JOINT_NAMES.flatMap((joint) => ['x', 'y', 'z'].map((axis) => `${joint}_${axis}`))]
  const rows = [0, 1, 2, 3].flatMap((frame) => [
    rowOf(frame, 'far', examples[frame], 2),
    rowOf(frame, 'near', examples.at(-1 - frame), 0),
  ])
  writeFileSync(join(session, 'skeleton.csv'), [header, ...rows].join('\n'))
  const { connect, close } = await openWorkstation(path)
  const postures = connect(posturesApi)
  afterAll(close)
  const tag = (body, posture, frames = [0]) => postures.tag({ session: 'pair', frames, body, posture })
  const tagsNow = async () => (await readTags(session)).map(({ body, posture }) => `${body ?? ''} ${posture}`)

  test("tagging one person leaves the other's tag, whether or not the nearest is named", async () => {
    await tag(undefined, 'sit')
    await tag('far', 'stand')
    expect(await tagsNow()).toEqual([' sit', 'far stand'])
    await tag('near', 'lie')
    expect(await tagsNow()).toEqual(['far stand', 'near lie'])
    await tag(undefined, undefined)
    expect(await tagsNow()).toEqual(['far stand'])
  })

  test("a person's timeline shows their own tags alone", async () => {
    await tag(undefined, 'sit')
    await tag('far', 'stand')
    const shownFor = async (body) => (await postures.tags({ session: 'pair', body })).tags.map(({ posture }) => posture)
    expect(await Promise.all([undefined, 'near', 'far'].map(shownFor))).toEqual([['sit'], ['sit'], ['stand']])
  })

  test('postures are listed as training will see them', async () => {
    await tag('far', 'up', [0, 1, 2])
    await tag('far', 'Up', [3])
    await tag('near', 'out', [0, 1, 2, 3])
    expect((await postures.tagged()).postures).toEqual(['out', 'up'].map((name) => ({ name, frames: 4, people: 1 })))
  })

  test('a model is there before its scores, and then gains them', async () => {
    const early = new Promise((resolve) => postures.on('trained', resolve))
    await postures.train({ scheme: 'robust', settings: { bags: 5 }, seed: 1, fromDepth: false })
    expect([await early, readdirSync(join(path, 'models'))]).toEqual(['postures', ['postures.limn']])
    expect((await postures.model('postures')).record.scores).toHaveLength(2)
  })
})
