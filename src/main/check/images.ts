import type { Trade } from '../../shared/crew'
import type { ImageSize } from '../../shared/formats/png'
import { Source } from '../../shared/labels/work'
import { readAs } from '../project/files'
import { decodeLabelFile } from '../project/label-file'
import { decodeBytePng, decodeDepthPng } from '../project/png-decoder'
import { STATE_FOLDERS } from '../project/session'
import { type Damage, Findings } from './findings'

type Decode = (bytes: Uint8Array, size: ImageSize) => unknown

const decodeLabels: Decode = (bytes, size) => decodeLabelFile(bytes, size, Source.Unknown)

/** A session's folders of numbered images, each with its reader. */
export const IMAGE_FOLDERS: Record<string, Decode> = {
  depth: decodeDepthPng,
  people: decodeBytePng,
  ...Object.fromEntries(STATE_FOLDERS.map(([, folder]) => [folder, decodeLabels])),
}

export interface ImageBatch {
  folder: string
  paths: string[]
  size: ImageSize
}

export const imageCheckTrade: Trade<undefined, ImageBatch, Damage[]> = {
  name: 'image-check',
  start:
    () =>
    async ({ folder, paths, size }) => {
      const findings = new Findings()
      for (const path of paths) await findings.read(readAs(path, (bytes) => IMAGE_FOLDERS[folder](bytes, size)))
      return findings.damaged
    },
}
