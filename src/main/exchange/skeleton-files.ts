// Skeletons that go with imported depth: a CSV file, or UTD-MHAD's MATLAB file.
import { existsSync } from 'node:fs'
import { type Body, JOINT_NAMES, type StoredJointName } from '../../shared/body/skeleton'
import { atFile, FileError } from '../../shared/errors'
import type { Numbering } from '../../shared/exchange/numbering'
import { parseSkeletonCsv } from '../../shared/formats/skeleton-csv'
import { isUtdSkeleton, UTD_SKELETON_LEAD, utdBodies } from '../../shared/formats/utd-mhad'
import { range } from '../../shared/numbers'
import { readAs } from '../project/files'
import { numbersOf } from './array-file'
import { extensionOf } from './frame-files'
import { arraysInMat } from './stored-arrays'

interface SkeletonFile {
  /** By a frame's place in the import. */
  bodiesAt(place: number): Promise<Body[] | undefined>
  jointNames: readonly StoredJointName[]
}

/** The skeleton file that UTD-MHAD's naming pairs with a depth file. */
export const utdSkeletonOf = (depthPath: string): string | undefined =>
  /_depth\.mat$/.test(depthPath) ? depthPath.replace(/_depth\.mat$/, '_skeleton.mat') : undefined

async function readUtdSkeleton(path: string): Promise<SkeletonFile> {
  const array = (await arraysInMat(path)).find(({ shape }) => isUtdSkeleton(shape))
  if (!array) throw new Error('the file holds no array of 20 joints × 3 axes × frames')
  const bodies: Body[][] = range(UTD_SKELETON_LEAD).map(() => [])
  for await (const values of numbersOf(array, array.shape[2] ?? 1, 60)) bodies.push(utdBodies(values))
  return { bodiesAt: async (place) => bodies[place], jointNames: JOINT_NAMES }
}

/** The skeleton that lies beside one depth file, if any. */
export async function openOwnSkeleton(depthPath: string): Promise<SkeletonFile | undefined> {
  const path = utdSkeletonOf(depthPath)
  return path && existsSync(path) ? atFile(path, () => readUtdSkeleton(path)) : undefined
}

export async function openSkeletonFile(path: string, numbering: Numbering, notes: string[]): Promise<SkeletonFile> {
  if (extensionOf(path) === '.mat') return atFile(path, () => readUtdSkeleton(path))
  const skeletons = await readAs(path, parseSkeletonCsv)
  const numbers = numbering.match([...skeletons.keys()])
  if (!numbers) throw new FileError(path, 'none of its frame numbers is that of a depth frame')
  if (numbers[0] !== numbering.frames[0]) notes.push(`The skeleton's frame ${numbers[0]} was taken as the first frame.`)
  if (skeletons.cutLine)
    notes.push(`The skeleton's last row, line ${skeletons.cutLine}, is cut short and was left out.`)
  const jointNames = [...new Set([...JOINT_NAMES, ...skeletons.jointNames])]
  return { bodiesAt: (place) => atFile(path, () => skeletons.get(numbers[place])), jointNames }
}
