import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll } from 'vitest'

const root = mkdtempSync(join(tmpdir(), 'limn-test-'))
afterAll(() => rmSync(root, { recursive: true, force: true }))

/** A new empty folder, removed when the test file ends. */
export const scratchFolder = () => mkdtempSync(join(root, 'case-'))

/** Real Kinect data, where there is some. Tests that need it use `skipIf(!realData)`. */
export const realData = process.env.LIMN_DATA
