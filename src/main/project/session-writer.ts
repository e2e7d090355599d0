import { appendFile } from 'node:fs/promises'
import { join } from 'node:path'
import { type Body, JOINT_NAMES, type StoredJointName } from '../../shared/body/skeleton'
import type { Camera } from '../../shared/depth/camera'
import { atFile } from '../../shared/errors'
import { encodePng } from '../../shared/formats/png'
import { SESSION_VERSION } from '../../shared/formats/session-json'
import { formatSkeletonHeader, formatSkeletonRows } from '../../shared/formats/skeleton-csv'
import { formatTimeRow, TIMES_HEADER } from '../../shared/formats/times-csv'
import { formatJson } from '../../shared/formats/versioned'
import { claimEmptyFolder, frameFileName, writeAtomically } from './files'

export interface NewFrame {
  /** In the camera's `unitsPerMetre`. */
  depth: Uint16Array
  /** Stored as accepted. */
  labels?: Uint8Array
  bodies?: Body[]
  seconds?: number
}

/** Writes a new session frame by frame. It is a valid session after every frame. */
export class SessionWriter {
  private readonly startedTables = new Set<string>()

  private constructor(
    readonly path: string,
    private readonly camera: Camera,
    private readonly jointNames: readonly StoredJointName[],
  ) {}

  static async create(
    path: string,
    info: { subject: string; camera: Camera },
    jointNames: readonly StoredJointName[] = JOINT_NAMES,
  ): Promise<SessionWriter> {
    await claimEmptyFolder(path)
    await writeAtomically(join(path, 'session.json'), formatJson({ version: SESSION_VERSION, ...info }))
    return new SessionWriter(path, info.camera, jointNames)
  }

  async add(frame: number, { depth, labels, bodies, seconds }: NewFrame): Promise<void> {
    await this.writeImage('depth', frame, depth)
    if (labels) await this.writeImage('labels', frame, labels)
    if (bodies?.length) {
      await this.append(
        'skeleton.csv',
        formatSkeletonHeader(this.jointNames),
        formatSkeletonRows(frame, bodies, this.jointNames),
      )
    }
    if (seconds !== undefined) await this.append('times.csv', TIMES_HEADER, formatTimeRow(frame, seconds))
  }

  private writeImage(folder: string, frame: number, pixels: Uint8Array | Uint16Array): Promise<void> {
    return writeAtomically(join(this.path, folder, frameFileName(frame)), encodePng(pixels, this.camera), {
      durable: false,
    })
  }

  private async append(table: string, header: string, rows: string): Promise<void> {
    const path = join(this.path, table)
    await atFile(path, () => appendFile(path, this.startedTables.has(table) ? rows : header + rows))
    this.startedTables.add(table)
  }
}
