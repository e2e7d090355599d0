// Another tool's recording, read frame by frame as a session would hold it.
import type { ImportSource } from '../../shared/api/exchange'
import type { StoredJointName } from '../../shared/body/skeleton'
import type { Camera } from '../../shared/depth/camera'
import { toMillimetres } from '../../shared/depth/frame'
import { atFile, FileError } from '../../shared/errors'
import { pointIndices } from '../../shared/exchange/cloud-axes'
import { cloudConversion } from '../../shared/exchange/cloud-conversion'
import type { Choices, Conversion } from '../../shared/exchange/conversion'
import { imageConversion } from '../../shared/exchange/image-conversion'
import { Numbering } from '../../shared/exchange/numbering'
import { isReading } from '../../shared/exchange/units'
import { hasAny } from '../../shared/formats/binary'
import { type ClassList, partsOf } from '../../shared/formats/class-list'
import { isCloud, type SourceFrame } from '../../shared/formats/source-frame'
import { sum } from '../../shared/numbers'
import type { NewFrame } from '../project/session-writer'
import type { FrameFile } from './array-file'
import { openFrameFile } from './frame-files'
import { classesWithin, openLabelFolder } from './label-files'
import { openOwnSkeleton, openSkeletonFile } from './skeleton-files'
import { listSourceFiles, secondsInName, stemOf } from './source-files'

interface ImportedFrame extends NewFrame {
  frame: number
  hiddenPoints: number
}

export interface Recording {
  camera: Camera
  frameCount: number
  notes: string[]
  isProjected: boolean
  jointNames?: readonly StoredJointName[]
  frames(): AsyncGenerator<ImportedFrame>
}

/** No sensor sees nearer, so a scene that lies within this has the wrong units. */
const NEAREST_MM = 20

type OpenFile = FrameFile & { path: string }

async function openFiles(inputs: string[], notes: string[]): Promise<OpenFile[]> {
  const paths = await listSourceFiles(inputs, notes)
  const files: OpenFile[] = []
  for (const path of paths) {
    files.push({ path, ...(await atFile(path, () => openFrameFile(path))) })
  }
  return files
}

async function* sourceFrames(files: OpenFile[]): AsyncGenerator<{ path: string; source: SourceFrame }> {
  for (const { path, count, frames } of files) {
    const ownSkeleton = await openOwnSkeleton(path)
    // The time in the name of a stack is not that of each frame.
    const seconds = count === 1 ? secondsInName(path) : undefined
    let place = 0
    try {
      for await (const frame of frames()) {
        yield { path, source: { seconds, bodies: await ownSkeleton?.bodiesAt(place++), ...frame } }
      }
    } catch (error) {
      throw error instanceof FileError ? error : new FileError(path, error)
    }
  }
}

const hasReadings = (frame: SourceFrame): boolean =>
  isCloud(frame) ? pointIndices(frame).length > 0 : frame.values.some(isReading)

/** Units and camera are settled on the first frame that shows anything. */
async function firstWithReadings(files: OpenFile[]) {
  for await (const found of sourceFrames(files)) if (hasReadings(found.source)) return found
  throw new FileError(files[0].path, 'no frame has any depth reading')
}

function conversionOf(first: SourceFrame, choices: Choices): Conversion {
  const conversion: Conversion = isCloud(first) ? cloudConversion(first, choices) : imageConversion(first, choices)
  const depthMm = toMillimetres(conversion.convert(first).depth, conversion.camera.unitsPerMetre)
  if (depthMm.some((millimetres) => millimetres >= NEAREST_MM)) return conversion
  throw new Error('with this camera and these units, no point is in the picture, from 2 cm to 65 m away')
}

export async function openRecording(request: ImportSource): Promise<Recording> {
  const notes: string[] = []
  const files = await openFiles(request.inputs, notes)
  const first = await firstWithReadings(files)
  const conversion = await atFile(first.path, () => conversionOf(first.source, request))
  const { camera, isProjected = false } = conversion
  notes.push(...conversion.notes)
  const stems = files.map(({ path }) => stemOf(path))
  const frameCount = sum(files.map(({ count }) => count))
  const numbering = new Numbering(stems, frameCount)
  const labelsAt = request.labels ? await openLabelFolder(request.labels, stems, numbering, notes) : undefined
  const skeleton = request.skeleton ? await openSkeletonFile(request.skeleton, numbering, notes) : undefined

  let classes: Promise<ClassList | undefined> | undefined

  async function convert(path: string, source: SourceFrame) {
    if (isCloud(source) !== isCloud(first.source)) throw new Error('one session cannot mix clouds and depth images')
    const { labels: ids, ...converted } = conversion.convert(source)
    if (labelsAt || !ids || !hasAny(ids)) return { ...converted, labels: undefined }
    classes ??= classesWithin(path, ids, !!source.camera, notes)
    const list = await classes
    return { ...converted, labels: list && partsOf(ids, list) }
  }

  async function* frames() {
    let place = 0
    let firstSeconds: number | undefined
    for await (const { path, source } of sourceFrames(files)) {
      const converted = await atFile(path, () => convert(path, source))
      const labels = (await labelsAt?.(place, camera)) ?? converted.labels
      firstSeconds ??= source.seconds
      const seconds = source.seconds === undefined ? undefined : source.seconds - (firstSeconds ?? 0)
      const bodies = skeleton ? await skeleton.bodiesAt(place) : source.bodies
      yield { ...converted, frame: numbering.frames[place++], labels, bodies, seconds }
    }
  }
  return { camera, frameCount, notes, isProjected, jointNames: skeleton?.jointNames, frames }
}
