import { existsSync, statSync } from 'node:fs'
import { basename, join } from 'node:path'
import type { SortedPaths } from '../../shared/api/exchange'
import { isProject } from '../project/project'
import { isSession } from '../project/session'
import { readCameraFile } from './camera-file'
import { isFrameFile } from './frame-files'

const isOwn = (path: string): boolean => isSession(path) || isProject(path)
const isFolder = (path: string): boolean => statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? false
const isLabelFolder = (path: string): boolean => /^(labels?|masks?)$/i.test(basename(path))
const isSkeleton = (path: string): boolean => /(\.[ct]sv|_skeleton\.mat)$/i.test(path)

/** What each of the paths that a user dropped or picked is for. */
export async function sortPaths(paths: string[]): Promise<SortedPaths> {
  const others = paths.filter((path) => !isOwn(path))
  const labels = others.find(isLabelFolder)
  // Several are some recorder's notes on each frame, or UTD-MHAD's, which are found beside their depth.
  const skeletons = others.filter(isSkeleton)
  const skeleton = skeletons.length === 1 ? skeletons[0] : skeletons.find((path) => basename(path) === 'skeleton.csv')
  const cameraFile = others.find((path) => /^(camera|intrinsics?|session).*\.json$/i.test(basename(path)))
  const rest = others.filter((path) => ![labels, skeleton, cameraFile].includes(path))
  // Notes that came along are passed over. On their own they stay, so that the preview says what Limn reads.
  const readable = rest.filter((path) => isFrameFile(path) || isFolder(path))
  const inputs = readable.length ? readable : rest
  const within = (name: string) => (inputs.length === 1 ? [join(inputs[0], name)] : []).find(existsSync)
  return {
    sessions: paths.filter(isOwn),
    inputs,
    labels: labels ?? within('labels') ?? within('masks'),
    skeleton: skeleton ?? within('skeleton.csv'),
    camera: cameraFile ? await readCameraFile(cameraFile) : undefined,
  }
}
