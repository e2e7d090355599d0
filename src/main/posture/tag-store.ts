import { statSync } from 'node:fs'
import { isDeepStrictEqual } from 'node:util'
import type { TaggedPosture } from '../../shared/api/postures'
import { messageOf } from '../../shared/errors'
import { formatPostureTags, type PostureTag } from '../../shared/formats/posture-tags'
import { sum } from '../../shared/numbers'
import { countsOf, posturesOf, usualSpellings } from '../../shared/posture/examples'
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
  private readonly counted = new Map<string, { version: string; counts: Map<string, number> }>()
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
    const found: { session: string; person: string; posture: string; frames: number }[] = []
    const problems: string[] = []
    for (const session of this.project.sessionNames()) {
      try {
        for (const [posture, frames] of await this.countsIn(session)) {
          const person = personKey((await this.project.session(session)).info.subject)
          found.push({ session, person, posture, frames })
        }
      } catch (error) {
        problems.push(messageOf(error))
      }
    }
    const totals = new Map<string, number>()
    for (const { posture, frames } of found) totals.set(posture, (totals.get(posture) ?? 0) + frames)
    const spellings = usualSpellings(totals)
    const all = found.map((each) => ({ ...each, posture: spellings.get(each.posture) }))
    const postures = posturesOf(all).map((name) => {
      const own = all.filter(({ posture }) => posture === name)
      return {
        name,
        frames: sum(own.map(({ frames }) => frames)),
        people: new Set(own.map(({ person }) => person)).size,
      }
    })
    return { postures, sessions: [...new Set(found.map(({ session }) => session))], problems }
  }

  change(
    sessions: readonly string[],
    edit: (tags: PostureTag[]) => PostureTag[] | Promise<PostureTag[]>,
  ): Promise<void> {
    return this.inTurn(async () => {
      const step: Step = new Map()
      const edited: Step = new Map()
      for (const session of sessions) {
        const before = await this.read(session)
        const after = await edit(before)
        if (isDeepStrictEqual(before, after)) continue
        step.set(session, before)
        edited.set(session, after)
      }
      if (step.size) this.steps = [...this.steps.slice(1 - UNDO_STEPS), step]
      for (const [session, tags] of edited) await this.write(session, tags)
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

  /** Frames by posture. Every tag asks for a survey, which should read only the file that has changed. */
  private async countsIn(session: string): Promise<Map<string, number>> {
    const file = statSync(tagsPath(this.project.sessionPath(session)), { throwIfNoEntry: false })
    const version = `${file?.ino} ${file?.size} ${file?.mtimeMs}`
    const known = this.counted.get(session)
    if (known?.version === version) return known.counts
    const counts = countsOf((await this.read(session)).map(({ posture }) => posture))
    this.counted.set(session, { version, counts })
    return counts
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
