import { join } from 'node:path'
import { encodePng } from '../../shared/formats/png'
import { frameFileName, writeAtomically } from '../project/files'
import type { Session } from '../project/session'

/** One frame of a command's output. */
export const writeLabelImage = (folder: string, session: Session, frame: number, labels: Uint8Array): Promise<void> =>
  writeAtomically(join(folder, frameFileName(frame)), encodePng(labels, session.camera), { durable: false })
