import { basename } from 'node:path'
import type { SourceFrame, SourceSpec } from '../capture/source'
import { SourceWriter } from '../capture/source-writer'
import type { Project } from '../project/project'

/** Frames saved from the live view are apart in time, which this gap tells whatever would smooth over them. */
const SECONDS_APART = 10

/** Gathers the frames saved from the live view into a session for each source and subject. */
export class Snapshots {
  private readonly writers = new Map<string, SourceWriter>()
  private turn: Promise<unknown> = Promise.resolve()

  constructor(private readonly project: Project) {}

  add(frame: SourceFrame, spec: SourceSpec, subject: string, emptyRoom?: Uint16Array) {
    const added = this.turn.then(async () => {
      this.project.requireWritable()
      // A new lens or floor starts a new session, so that nothing which the user has since corrected is rewritten.
      const key = JSON.stringify([spec, subject, frame.camera, Boolean(frame.hints?.floor)])
      const path = () => this.project.newSessionPath(`${subject} saved from Live`)
      const writer = this.writers.get(key) ?? new SourceWriter({ path, subject, emptyRoom }, spec.kind)
      this.writers.set(key, writer)
      await writer.add(frame, writer.frames * SECONDS_APART)
      const session = basename(writer.path as string)
      this.project.changed(session)
      return { session, frame: writer.frames - 1 }
    })
    this.turn = added.catch(() => {})
    return added
  }

  /** Finishes all writes. Later frames go to a new session, not to this one. */
  async release(session?: string): Promise<void> {
    await this.turn
    for (const [key, { path }] of this.writers) if (path && basename(path) === session) this.writers.delete(key)
  }
}
