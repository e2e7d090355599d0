import { cpSync, mkdirSync, readFileSync, realpathSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { installedPath } from '../../src/main/installation'
import { scratchFolder } from './folders'

/** A copy of the built package that has its own dependencies alone, and an `electron` made of `electronFiles`. */
export function installedCopy(electronFiles: Record<string, string>): string {
  const root = join(realpathSync(scratchFolder()), 'node_modules/limn')
  const { files, dependencies } = JSON.parse(readFileSync(installedPath('package.json'), 'utf8'))
  for (const name of ['package.json', ...files]) cpSync(installedPath(name), join(root, name), { recursive: true })
  mkdirSync(join(root, 'node_modules/electron'), { recursive: true })
  for (const name of Object.keys(dependencies)) {
    symlinkSync(installedPath(`node_modules/${name}`), join(root, 'node_modules', name), 'junction')
  }
  for (const [name, text] of Object.entries({
    'package.json': '{"type": "module", "main": "index.js"}',
    ...electronFiles,
  })) {
    writeFileSync(join(root, 'node_modules/electron', name), text)
  }
  return root
}
