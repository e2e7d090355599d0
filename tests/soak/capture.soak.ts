// Five minutes of each Kinect, or LIMN_SOAK_SECONDS. It needs fakenect, and 2.5 GB of temporary space.
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { captureTrial } from '../support/capture-trial'

const seconds = Number(process.env.LIMN_SOAK_SECONDS ?? 300)
const MOST_GROWTH = 1.15
const HALF_A_CORE_MS = 1000 / 30 / 2

const results = {}
for (const [kind, size] of Object.entries({ kinect2: '512×424', kinect1: '640×480' })) {
  const folder = mkdtempSync(join(tmpdir(), 'limn-soak-'))
  const result = await captureTrial(kind, folder, seconds).finally(() => rmSync(folder, { recursive: true }))
  const { sent, recorded, dropped, msPerFrame, earlyMegabytes, lateMegabytes } = result
  const passed =
    recorded === sent && !dropped && msPerFrame < HALF_A_CORE_MS && lateMegabytes < MOST_GROWTH * earlyMegabytes
  results[size] = {
    ...Object.fromEntries(Object.entries(result).map(([name, value]) => [name, Number(value.toFixed(1))])),
    passed,
  }
  if (!passed) process.exitCode = 1
}
console.table(results)
