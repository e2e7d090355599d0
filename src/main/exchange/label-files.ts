// Label images that go with imported depth, and the class list that names their ids.
import { basename, dirname } from 'node:path'
import type { Camera } from '../../shared/depth/camera'
import { FileError } from '../../shared/errors'
import { type Numbering, numberInName } from '../../shared/exchange/numbering'
import type { NumberArray } from '../../shared/formats/binary'
import { type ClassList, OWN_CLASSES, parseClassJson, parseClassLines, partsOf } from '../../shared/formats/class-list'
import { idsOfPng } from '../../shared/formats/png'
import { readAs } from '../project/files'
import { decodePng } from '../project/png-decoder'
import { extensionOf } from './frame-files'
import { stemOf, visibleFilesIn } from './source-files'

const CLASS_LIST_NAME = /^(classes|class_?(names|list)|labels|label_?map)\.(txt|csv|json)$/i

const NO_CLASS_LIST = "The labels have no class list, so their ids were taken as Limn's."

/** The class list among a folder's files, or else Limn's own. */
async function classListAmong(paths: string[]): Promise<ClassList> {
  const list = paths.find((path) => CLASS_LIST_NAME.test(basename(path)))
  return list ? readAs(list, extensionOf(list) === '.json' ? parseClassJson : parseClassLines) : OWN_CLASSES
}

/** Each frame's label image: the one of the same name, or else of the same number. */
function pair(images: string[], depthStems: string[], numbering: Numbering): (string | undefined)[] | undefined {
  const byStem = new Map(images.map((image) => [stemOf(image), image]))
  const frameCount = numbering.frames.length
  if (depthStems.length === frameCount && depthStems.some((stem) => byStem.has(stem))) {
    return depthStems.map((stem) => byStem.get(stem))
  }
  const isNumbered = [stemOf(images[0]), depthStems[0]].every((stem) => numberInName(stem) >= 0)
  if (frameCount === 1 && images.length === 1 && !isNumbered) return images
  const byNumber = new Map(images.map((image) => [numberInName(stemOf(image)), image]))
  if (byNumber.size < images.length) return undefined
  return numbering.match([...byNumber.keys()])?.map((number) => byNumber.get(number))
}

type LabelReader = (place: number, camera: Camera) => Promise<Uint8Array> | undefined

export async function openLabelFolder(
  folder: string,
  depthStems: string[],
  numbering: Numbering,
  notes: string[],
): Promise<LabelReader> {
  const paths = await visibleFilesIn(folder)
  const images = paths.filter((path) => extensionOf(path) === '.png')
  if (!images.length) throw new FileError(folder, 'no PNG label images in this folder')
  const paired = pair(images, depthStems, numbering)
  if (!paired) throw new FileError(folder, 'no label image has the name or the number of a depth file')
  const spare = images.length - paired.filter(Boolean).length
  if (spare > 0) notes.push(`${spare} of the ${images.length} label images match no depth frame, and were left out.`)
  const classes = await classListAmong(paths)
  if (classes === OWN_CLASSES) notes.push(NO_CLASS_LIST)
  return (place, camera) => {
    const image = paired[place]
    return image ? readAs(image, (bytes) => partsOf(idsOfPng(decodePng(bytes, camera)), classes)) : undefined
  }
}

/** The classes of the labels within a file of depth or points. Undefined where those are plainly not body parts. */
export async function classesWithin(path: string, ids: NumberArray, isOwnExport: boolean, notes: string[]) {
  const classes = await classListAmong(await visibleFilesIn(dirname(path)))
  if (classes !== OWN_CLASSES || isOwnExport) return classes
  const fits = ids.every((id) => classes.has(id))
  notes.push(
    fits ? NO_CLASS_LIST : "The labels within the files were left out: they have no class list, nor Limn's ids.",
  )
  return fits ? classes : undefined
}
