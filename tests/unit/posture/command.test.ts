import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { readPostureFrames } from '../../../src/main/posture/read-frames'
import { randomBuild } from '../../../src/shared/body/simulator/build'
import { hold } from '../../../src/shared/body/simulator/motion'
import { posturesOf } from '../../../src/shared/posture/examples'
import { Random } from '../../../src/shared/random'
import { limn, limnJson } from '../../support/cli'
import { realData, scratchFolder } from '../../support/folders'
import { postureCsv, simulatedExamples } from '../../support/poses'
import { writeSimulatedSession } from '../../support/simulated'

const folder = scratchFolder()
function file(name: string, text: string): string {
  writeFileSync(join(folder, name), text)
  return join(folder, name)
}

const examples = simulatedExamples([1, 2, 3], ['arms out', 'arms up', 'hands on hips'])
const lost = { ...examples[0], pose: new Float32Array(60) }
const table = file('taught.csv', postureCsv([...examples, lost]))
const model = join(folder, 'postures.limn')
const trained = await limnJson('posture', 'train', table, '--out', model, '--bags', '510', '--threads', '1')

describe('limn posture', () => {
  it('counts lost frames, and trains the same model on any number of threads', async () => {
    expect(trained).toMatchObject({ frames: examples.length, lostJoints: 1 })
    const other = join(folder, 'threads.limn')
    await limnJson('posture', 'train', table, '--out', other, '--bags', '510', '--threads', '2')
    expect(readFileSync(other).equals(readFileSync(model))).toBe(true)
  })

  it('tells bodies apart in words', async () => {
    const [header, row] = readFileSync(table, 'utf8').split('\n')
    const two = join(scratchFolder(), 'two.csv')
    writeFileSync(two, `${header},body\n${row},3\n${row},4\n`)
    expect((await limn('posture', 'predict', two, '--model', model)).stdout).toMatch(/\tbody 3\t.*\n.*\tbody 4\t/)
  })

  it('predicts a row for each row, with no posture where joints are lost', async () => {
    const rows = await limnJson('posture', 'predict', table, '--model', model)
    expect(rows.map(({ posture }) => posture)).toEqual([...examples.map(({ posture }) => posture), null])
    expect(rows[0].rule).toMatch(/^arms out, if the /)
  })

  it('names a posture from the joints that `limn joints` finds in depth', async () => {
    const [session, joints] = [join(folder, 'session'), join(folder, 'joints.csv')]
    const actors = [{ build: randomBuild(new Random(7)), motion: hold('arms up', 7), x: 0, z: 2.8 }]
    await writeSimulatedSession(session, { frames: 2, skeleton: false, actors })
    await limnJson('joints', session, '--out', joints)
    const rows = await limnJson('posture', 'predict', joints, session, '--model', model)
    expect(rows.map(({ posture }) => posture)).toEqual(new Array(4).fill('arms up'))
  })

  it('keeps each tag on its person when joints come from depth, whatever their order in the image', async () => {
    const session = join(folder, 'side by side')
    const actor = (posture, x, z) => ({ build: randomBuild(new Random(7)), motion: hold(posture, 7), x, z })
    await writeSimulatedSession(session, {
      frames: 1,
      actors: [actor('arms up', 0.6, 2.9), actor('hands on hips', -0.6, 3.2)],
    })
    writeFileSync(join(session, 'postures.csv'), 'frame,body,posture\n0,0,arms up\n0,1,hands on hips\n')
    expect(await limnJson('posture', 'evaluate', session, '--model', model, '--from-depth')).toMatchObject({
      frames: 2,
      accuracy: 100,
    })
  })

  it('scores a scheme on held-out people, then over ten folds', async () => {
    const scores = await limnJson(
      'posture',
      'evaluate',
      table,
      '--scheme',
      'ripper',
      '--subjects',
      '2',
      '--threads',
      '1',
    )
    expect(scores).toMatchObject({ protocol: 'people', names: ['2'], tenFold: { protocol: 'folds' } })
    expect([scores, scores.tenFold].map(({ confusion }) => confusion.flat().reduce((a, b) => a + b))).toEqual([24, 72])
  })

  it('prints the book as sentences', async () => {
    expect((await limn('posture', 'rules', '--model', model)).stdout).toMatch(/arms up\n {2}Rule \d.*\n {4}If the /)
  })

  it('names the file and the cause, and writes nothing', async () => {
    const [untagged, out] = [
      file('untagged.csv', postureCsv([{ ...examples[0], posture: '' }])),
      join(folder, 'none.limn'),
    ]
    const { code, stderr } = await limn('posture', 'train', untagged, '--out', out)
    expect([code, existsSync(out)]).toEqual([1, false])
    expect(stderr).toContain(`${untagged}: no frame has both a posture and all 20 joints`)
  })
})

