import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { killWhileLabelling } from '../support/kill-labelling'

const KILLS = 80

const folder = mkdtempSync(join(tmpdir(), 'limn-soak-'))
console.table([{ kills: KILLS, 'strokes saved, none lost': await killWhileLabelling(folder, KILLS) }])
rmSync(folder, { recursive: true })
