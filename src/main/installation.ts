import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'

// Resolving the package's own name works from the source, from any built chunk and from inside an installer.
const root = dirname(createRequire(import.meta.url).resolve('limn/package.json'))

/** A file that ships with Limn, such as `installedPath('out/main/worker.js')`. */
export const installedPath = (path: string): string => join(root, path)
