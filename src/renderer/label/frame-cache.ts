import type { Remote } from '../../shared/api/client'
import { keyOf, type labelApi, type Place, type Recorded, type Saved } from '../../shared/api/label'
import { messageOf } from '../../shared/errors'

export type LabelRemote = Remote<typeof labelApi>

interface Fetched {
  recorded?: Recorded
  saved?: Saved
  /** Why one of the two is missing. */
  problem?: string
}

interface Entry extends Fetched {
  place: Place
  peopleExpired: boolean
  /** The latest revision that has been heard of, and the latest that has been asked for or has come. */
  announced: number
  fetched: number
}

const KEPT_FRAMES = 24

/** The frames around the one on screen, so that a step waits for nothing. */
export class FrameCache {
  private readonly entries = new Map<string, Entry>()

  constructor(private readonly label: LabelRemote) {}

  /** It may be out of date. Looking at a frame keeps it from being dropped. */
  peek(place: Place): Fetched | undefined {
    const key = keyOf(place)
    const entry = this.entries.get(key)
    if (entry && this.entries.delete(key)) this.entries.set(key, entry)
    return entry
  }

  isFresh(place: Place): boolean {
    const entry = this.entries.get(keyOf(place))
    return entry !== undefined && !entry.peopleExpired && entry.fetched >= entry.announced
  }

  /** Asks for whatever is missing or out of date. */
  async fetch(place: Place): Promise<void> {
    const entry = this.entries.get(keyOf(place)) ?? { place, peopleExpired: true, announced: 0, fetched: -1 }
    this.entries.set(keyOf(place), entry)
    for (const oldest of [...this.entries.keys()].slice(0, -KEPT_FRAMES)) this.entries.delete(oldest)

    let problem: string | undefined
    const note = (error: unknown) => {
      problem ??= messageOf(error)
      return undefined
    }
    const asked = [
      entry.recorded && !entry.peopleExpired ? entry.recorded : this.label.recorded(place).catch(note),
      entry.saved && entry.fetched >= entry.announced ? entry.saved : this.label.saved(place).catch(note),
    ] as const
    Object.assign(entry, { peopleExpired: false, fetched: entry.announced })
    const [recorded, saved] = await Promise.all(asked)
    Object.assign(entry, { recorded, problem })
    if (saved) this.keep(place, saved)
    else entry.saved = undefined
  }

  /** Answers may overtake one another, so the highest revision wins. */
  keep(place: Place, saved: Saved): void {
    const entry = this.entries.get(keyOf(place))
    if (!entry || saved.revision < (entry.saved?.revision ?? 0)) return
    Object.assign(entry, { saved, fetched: Math.max(entry.fetched, saved.revision) })
  }

  changed(place: Place, revision: number): void {
    const entry = this.entries.get(keyOf(place))
    if (entry) entry.announced = revision
  }

  expirePeople(matches: (place: Place) => boolean): void {
    for (const entry of this.entries.values()) entry.peopleExpired ||= matches(entry.place)
  }

  clear(): void {
    this.entries.clear()
  }
}
