import { readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { Session } from '../../../src/main/project/session'
import { amendSession, SessionWriter } from '../../../src/main/project/session-writer'
import { CAMERA_PRESETS } from '../../../src/shared/depth/camera'
import { scratchFolder } from '../../support/folders'
import { encodePng } from '../../support/foreign-files'
import { writeSimulatedSession } from '../../support/simulated'

const camera = { ...CAMERA_PRESETS.kinect2, width: 3, height: 2, unitsPerMetre: 5000 }
const labels = Uint8Array.of(0, 1, 2, 8, 9, 10)
const bodies = [{ id: '7', joints: { Head: [0.1, -0.5, 2] } }]

async function writtenSession() {
  const writer = await SessionWriter.create(scratchFolder(), { subject: 'A', camera })
  const depth = Uint16Array.of(0, 5000, 10000, 65535, 12, 13)
  await writer.add(10, { depth, labels, bodies, seconds: 1.5 })
  await writer.add(2, { depth })
  return Session.open(writer.path)
}

test('a written session reads back, in millimetres and in frame order', async () => {
  const session = await writtenSession()
  expect(session.frames).toEqual([2, 10])
  expect([...(await session.readFrame(10)).depthMm]).toEqual([0, 1000, 2000, 0, 2, 3])
  expect(await session.acceptedFrames()).toEqual([10])
  expect(await session.readLabels(10)).toEqual(labels)
  expect(await session.readBodies(10)).toEqual(bodies)
  expect(await session.secondsAt(10)).toBe(1.5)
})

test('damage is reported with its file and cause', async () => {
  const session = await writtenSession()
  const [depthPath, labelPath] = [session.framePath('depth', 10), session.framePath('labels', 10)]
  writeFileSync(depthPath, readFileSync(depthPath).subarray(0, 50))
  await expect(session.readFrame(10)).rejects.toThrow(`${depthPath}: the PNG is cut short`)
  rmSync(depthPath)
  await expect(session.readFrame(10)).rejects.toThrow(`${depthPath}: no such file`)
  writeFileSync(labelPath, encodePng(labels, { width: 2, height: 3 }))
  await expect(session.readLabels(10)).rejects.toThrow(`${labelPath}: the image is 2×3, but the camera is 3×2`)
  writeFileSync(labelPath, encodePng(labels.with(4, 11), camera))
  await expect(session.readLabels(10)).rejects.toThrow(`${labelPath}: unknown part id 11 at column 1, row 1`)
})

test('a session of a newer format is refused', async () => {
  const session = await writtenSession()
  writeFileSync(join(session.path, 'session.json'), JSON.stringify({ ...session.info, version: 2 }))
  await expect(Session.open(session.path)).rejects.toThrow('format version 2 needs a newer Limn')
})

test('a folder that holds anything is never written into', async () => {
  const { path } = await writtenSession()
  await expect(SessionWriter.create(path, { subject: '', camera })).rejects.toThrow('not empty')
})

test('labels under another name than their depth are named, and not taken for blank', async () => {
  const path = await writeSimulatedSession(scratchFolder(), { frames: 1 })
  renameSync(join(path, 'labels/000000.png'), join(path, 'labels/0.png'))
  await expect((await Session.open(path)).acceptedFrames()).rejects.toThrow('0.png: it must be named 000000.png')
})

test('a lens that becomes known during a recording keeps a lock that was set meanwhile', async () => {
  const writer = await SessionWriter.create(scratchFolder(), { subject: 'A', camera })
  await amendSession(writer.path, { locked: true })
  await writer.setCamera({ ...camera, fx: 370 })
  expect((await Session.open(writer.path)).info).toMatchObject({ subject: 'A', locked: true, camera: { fx: 370 } })
})
