import { EXTRA_JOINT_NAMES, JOINT_NAMES } from '../../shared/body/skeleton'
import type { Plane } from '../../shared/depth/hints'
import { writeEmptyRoom, writePeopleSettings } from '../project/people'
import { SessionWriter } from '../project/session-writer'
import type { SourceFrame, SourceSpec } from './source'

export interface NewSession {
  /** Asked for at the first frame, so that a sensor which never sends one leaves nothing behind. */
  path(): string
  subject: string
  /** In the source's own units. */
  emptyRoom?: Uint16Array
}

/** Writes a source's frames as a new session, with what the sensor finds out on the way: its floor and its lens. */
export class SourceWriter {
  frames = 0
  private writer?: SessionWriter
  private floor?: Plane

  constructor(
    private readonly session: NewSession,
    private readonly kind: SourceSpec['kind'],
  ) {}

  get path(): string | undefined {
    return this.writer?.path
  }

  get bytes(): number {
    return this.writer?.bytes ?? 0
  }

  /** One call at a time. */
  async add({ camera, depth, bodies, hints }: SourceFrame, seconds: number): Promise<void> {
    if (!this.writer) {
      const { path, subject, emptyRoom } = this.session
      const joints = this.kind === 'kinect2' ? [...JOINT_NAMES, ...EXTRA_JOINT_NAMES] : JOINT_NAMES
      this.writer = await SessionWriter.create(path(), { subject, camera }, joints)
      if (emptyRoom) await writeEmptyRoom(this.writer, emptyRoom)
    }
    await this.writer.setCamera(camera)
    if (!this.floor && hints?.floor) {
      this.floor = hints.floor
      await writePeopleSettings(this.writer, { floor: this.floor })
    }
    await this.writer.add(this.frames, { depth, bodies, seconds })
    this.frames++
  }
}
