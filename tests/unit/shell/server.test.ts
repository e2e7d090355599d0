import { once } from 'node:events'
import { existsSync } from 'node:fs'
import { get } from 'node:http'
import { join } from 'node:path'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { createProject } from '../../../src/main/project/project'
import { call, defineArea } from '../../../src/shared/api'
import { MAX_CALL_BYTES, REPLACED_CODE } from '../../../src/shared/api/channel'
import { projectApi } from '../../../src/shared/api/project'
import { shellApi } from '../../../src/shared/api/shell'
import { limn } from '../../support/cli'
import { scratchFolder } from '../../support/folders'
import { startServer, visit } from '../../support/serve'
import { writeSimulatedSession } from '../../support/simulated'

const folder = scratchFolder()
const project = join(folder, 'study')
let server: Awaited<ReturnType<typeof startServer>>
let url: URL

beforeAll(async () => {
  await createProject(project)
  await writeSimulatedSession(join(project, 'sessions/inside'), { frames: 1 })
  await writeSimulatedSession(join(folder, 'outside'), { frames: 1 })
  server = await startServer(scratchFolder(), project)
  url = new URL(server.url)
})
afterAll(() => server.stop())

async function statusOf(path: string, headers = {}) {
  const [response] = await once(get({ host: url.hostname, port: url.port, path, headers }), 'response')
  return response.resume().statusCode
}

async function enter(path = url.pathname, headers = {}) {
  const { socket, connect } = await visit(url.origin + path, headers)
  const closed = new Promise((resolve) => socket.on('close', resolve))
  return { socket, closed, connect, project: connect(projectApi) }
}

test('serves the page and the API on loopback, also through a tunnel on another port', async () => {
  expect(url.hostname).toBe('127.0.0.1')
  const tunnelled = { host: 'localhost:9000', origin: 'http://localhost:9000' }
  for (const headers of [{}, { origin: url.origin }, tunnelled]) {
    expect(await statusOf(url.pathname, headers)).toBe(200)
    expect((await (await enter(url.pathname, headers)).project.view()).name).toBe('study')
  }
})

describe('refuses', () => {
  test.each([
    ['a missing token', () => ['/', {}]],
    ['a wrong token', () => [`/${'0'.repeat(32)}/`, {}]],
    ['a foreign Host', () => [url.pathname, { host: 'other.example' }]],
    ['a Host that only begins as loopback', () => [url.pathname, { host: 'localhost.other.example' }]],
    ['a foreign Origin', () => [url.pathname, { origin: 'http://other.example' }]],
    ['the Origin of another local port', () => [url.pathname, { origin: 'http://127.0.0.1:1' }]],
    ['an opaque Origin', () => [url.pathname, { origin: 'null' }]],
  ])('%s', async (_, request) => {
    expect(await statusOf(...request())).toBe(403)
    await expect(enter(...request())).rejects.toThrow('403')
  })

  test.each(['../main/cli.js', '%2e%2e/main/cli.js', '..%2f..%2fpackage.json'])('the file %s', async (path) => {
    expect(await statusOf(url.pathname + path)).toBe(404)
  })

  test.each(['../../outside', '..', join(folder, 'outside'), '..\\..\\outside', ''])(
    'the session "%s"',
    async (name) => {
      const { project } = await enter()
      await expect(project.delete({ folder: 'sessions', name })).rejects.toThrow('Refused project.delete: name')
      await expect(project.setSubject({ session: name, subject: 'x' })).rejects.toThrow('Refused')
      expect(existsSync(join(folder, 'outside/session.json'))).toBe(true)
    },
  )

  test('an upload that leaves its folder', async () => {
    const upload = { batch: crypto.randomUUID(), names: ['..', 'x'], bytes: new Uint8Array(1) }
    await expect((await enter()).connect(shellApi).upload(upload)).rejects.toThrow('not a file name')
  })

  test('unknown calls and arguments of the wrong shape, and goes on', async () => {
    const { connect, project } = await enter()
    const invented = connect(defineArea('project', { calls: { erase: call(), constructor: call() }, events: {} }))
    await expect(invented.erase()).rejects.toThrow('There is no call project.erase')
    await expect(invented.constructor()).rejects.toThrow('There is no call')
    await expect(project.lockPerson({ session: 'inside', locked: 'yes' })).rejects.toThrow('locked')
    expect((await project.view()).sessions).toMatchObject([{ name: 'inside', locked: false }])
  })

  test.each([
    ['bytes that are no message', Uint8Array.of(0xc1, 1, 2), 1007],
    ['a message that is no call', Uint8Array.of(0xc0), 1007],
    ['text', 'hello', 1007],
    ['an oversized call', new Uint8Array(MAX_CALL_BYTES + 1), 1009],
  ])('%s, and serves the next window', async (_, message, code) => {
    const { socket, closed } = await enter()
    socket.send(message)
    expect(await closed).toBe(code)
    expect((await (await enter()).project.view()).name).toBe('study')
  })
})

test('a newer window takes over from the older', async () => {
  const older = await enter()
  await enter()
  expect(await older.closed).toBe(REPLACED_CODE)
})

test('a second process is refused the project and its sessions', async () => {
  for (const path of [project, join(project, 'sessions/inside')]) {
    await expect(startServer(scratchFolder(), path)).rejects.toThrow(`${project}: it is open in another Limn`)
  }
})

test('a killed process leaves a project that opens at once, and a stopped one leaves no lock', async () => {
  const path = join(scratchFolder(), 'study')
  await createProject(path)
  await (await startServer(scratchFolder(), path)).stop('SIGKILL')
  expect(existsSync(join(path, '.lock'))).toBe(true)
  await (await startServer(scratchFolder(), path)).stop()
  expect(existsSync(join(path, '.lock'))).toBe(false)
})

test('names a port in use and a folder that is no project', async () => {
  const inUse = startServer(scratchFolder(), join(folder, 'outside'), '--port', url.port)
  await expect(inUse).rejects.toThrow(`port ${url.port} is in use`)
  expect(await limn('serve', folder)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining(`${folder}: not a project`),
  })
})
