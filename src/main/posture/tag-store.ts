import type { TaggedPosture } from '../../shared/api/postures'
import { messageOf } from '../../shared/errors'
import { formatPostureTags, type PostureTag } from '../../shared/formats/posture-tags'
import { posturesOf } from '../../shared/posture/examples'
import { personKey } from '../../shared/subject'
import { readIfPresent, writeAtomically } from '../project/files'
import type { Project } from '../project/project'
import { readTags, tagsPath } from './session-frames'

/** Each session's tags as they were before a change. */
type Step = Map<string, PostureTag[]>

const UNDO_STEPS = 100

/** The only writer of a project's posture tags. Changes happen one after another, and can be undone. */
export class TagStore {
  private steps: Step[] = []
  private writing: Promise<unknown> = Promise.resolve()

  constructor(
    private readonly project: Project,
    private readonly onChange: () => void,
  ) {}

  get canUndo(): boolean {
    return this.steps.length > 0
  }

  read(session: string): Promise<PostureTag[]> {
    return readTags(this.project.sessionPath(session))
  }

  async survey(): Promise<{ postures: TaggedPosture[]; sessions: string[]; problems: string[] }> {
    const found: { session: string; subject: string; posture: string }[][] = []
    const problems: string[] = []
    for (const session of this.project.sessionNames()) {
      try {
        const tags = await this.read(session)
        if (!tags.length) continue
        const { subject } = (await this.project.session(session)).info
        found.push(tags.map(({ posture }) => ({ session, subject, posture })))
      } catch (error) {
        problems.push(messageOf(error))
      }
    }
    const all = found.flat()
    const postures = posturesOf(all).map((name) => {
      const own = all.filter(({ posture }) => posture === name)
      return { name, frames: own.length, people: new Set(own.map(({ subject }) => personKey(subject))).size }
    })
    return { postures, sessions: found.map(([{ session }]) => session), problems }
  }

  change(sessions: readonly string[], edit: (tags: PostureTag[]) => PostureTag[]): Promise<void> {
    return this.inTurn(async () => {
      const step: Step = new Map()
      for (const session of sessions) step.set(session, await this.read(session))
      this.steps = [...this.steps.slice(1 - UNDO_STEPS), step]
      for (const [session, tags] of step) await this.write(session, edit(tags))
    })
  }

  undo(): Promise<void> {
    return this.inTurn(async () => {
      for (const [session, tags] of this.steps.at(-1) ?? []) await this.write(session, tags)
      this.steps.pop()
    })
  }

  /** Finishes every write, and forgets the steps that touch `session`. */
  async release(session?: string): Promise<void> {
    await this.writing
    for (const step of this.steps) if (session !== undefined) step.delete(session)
    this.steps = this.steps.filter((step) => step.size)
  }

  private async write(session: string, tags: PostureTag[]): Promise<void> {
    const path = tagsPath(this.project.sessionPath(session))
    const merged = await readIfPresent(path, (earlier) => formatPostureTags(tags, earlier))
    await writeAtomically(path, merged ?? formatPostureTags(tags))
  }

  private inTurn(work: () => Promise<void>): Promise<void> {
    this.project.requireWritable()
    const done = this.writing.then(work).finally(this.onChange)
    this.writing = done.catch(() => {})
    return done
  }
}
