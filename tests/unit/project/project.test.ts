import { chmodSync, existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import fc from 'fast-check'
import { beforeEach, expect, onTestFinished, test } from 'vitest'
import { createProject } from '../../../src/main/project/project'
import { safeFileName } from '../../../src/main/project/project-names'
import { openSessions } from '../../../src/main/project/session'
import { testSetOf } from '../../../src/main/project/test-set'
import { itemName } from '../../../src/shared/api'
import { jobsApi } from '../../../src/shared/api/jobs'
import { projectApi } from '../../../src/shared/api/project'
import { shellApi } from '../../../src/shared/api/shell'
import { scratchFolder } from '../../support/folders'
import { writeSimulatedSession } from '../../support/simulated'
import { openWorkstation } from '../../support/workstation'

beforeEach(() => {
  process.env.LIMN_HOME = scratchFolder()
})

async function open(path?: string) {
  const { connect, attach, close } = await openWorkstation(path)
  onTestFinished(close)
  return { project: connect(projectApi), shell: connect(shellApi), jobs: connect(jobsApi), attach, close }
}

/** A project with a session for each entry of `subjects`. */
async function study(subjects: Record<string, string> = {}) {
  const path = join(scratchFolder(), 'étude 1')
  await createProject(path)
  for (const [name, subject] of Object.entries(subjects)) {
    await writeSimulatedSession(join(path, 'sessions', name), { frames: 2, subject, labelled: (frame) => frame === 0 })
  }
  return { path, ...(await open(path)) }
}

const contentsOf = (folder: string) =>
  Object.fromEntries(
    readdirSync(folder, { recursive: true })
      .filter((name) => statSync(join(folder, name)).isFile())
      .map((name) => [name, readFileSync(join(folder, name), 'base64')]),
  )

test('the first start opens the sample, and later ones the latest project', async () => {
  const first = await open()
  const sample = await first.project.view()
  expect(sample.sessions.length).toBeGreaterThan(1)
  const path = join(scratchFolder(), 'mine')
  await first.shell.newProject(path)
  await expect(first.shell.newProject(sample.path)).rejects.toThrow('not empty')
  await first.close()

  const second = await open()
  expect(await second.project.view()).toMatchObject({ path, sessions: [] })
  expect(await second.shell.recentProjects()).toEqual([path, sample.path])
})

test('a project of a newer version is refused untouched, and the open one stays', async () => {
  const { path, project, shell } = await study()
  const newer = scratchFolder()
  writeFileSync(join(newer, 'project.json'), '{"version": 2}')
  await expect(shell.openProject(newer)).rejects.toThrow(/project.json: format version 2 needs a newer Limn/)
  expect(readdirSync(newer)).toEqual(['project.json'])
  expect((await project.view()).path).toBe(path)
})

test('a page of the last project cannot change the next', async () => {
  const next = await study({ a: 'Next' })
  await next.close()
  const { project, shell, attach } = await study({ a: 'Last' })
  await shell.openProject(next.path)
  await expect(project.setSubject({ session: 'a', subject: 'Late' })).rejects.toThrow('Cancelled')
  attach()
  expect(await project.view()).toMatchObject({ path: next.path, sessions: [{ subject: 'Next' }] })
})

test('a session of the open project opens on its own, and keeps the project locked', async () => {
  const { path, project, shell, attach } = await study({ a: 'A', b: 'B' })
  await shell.openProject(join(path, 'sessions/b'))
  attach()
  expect(await project.view()).toMatchObject({ bare: true, sessions: [{ name: 'b' }] })
  await expect(open(path)).rejects.toThrow('open in another Limn')
})

test('adding a session copies it, and never over another', async () => {
  const { path, project } = await study({ walk: 'A' })
  const source = await writeSimulatedSession(join(scratchFolder(), 'Walk'), { frames: 3 })
  chmodSync(join(source, 'session.json'), 0o444)
  const before = contentsOf(source)
  expect(await project.addSessions(source)).toEqual(['Walk 2'])
  expect(contentsOf(join(path, 'sessions/Walk 2'))).toEqual(before)
  expect(contentsOf(source)).toEqual(before)
  expect(statSync(join(path, 'sessions/Walk 2/session.json')).mode & 0o200).toBeTruthy()
  await expect(project.addSessions(scratchFolder())).rejects.toThrow('not a session')
})

test('a cancelled copy leaves nothing', async () => {
  const { path, project, jobs } = await study()
  const source = await writeSimulatedSession(join(scratchFolder(), 'long'), { frames: 20 })
  jobs.on('changed', ([job]) => job && jobs.cancel(job.kind))
  await expect(project.addSessions(source)).rejects.toThrow('Cancelled')
  expect(readdirSync(join(path, 'sessions'))).toEqual([])
})

test('renaming keeps typed names inside the project, and refuses a taken one', async () => {
  const { project } = await study({ a: 'A', b: 'B' })
  const rename = (name, to) => project.rename({ folder: 'sessions', name, to })
  await expect(rename('a', 'B')).rejects.toThrow('this name is taken')
  expect(await rename('a', 'A')).toBe('A')
  expect(await rename('A', '../$(x) é')).toBe('-$(x) é')
  expect((await project.view()).sessions).toMatchObject([
    { name: '-$(x) é', subject: 'A', frames: 2, accepted: 1 },
    { name: 'b' },
  ])
})

test('any typed name becomes one plain entry of a folder', () => {
  const typed = fc.oneof(fc.string({ unit: 'binary', size: 'large' }), fc.constantFrom('..', 'NUL', 'a. ', '/', ''))
  fc.assert(
    fc.property(typed, (text) => {
      const name = safeFileName(text)
      expect(itemName.parse(basename(name))).toBe(name)
      expect(name).not.toMatch(/^nul$|[. ]$/i)
      expect(Buffer.byteLength(name)).toBeLessThan(240)
    }),
  )
})

test('a deleted session comes back whole, even when its name has been taken', async () => {
  const { path, project } = await study({ a: 'A', b: 'B' })
  const before = contentsOf(join(path, 'sessions/a'))
  const { id } = await project.delete({ folder: 'sessions', name: 'a' })
  expect(await project.view()).toMatchObject({ sessions: [{ name: 'b' }], deleted: [{ id, name: 'a' }] })
  await project.rename({ folder: 'sessions', name: 'b', to: 'a' })
  expect(await project.restore(id)).toBe('a 2')
  expect(contentsOf(join(path, 'sessions/a 2'))).toEqual(before)
  expect(await project.view()).toMatchObject({ sessions: [{ subject: 'B' }, { subject: 'A' }], deleted: [] })
})

test('a lock covers all of a person, later sessions included, and keeps unknown fields', async () => {
  const { path, project } = await study({ a: 'One', b: 'One', c: 'Two', d: '', e: '' })
  const file = join(path, 'sessions/a/session.json')
  writeFileSync(file, JSON.stringify({ ...JSON.parse(readFileSync(file, 'utf8')), site: 'lab 2' }))
  const locked = async () => (await project.view()).sessions.filter((each) => each.locked).map(({ name }) => name)

  await project.lockPerson({ session: 'b', locked: true })
  await project.lockPerson({ session: 'd', locked: true })
  expect(await locked()).toEqual(['a', 'b', 'd'])
  await project.setSubject({ session: 'c', subject: 'One' })
  expect(await locked()).toEqual(['a', 'b', 'c', 'd'])
  await project.addSessions(await writeSimulatedSession(join(scratchFolder(), 'f'), { frames: 1, subject: 'one' }))
  expect(await locked()).toEqual(['a', 'b', 'c', 'd', 'f'])
  await project.lockPerson({ session: 'a', locked: false })
  expect(await locked()).toEqual(['d'])
  expect(JSON.parse(readFileSync(file, 'utf8')).site).toBe('lab 2')
})

test('a locked person’s session that came while Limn was closed is locked on opening', async () => {
  const { path, project, close } = await study({ a: 'One' })
  await project.lockPerson({ session: 'a', locked: true })
  await close()
  await writeSimulatedSession(join(path, 'sessions/b'), { frames: 1, subject: 'One' })
  expect((await (await open(path)).project.view()).sessions).toMatchObject([{ locked: true }, { locked: true }])
})

test('a locked person’s other session is in the test set when it is named alone', async () => {
  const { path, project, close } = await study({ a: 'One', c: 'Two' })
  await project.lockPerson({ session: 'a', locked: true })
  await close()
  const late = await writeSimulatedSession(join(path, 'sessions/b'), { frames: 1, subject: 'one' })
  const named = await openSessions([late, join(path, 'sessions/c')])
  expect(named.map((session) => testSetOf(named)(session, 0))).toEqual([true, false])
  expect((await (await open(late)).project.view()).sessions).toMatchObject([{ locked: true }])
})

test('a plain folder of sessions is added whole, and any other folder is refused', async () => {
  const { project } = await study()
  const folder = scratchFolder()
  await expect(project.addSessions(folder)).rejects.toThrow('not a session')
  for (const name of ['a', 'b']) await writeSimulatedSession(join(folder, name), { frames: 1 })
  expect(await project.addSessions(folder)).toEqual(['a', 'b'])
})

test('a session that is repaired on disk is taken up again', async () => {
  const { path, project } = await study({ a: 'A' })
  const file = join(path, 'sessions/a/session.json')
  const sound = readFileSync(file)
  writeFileSync(file, '{')
  expect((await project.view()).sessions[0].problem).toContain(file)
  writeFileSync(file, sound)
  expect((await project.view()).sessions[0].frames).toBe(2)
})

test('damaged sessions and models are named among the good ones', async () => {
  const { path, project } = await study({ a: 'A', b: 'B' })
  writeFileSync(join(path, 'sessions/a/session.json'), '{"vers')
  mkdirSync(join(path, 'sessions/c/depth'), { recursive: true })
  mkdirSync(join(path, 'models'))
  writeFileSync(join(path, 'models/m.limn'), 'text')
  const { sessions, models } = await project.view()
  expect(sessions.map(({ problem }) => problem)).toEqual([
    expect.stringContaining(join('a', 'session.json')),
    undefined,
    expect.stringContaining('no session.json'),
  ])
  expect(models).toMatchObject([{ name: 'm', kind: 'damaged', problem: expect.stringContaining('not a Limn model') }])
  await expect(project.importModel(join(path, 'project.json'))).rejects.toThrow('project.json: not a Limn model')
})

test('a bare, read-only session opens, and says why it cannot be changed', async () => {
  const path = await writeSimulatedSession(join(scratchFolder(), 'bare'), { frames: 2 })
  chmodSync(path, 0o555)
  onTestFinished(() => chmodSync(path, 0o755))
  const { project } = await open(path)
  expect(await project.view()).toMatchObject({ bare: true, sessions: [{ name: 'bare', frames: 2 }] })
  await expect(project.setSubject({ session: 'bare', subject: 'x' })).rejects.toThrow('the folder is read-only')
  expect(existsSync(join(path, '.lock'))).toBe(false)
})