describe('reading', () => {
  const numbers = (stride: number) =>
    [...examples[0].pose].flatMap((value, place) => (stride === 4 && place % 3 === 2 ? [value, 1] : value))

  it('takes a tag with no body for the nearest person', async () => {
    const session = join(folder, 'pair')
    const actors = [3.5, 2.5].map((z, x) => ({ build: randomBuild(new Random(1)), motion: hold('standing', 1), x, z }))
    await writeSimulatedSession(session, { frames: 1, actors })
    writeFileSync(join(session, 'postures.csv'), 'Frame;Posture\n0;standing\n')
    expect((await readPostureFrames([session])).map(({ body, posture }) => [body, posture])).toEqual([
      ['0', undefined],
      ['1', 'standing'],
    ])
  })

  it("gives UTKinect's frames the actions of actionLabel.txt", async () => {
    file('actionLabel.txt', 's03_e01\r\nsitDown: 4 6 \r\ncarry:  NaN NaN\r\n')
    const path = file(
      'joints_s03_e01.txt',
      [2, 4, 4, 8].map((frame) => `${frame}   ${numbers(3).join('  ')}\n`).join(''),
    )
    const frames = await readPostureFrames([path])
    expect(frames.map(({ posture }) => posture)).toEqual([undefined, 'sit_down', 'sit_down', undefined])
    expect(frames[1]).toMatchObject({ subject: '3', pose: examples[0].pose })
  })

  it("gives MSRC-12's frames the gesture tagged near them", async () => {
    file('P1_1_2_p07.tagstream', 'XQPCTick;Tag\r\n49875000;G2  Duck\r\n')
    const path = file(
      'P1_1_2_p07.csv',
      [0, 900_000, 2_000_000].map((time) => `${time} ${numbers(4).join(' ')}\r\n`).join(''),
    )
    const frames = await readPostureFrames([path])
    expect(frames.map(({ posture }) => posture)).toEqual([undefined, 'Duck', undefined])
    expect(frames[1]).toMatchObject({ subject: '7', pose: examples[0].pose })
  })

  it.each([
    ['a01_s01_e01_skeleton3D.txt', '1 2 3 1\n'.repeat(30), 'its 30 lines are not whole frames of 20 joints'],
    ['a02_s01_e01_skeleton3D.txt', '1 2 3 1\n1 2 x 1\n', 'line 2: "x" is not a number'],
    ['head.csv', 'Head_x,Head_y,Head_z\n1,2,3\n', 'no column named "HipCenter_x"'],
  ])('refuses %s', async (name, text, cause) => {
    await expect(readPostureFrames([file(name, text)])).rejects.toThrow(`${name}: ${cause}`)
  })

  it.skipIf(!realData).each([
    ['a01_s01_e01_skeleton3D.txt', 'msr-action3d.csv', 'a01_s01_e01'],
    ['joints_s10_e02.txt', 'utkinect.csv', 's10_e02'],
  ])('finds in %s the key frames of %s', async (original, keyFrames, clip) => {
    const frames = await readPostureFrames([join(realData, 'skeletons', original)])
    const keys = (await readPostureFrames([join(realData, 'postures', keyFrames)])).filter(({ session }) =>
      session.startsWith(clip),
    )
    expect(posturesOf(frames)).toEqual(posturesOf(keys))
    for (const key of keys) {
      const isSame = ({ frame, pose }) =>
        frame === key.frame && pose?.every((value, place) => Math.abs(value - key.pose[place]) < 1e-3)
      expect(frames.find(isSame)?.subject).toBe(key.subject)
    }
  })
})
