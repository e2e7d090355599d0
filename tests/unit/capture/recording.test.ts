import { spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, readdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import fc from 'fast-check'
import { expect, test, vi } from 'vitest'
import { Capture } from '../../../src/main/capture/capture'
import { Recording } from '../../../src/main/capture/recording'
import { decodeDepthPng } from '../../../src/main/project/png-decoder'
import { encodeGreyPng } from '../../../src/main/project/png-encoder'
import { Session } from '../../../src/main/project/session'
import { simulationSchema } from '../../../src/shared/api/capture'
import { CAMERA_PRESETS } from '../../../src/shared/depth/camera'
import { cliPath, limn, limnJson } from '../../support/cli'
import { scratchFolder } from '../../support/folders'

const onWindows = process.platform === 'win32'
const slowly = { timeout: 60_000, interval: 10 }

/** Reads all there is of every frame, and returns their number. */
async function readWhole(path: string) {
  const session = await Session.open(path)
  for (const frame of session.frames) {
    await session.readFrame(frame)
    await session.readBodies(frame)
    await session.secondsAt(frame)
  }
  return session.frames.length
}

/** Options for a 4×2 camera whose program writes `bytes` bytes, counting up in 16 bits. */
function countingCamera(bytes: number) {
  const [camera, program] = ['camera.json', 'count.cjs'].map((name) => join(scratchFolder(), name))
  writeFileSync(camera, JSON.stringify({ ...CAMERA_PRESETS.azure, width: 4, height: 2, unitsPerMetre: 4000 }))
  writeFileSync(
    program,
    `process.stdout.write(Buffer.from(new Uint16Array(${bytes}).map((_, i) => 4 * i).buffer, 0, ${bytes}))`,
  )
  return ['--sensor-command', `"${process.execPath}" "${program}"`, '--camera', camera]
}

test('depth is stored losslessly', async () => {
  const image = fc
    .tuple(fc.integer({ min: 1, max: 40 }), fc.integer({ min: 1, max: 9 }))
    .chain(([width, height]) =>
      fc.tuple(
        fc.constant({ width, height }),
        fc.uint16Array({ minLength: width * height, maxLength: width * height }),
      ),
    )
  await fc.assert(
    fc.asyncProperty(image, async ([size, depth]) => {
      expect(decodeDepthPng(await encodeGreyPng(depth, size), size)).toEqual(depth)
    }),
  )
})

test('every Nth frame is kept, with its time and skeletons, and never over another recording', async () => {
  const out = join(scratchFolder(), 'walk')
  const args = ['record', '--sensor', 'simulated', '--people', '2', '--frames', '3', '--keep-every', '2', '--out', out]
  expect(await limnJson(...args)).toMatchObject({ frames: 3, dropped: 0 })
  const session = await Session.open(out)
  expect([session.info.subject, session.frames]).toEqual(['', [0, 1, 2]])
  expect(await session.secondsAt(2)).toBeCloseTo(4 / 30, 3)
  expect(await session.readBodies(2)).toHaveLength(2)
  expect((await limn(...args)).stderr).toContain('not empty')
})

test('a command’s frames are stored in its own units', async () => {
  const out = scratchFolder()
  await limnJson('record', ...countingCamera(48), '--frames', '3', '--out', out)
  const session = await Session.open(out)
  expect(session.camera.unitsPerMetre).toBe(4000)
  expect([...(await session.readFrame(2)).depthMm]).toEqual([16, 17, 18, 19, 20, 21, 22, 23])
})

test('a command whose frames have another size is named as the cause', async () => {
  const { stderr } = await limn('record', ...countingCamera(40), '--out', scratchFolder())
  expect(stderr).toContain('ended 8 bytes into a frame. Check that its frames are 4×2')
})

test('a killed capture process leaves a readable session, and says what happened', async () => {
  const out = scratchFolder()
  const capture = new Capture(simulationSchema.parse({ kind: 'simulated' }))
  const recording = new Recording(capture, { subject: '', path: () => out })
  await vi.waitUntil(() => recording.counts.frames > 2, slowly)
  process.kill(capture.pid, 'SIGKILL')
  const { frames, problem } = await recording.finished
  expect(problem).toContain('The capture process died')
  expect(await readWhole(out)).toBe(frames)
})

test.skipIf(onWindows).each([
  ['SIGKILL', null],
  ['SIGINT', 0],
])('%s to the program leaves a readable session', async (signal, code) => {
  const out = scratchFolder()
  const program = spawn(process.execPath, [cliPath, 'record', '--sensor', 'simulated', '--out', out])
  await vi.waitUntil(() => existsSync(join(out, 'depth/000002.png')), slowly)
  program.kill(signal)
  expect((await once(program, 'exit'))[0]).toBe(code)
  expect(await readWhole(out)).toBeGreaterThan(2)
})

// A limit on file size fails a write part of the way through, as a full disk does.
test.skipIf(onWindows)('a write that fails half way leaves no half of a row or of a frame', async () => {
  const recordWithin = (blocks: number, ...source: string[]) => {
    const out = scratchFolder()
    const survive = `--import=data:text/javascript,process.on('SIGXFSZ',()=>{})`
    const args = [process.execPath, survive, cliPath, 'record', ...source, '--out', out]
    return { out, ...spawnSync('sh', ['-c', `ulimit -f ${blocks}; exec "$@"`, 'sh', ...args], { encoding: 'utf8' }) }
  }
  const rows = recordWithin(1, ...countingCamera(16 * 400))
  expect(rows.stderr).toContain(join(rows.out, 'times.csv'))
  expect(await readWhole(rows.out)).toBeGreaterThan(20)
  const images = recordWithin(20, '--sensor', 'simulated')
  expect(images.stderr).toContain(join(images.out, 'depth', '000000.png'))
  expect(readdirSync(join(images.out, 'depth'))).toEqual([])
})
