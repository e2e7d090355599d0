import { copyFileSync, mkdirSync, readFileSync, renameSync, rmSync, truncateSync, writeFileSync } from 'node:fs'
import { join, relative, sep } from 'node:path'
import { expect, test } from 'vitest'
import { createProject } from '../../../src/main/project/project'
import { STARTER_MODEL_PATH } from '../../../src/main/segment/models'
import { limn, limnJson } from '../../support/cli'
import { scratchFolder } from '../../support/folders'
import { encodePng } from '../../support/foreign-files'
import { writeSimulatedSession } from '../../support/simulated'

test('names every damaged file of a project, and no sound one', async () => {
  const project = join(scratchFolder(), 'study')
  const at = (path: string) => join(project, path)
  await createProject(project)
  for (const name of ['a', 'b', 'c', 'sound']) await writeSimulatedSession(at(`sessions/${name}`), { frames: 5 })
  mkdirSync(at('models'))
  for (const name of ['cut', 'sound']) copyFileSync(STARTER_MODEL_PATH, at(`models/${name}.limn`))
  expect(await limnJson('check', project)).toEqual({ sessions: 4, frames: 20, models: 2, damaged: [] })

  const size = JSON.parse(readFileSync(at('sessions/a/session.json'), 'utf8')).camera
  const write = (data) => (path) => writeFileSync(path, data)
  const harms = {
    'models/cut.limn': [(path) => truncateSync(path, 900), 'cut short'],
    'project.json': [write('{"version": 9}'), 'newer Limn'],
    'sessions/a/depth/000000.png': [(path) => truncateSync(path, 300), /./],
    'sessions/a/depth/000001.png': [rmSync, 'missing'],
    'sessions/a/labels/000002.png': [write(encodePng(new Uint8Array(4), { width: 2, height: 2 })), /2.+2/],
    'sessions/a/labels/000003.png': [write(encodePng(new Uint8Array(size.width * size.height).fill(11), size)), '11'],
    'sessions/a/labels/4.png': [(path) => renameSync(at('sessions/a/labels/000004.png'), path), 'same name'],
    'sessions/b/session.json': [write('{"version": 1}'), 'camera'],
    'sessions/c/people.json': [write('{'), /./],
    'sessions/c/postures.csv': [write('frame,pose name\n0,up\n'), 'posture'],
    'sessions/c/skeleton.csv': [write('frame,Head_x,Head_y,Head_z\n0,0,1,2\n4,0,one,2\n'), 'line 3'],
    'sessions/c/times.csv': [write('frame,when\n0,0\n'), 'seconds'],
  }
  for (const [file, [harm]] of Object.entries(harms)) harm(at(file))

  const { code, stdout } = await limn('check', project, '--json', '--threads', '2')
  expect(code).toBe(1)
  const found = JSON.parse(stdout).damaged.map(({ file, cause }) => [
    relative(project, file).replaceAll(sep, '/'),
    cause,
  ])
  expect(found).toEqual(Object.entries(harms).map(([file, [, cause]]) => [file, expect.stringMatching(cause)]))
})
