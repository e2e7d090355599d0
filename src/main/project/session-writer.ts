import { appendFile, truncate } from 'node:fs/promises'
import { join } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import { type Body, JOINT_NAMES, type StoredJointName } from '../../shared/body/skeleton'
import type { Camera } from '../../shared/depth/camera'
import { atFile } from '../../shared/errors'
import { formatSessionJson, parseSessionJson, type SessionInfo } from '../../shared/formats/session-json'
import { formatSkeletonHeader, formatSkeletonRows } from '../../shared/formats/skeleton-csv'
import { formatTimeRow, TIMES_HEADER } from '../../shared/formats/times-csv'
import { formatJson } from '../../shared/formats/versioned'
import { frameFileName, readAs, writeAtomically } from './files'
import { claimEmptyFolder } from './new-folder'
import { encodeGreyPng } from './png-encoder'

export interface NewFrame {
  /** In the camera's `unitsPerMetre`. */
  depth: Uint16Array
  /** Stored as accepted. */
  labels?: Uint8Array
  bodies?: Body[]
  seconds?: number
}

/** Changes some fields of a session's session.json, and keeps the others as they now are. */
export async function amendSession(session: string, fields: Partial<SessionInfo>): Promise<void> {
  const path = join(session, 'session.json')
  await writeAtomically(path, formatJson({ ...(await readAs(path, parseSessionJson)), ...fields }))
}

/** Writes a new session frame by frame. It is a valid session at every moment, whatever kills it or fills the disk. */
export class SessionWriter {
  /** Of the images written so far. */
  bytes = 0
  private readonly tableBytes = new Map<string, number>()

  private constructor(
    readonly path: string,
    public camera: Camera,
    private readonly jointNames: readonly StoredJointName[],
  ) {}

  static async create(
    path: string,
    info: { subject: string; camera: Camera },
    jointNames: readonly StoredJointName[] = JOINT_NAMES,
  ): Promise<SessionWriter> {
    await claimEmptyFolder(path)
    await writeAtomically(join(path, 'session.json'), formatSessionJson(info))
    return new SessionWriter(path, info.camera, jointNames)
  }

  /** For a sensor whose lens becomes known during the recording. */
  async setCamera(camera: Camera): Promise<void> {
    if (isDeepStrictEqual(camera, this.camera)) return
    this.camera = camera
    await amendSession(this.path, { camera })
  }

  /** A frame is there once its depth is. Its rows come before that, and its labels after. */
  async add(frame: number, { depth, labels, bodies, seconds }: NewFrame): Promise<void> {
    const { camera, jointNames } = this
    const [png] = await Promise.all([
      encodeGreyPng(depth, camera),
      bodies?.length &&
        this.append('skeleton.csv', formatSkeletonHeader(jointNames), formatSkeletonRows(frame, bodies, jointNames)),
      seconds !== undefined && this.append('times.csv', TIMES_HEADER, formatTimeRow(frame, seconds)),
    ])
    await this.writeImage('depth', frame, png)
    if (labels) await this.writeImage('labels', frame, await encodeGreyPng(labels, camera))
  }

  private async writeImage(folder: string, frame: number, png: Uint8Array): Promise<void> {
    await writeAtomically(join(this.path, folder, frameFileName(frame)), png, { durable: false })
    this.bytes += png.length
  }

  private async append(table: string, header: string, rows: string): Promise<void> {
    const path = join(this.path, table)
    const bytes = this.tableBytes.get(table) ?? 0
    // A table appears with its header, or not at all.
    if (!bytes) await writeAtomically(path, header + rows, { durable: false })
    else {
      await atFile(path, () =>
        appendFile(path, rows).catch(async (error) => {
          // Half a row would spoil the table.
          await truncate(path, bytes).catch(() => {})
          throw error
        }),
      )
    }
    this.tableBytes.set(table, bytes + Buffer.byteLength(bytes ? rows : header + rows))
  }
}
