// Ways to part samples into those trained on and those scored.
import { range } from '../numbers'
import type { Random } from '../random'

export interface Fold {
  train: number[]
  test: number[]
}

/** Where a sample came from. Samples of one session are in time order. */
export interface Origin {
  subject: string
  session: string
}

export interface HeldOut extends Fold {
  kind: 'people' | 'sessions' | 'frames'
  /** The people or sessions held out, or the one session whose last frames are. */
  names: string[]
}

const HELD_OUT_SHARE = 0.3

function foldWhere(count: number, isTest: (index: number) => boolean): Fold {
  return { train: range(count).filter((index) => !isTest(index)), test: range(count).filter(isTest) }
}

const distinct = (names: string[]): string[] =>
  [...new Set(names)].sort(new Intl.Collator('en', { numeric: true }).compare)

const heldOutCount = (count: number): number => Math.max(1, Math.round(count * HELD_OUT_SHARE))

/** The most honest split that the data allows: the last people by name, else sessions, else a last stretch of frames. */
export function holdOut(origins: readonly Origin[]): HeldOut {
  for (const [kind, key] of [
    ['people', 'subject'],
    ['sessions', 'session'],
  ] as const) {
    const groups = distinct(origins.map((origin) => origin[key]))
    if (groups.length < 2) continue
    const names = groups.slice(-heldOutCount(groups.length))
    return { kind, names, ...foldWhere(origins.length, (index) => names.includes(origins[index][key])) }
  }
  const firstTest = origins.length - heldOutCount(origins.length)
  const names = distinct(origins.map((origin) => origin.session))
  return { kind: 'frames', names, ...foldWhere(origins.length, (index) => index >= firstTest) }
}

export function holdOutPeople(origins: readonly Origin[], names: string[]): HeldOut {
  const subjects = distinct(origins.map((origin) => origin.subject))
  const stranger = names.find((name) => !subjects.includes(name))
  if (stranger !== undefined)
    throw new Error(`no frame has the subject "${stranger}"; there are ${subjects.join(', ')}`)
  const fold = foldWhere(origins.length, (index) => names.includes(origins[index].subject))
  if (!fold.train.length || !fold.test.length)
    throw new Error('hold out at least one person, and leave one to train on')
  return { kind: 'people', names, ...fold }
}

export function leaveOnePersonOut(origins: readonly Origin[]): Fold[] {
  const subjects = distinct(origins.map((origin) => origin.subject))
  return subjects.map((subject) => foldWhere(origins.length, (index) => origins[index].subject === subject))
}

/** Optimistic, since neighbouring frames are near copies. */
export function randomSplit(count: number, random: Random): Fold {
  const tested = new Set(random.sample(range(count), heldOutCount(count)))
  return foldWhere(count, (index) => tested.has(index))
}

/** Optimistic, like `randomSplit`. */
export function randomFolds(count: number, foldCount: number, random: Random): Fold[] {
  const places = random.sample(range(count))
  return range(Math.min(foldCount, count)).map((fold) =>
    foldWhere(count, (index) => places[index] % foldCount === fold),
  )
}

/** Folds that keep each person's samples together; with one person, folds at random. */
export function foldsByPerson(origins: readonly Origin[], foldCount: number, random: Random): Fold[] {
  const subjects = distinct(origins.map((origin) => origin.subject))
  if (subjects.length < 2) return randomFolds(origins.length, foldCount, random)
  return range(Math.min(foldCount, subjects.length)).map((fold) =>
    foldWhere(origins.length, (index) => subjects.indexOf(origins[index].subject) % foldCount === fold),
  )
}
