import { expect, test } from 'vitest'
import { captureTrial } from '../../support/capture-trial'
import { hasFakenect } from '../../support/fakenect'
import { scratchFolder } from '../../support/folders'

test.for(['kinect2', 'kinect1'])('%s loses no frame while the person is segmented too', async (kind, { skip }) => {
  skip(kind === 'kinect1' && !hasFakenect)
  const { recorded, segmented } = await captureTrial(kind, scratchFolder(), 1)
  expect(recorded).toBe(30)
  expect(segmented).toBeGreaterThan(0)
})
