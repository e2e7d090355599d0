import { expect, test } from 'vitest'
import { scratchFolder } from '../../support/folders'
import { JOB_NAMES, killDuring } from '../../support/kill-jobs'

test.each(JOB_NAMES)('a kill while %s leaves a sound project', async (job) => {
  expect(await killDuring(job, scratchFolder(), 1)).toBeGreaterThan(0)
})
