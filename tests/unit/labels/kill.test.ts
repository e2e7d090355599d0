import { expect, test } from 'vitest'
import { scratchFolder } from '../../support/folders'
import { killWhileLabelling } from '../../support/kill-labelling'

test('a kill while labelling damages no file and loses no saved stroke', async () => {
  expect(await killWhileLabelling(scratchFolder(), 3)).toBeGreaterThan(2)
})
