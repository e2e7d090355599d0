import { decodeModel, encodeModel } from '../../shared/formats/model-file'
import { SEGMENTATION_FORMAT, type SegmentationModel } from '../../shared/segment/model'
import { Segmenter } from '../../shared/segment/segmenter'
import { installedPath } from '../installation'
import { readAs, writeAtomically } from '../project/files'

export const STARTER_MODEL_PATH = installedPath('resources/starter.limn')

/** With no path, the starter model. */
export const loadSegmentationModel = (path = STARTER_MODEL_PATH): Promise<SegmentationModel> =>
  readAs(path, (bytes) => decodeModel(SEGMENTATION_FORMAT, bytes))

export const loadSegmenter = async (path?: string): Promise<Segmenter> =>
  new Segmenter(await loadSegmentationModel(path))

export const saveSegmentationModel = (path: string, model: SegmentationModel): Promise<void> =>
  writeAtomically(path, encodeModel(SEGMENTATION_FORMAT, model))
