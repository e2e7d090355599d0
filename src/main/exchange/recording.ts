// Another tool's recording, read frame by frame as a session would hold it.
import { dirname } from 'node:path'
import type { ImportSource } from '../../shared/api/exchange'
import type { Camera } from '../../shared/depth/camera'
import { atFile, FileError } from '../../shared/errors'
import { isPoint } from '../../shared/exchange/cloud-axes'
import { cloudConversion } from '../../shared/exchange/cloud-conversion'
import type { Choices, Conversion } from '../../shared/exchange/conversion'
import { imageConversion } from '../../shared/exchange/image-conversion'
import { Numbering } from '../../shared/exchange/numbering'
import { isReading } from '../../shared/exchange/units'
import { type ClassList, partsOf } from '../../shared/formats/class-list'
import { isCloud, type SourceFrame } from '../../shared/formats/source-frame'
import { sum } from '../../shared/numbers'
import type { NewFrame } from '../project/session-writer'
import type { FrameFile } from './array-file'
import { openFrameFile } from './frame-files'
import { classListAmong, openLabelFolder } from './label-files'
import { openOwnSkeleton, openSkeletonFile, utdSkeletonOf } from './skeleton-files'
import { listSourceFiles, secondsInName, stemOf, visibleFilesIn } from './source-files'

export interface Recording {
  camera: Camera
  frameCount: number
  notes: string[]
  isProjected: boolean
  frames(): AsyncGenerator<NewFrame & { frame: number; hiddenPoints: number }>
}

type OpenFile = FrameFile & { path: string }

async function openFiles(inputs: string[], notes: string[]): Promise<OpenFile[]> {
  const paths = await listSourceFiles(inputs, notes)
  const skeletons = new Set(paths.map(utdSkeletonOf))
  const files: OpenFile[] = []
  for (const path of paths.filter((path) => !skeletons.has(path))) {
    files.push({ path, ...(await atFile(path, () => openFrameFile(path))) })
  }
  return files
}

async function* sourceFrames(files: OpenFile[]): AsyncGenerator<{ path: string; source: SourceFrame }> {
  for (const { path, frames } of files) {
    const ownSkeleton = await openOwnSkeleton(path)
    let place = 0
    try {
      for await (const frame of frames()) {
        yield { path, source: { seconds: secondsInName(path), bodies: await ownSkeleton?.(place++), ...frame } }
      }
    } catch (error) {
      throw error instanceof FileError ? error : new FileError(path, error)
    }
  }
}

const hasReadings = (frame: SourceFrame): boolean =>
  isCloud(frame) ? frame.z.some((_, index) => isPoint(frame, index)) : frame.values.some(isReading)

/** Units and camera are settled on the first frame that shows anything. */
async function conversionOf(files: OpenFile[], choices: Choices): Promise<Conversion> {
  for await (const { path, source: first } of sourceFrames(files)) {
    if (!hasReadings(first)) continue
    const conversion: Conversion = await atFile(path, () =>
      isCloud(first) ? cloudConversion(first, choices) : imageConversion(first, choices),
    )
    if (!conversion.convert(first).depth.some(Boolean)) {
      throw new FileError(path, 'with this camera and these units, no point is in the picture and within 65 m')
    }
    return {
      ...conversion,
      convert(frame) {
        if (isCloud(frame) !== isCloud(first)) throw new Error('one session cannot mix clouds and depth images')
        return conversion.convert(frame)
      },
    }
  }
  throw new FileError(files[0].path, 'no frame has any depth reading')
}

export async function openRecording(request: ImportSource): Promise<Recording> {
  const notes: string[] = []
  const files = await openFiles(request.inputs, notes)
  const { camera, convert, isProjected = false, notes: assumptions } = await conversionOf(files, request)
  notes.push(...assumptions)
  const stems = files.map(({ path }) => stemOf(path))
  const frameCount = sum(files.map(({ count }) => count))
  const numbering = new Numbering(stems, frameCount)
  const labelsAt = request.labels ? await openLabelFolder(request.labels, stems, numbering, notes) : undefined
  const bodiesAt = request.skeleton ? await openSkeletonFile(request.skeleton, numbering, notes) : undefined

  async function* frames() {
    let [place, firstSeconds, classes]: [number, number?, ClassList?] = [0]
    for await (const { path, source } of sourceFrames(files)) {
      const { depth, labels: ids, hiddenPoints } = await atFile(path, () => convert(source))
      let labels = await labelsAt?.(place, camera)
      if (!labelsAt && ids?.some(Boolean)) {
        const list: ClassList = classes ?? (await classListAmong(await visibleFilesIn(dirname(path))))
        labels = await atFile(path, () => partsOf(ids, list))
        classes = list
      }
      firstSeconds ??= source.seconds
      const seconds = source.seconds === undefined ? undefined : source.seconds - (firstSeconds ?? 0)
      const bodies = bodiesAt ? await bodiesAt(place) : source.bodies
      yield { frame: numbering.frames[place++], depth, labels, bodies, seconds, hiddenPoints }
    }
  }
  return { camera, frameCount, notes, isProjected, frames }
}
