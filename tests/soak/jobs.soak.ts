import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { JOB_NAMES, killDuring } from '../support/kill-jobs'

const KILLS = 30

const folder = mkdtempSync(join(tmpdir(), 'limn-soak-'))
const rows = []
for (const job of JOB_NAMES) {
  rows.push({ job, kills: KILLS, 'confirmed, none lost': await killDuring(job, join(folder, job), KILLS) })
}
console.table(rows)
rmSync(folder, { recursive: true })
