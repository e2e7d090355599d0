import { decodeModel, encodeModel } from '../../shared/formats/model-file'
import { POSTURE_MODEL_FORMAT, type PostureModel } from '../../shared/posture/model'
import { readAs, writeAtomically } from '../project/files'

export const loadPostureModel = (path: string): Promise<PostureModel> =>
  readAs(path, (bytes) => decodeModel(POSTURE_MODEL_FORMAT, bytes))

export const savePostureModel = (path: string, model: PostureModel): Promise<void> =>
  writeAtomically(path, encodeModel(POSTURE_MODEL_FORMAT, model))
