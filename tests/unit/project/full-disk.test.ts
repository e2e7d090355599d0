// A limit on the size of files acts as a full disk does: a write stores what fits, and only the next one fails.
import { spawnSync } from 'node:child_process'
import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { installedPath } from '../../../src/main/installation'
import { scratchFolder } from '../../support/folders'
import { writeSimulatedSession } from '../../support/simulated'

/** Runs a script beside the source, with room for `blocks` of 512 bytes in each file. */
function withRoomFor(blocks: number, script: string, path: string) {
  // A real disk sends no signal, and the lock's library would exit on this one.
  const unsignalled = `process.removeAllListeners('SIGXFSZ').on('SIGXFSZ', () => {}); ${script}`
  const node = [process.execPath, '--import', 'tsx', '--input-type=module', '--eval', unsignalled, path]
  const options = { cwd: installedPath('src/main/project'), env: { ...process.env, TSX_DISABLE_CACHE: '1' } }
  return spawnSync('sh', ['-c', `ulimit -f ${blocks}; exec "$@"`, 'sh', ...node], { ...options, encoding: 'utf8' })
}

const onPosix = test.skipIf(process.platform === 'win32')

onPosix('a file that only partly fits leaves the old one as it was', () => {
  const folder = scratchFolder()
  const path = join(folder, 'work')
  writeFileSync(path, 'saved')
  const script = `import { writeAtomically } from './files.ts'
    await writeAtomically(process.argv[1], new Uint8Array(5000)).catch((error) => console.log(error.message))`
  expect(withRoomFor(1, script, path).stdout).toContain(`${path}: the file is larger than the disk allows`)
  expect(readFileSync(path, 'utf8')).toBe('saved')
  expect(readdirSync(folder)).toEqual(['work'])
})

onPosix('a project opens with no room to write, and leaves no lock', async () => {
  const path = await writeSimulatedSession(scratchFolder(), { frames: 2 })
  const before = readdirSync(path)
  const script = `import { Project } from './project.ts'
    import { rememberProject } from './project-recent.ts'
    process.env.LIMN_HOME = process.argv[1]
    const project = await Project.open(process.argv[1])
    await rememberProject(project.path)
    console.log((await project.session(project.name)).frames.join())
    await project.close()`
  expect(withRoomFor(0, script, path)).toMatchObject({ status: 0, stdout: '0,1\n' })
  expect(readdirSync(path)).toEqual(before)
})
