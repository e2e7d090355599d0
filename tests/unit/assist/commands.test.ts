import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { limn, limnJson } from '../../support/cli'
import { scratchFolder } from '../../support/folders'
import { writeSimulatedSession } from '../../support/simulated'

const session = await writeSimulatedSession(scratchFolder(), { frames: 4, labelled: (frame) => frame === 2 })

describe('the commands that assist labelling', { timeout: 30_000 }, () => {
  it('prefill', async () => {
    expect(await limnJson('prefill', session, '--out', scratchFolder())).toEqual({ frames: 4, withoutSkeleton: 0 })
  })

  it('propagate backwards', async () => {
    const out = scratchFolder()
    const result = await limnJson('propagate', session, '--from', '2', '--count', '2', '--backwards', '--out', out)
    expect(result).toEqual({ frames: 2, jumpAt: null })
    expect(readdirSync(out)).toEqual(['000000.png', '000001.png'])
  })

  it('suggest, up to a limit', async () => {
    const suggested = await limnJson('suggest', session, '--count', '9')
    expect(suggested.sort((a, b) => a.frame - b.frame)).toEqual([0, 1, 3].map((frame) => ({ session, frame })))
    expect(await limn('suggest', session, '--count', '1001')).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('at most 1000'),
    })
  })

  it('joints', async () => {
    const out = join(scratchFolder(), 'joints.csv')
    expect(await limnJson('joints', session, '--out', out)).toEqual({ frames: 4, withoutPerson: 0 })
    expect(readFileSync(out, 'utf8')).toMatch(/^frame,body,HipCenter_x/)
  })
})
