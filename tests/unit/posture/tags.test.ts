import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { TagStore } from '../../../src/main/posture/tag-store'
import { Project } from '../../../src/main/project/project'
import { examplesIn } from '../../../src/shared/posture/examples'
import { scratchFolder } from '../../support/folders'
import { writeSimulatedSession } from '../../support/simulated'

test("tagging keeps the user's own columns, on frames that lose their tag too", async () => {
  const project = Project.at(await writeSimulatedSession(scratchFolder(), { frames: 1 }))
  const path = join(project.path, 'postures.csv')
  writeFileSync(path, 'Note;Frame;Posture;Lean\r\nsore, slow;1;sit;-1,5\r\nagain;2;sit;3\r\nrest;4;;\r\n')
  const store = new TagStore(project, () => {})
  const header = 'frame,body,posture,Note,Lean\n'

  await store.change([project.name], () => [1, 3].map((frame) => ({ frame, posture: 'stand' })))
  expect(readFileSync(path, 'utf8')).toBe(`${header}1,,stand,"sore, slow",-1.5\n2,,,again,3\n3,,stand,,\n4,,,rest,\n`)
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
