// Ways to part samples into those trained on and those scored.
import { range } from '../numbers'
import type { Random } from '../random'
import { personKey } from '../subject'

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
/** Of the mean number of samples a group. */
const LEAST_FAIR_SHARE = 0.2

function foldWhere(count: number, isTest: (index: number) => boolean): Fold {
  return { train: range(count).filter((index) => !isTest(index)), test: range(count).filter(isTest) }
}

const distinct = (names: string[]): string[] =>
  [...new Set(names)].sort(new Intl.Collator('en', { numeric: true }).compare)

const heldOutCount = (count: number): number => Math.max(1, Math.round(count * HELD_OUT_SHARE))

/** Each sample's person, as first written. None when a sample has no subject, since it could be anyone's. */
function peopleOf(origins: readonly Origin[]): string[] {
  const keys = origins.map(({ subject }) => personKey(subject))
  const spellings = new Map(keys.map((key, index) => [key, origins[index].subject] as const).reverse())
  return spellings.has('') ? [] : keys.map((key) => spellings.get(key) ?? key)
}

function namedPeopleOf(origins: readonly Origin[]): string[] {
  const nameless = origins.find(({ subject }) => !personKey(subject))
  if (nameless) throw new Error(`${nameless.session} has no subject, so people cannot be kept apart`)
  return peopleOf(origins)
}

/** A score should not rest on someone whose labelling has only begun, while two others have much more. */
function sizableAmong(groups: string[], owners: string[]): string[] {
  const sizes = new Map<string, number>()
  for (const owner of owners) sizes.set(owner, (sizes.get(owner) ?? 0) + 1)
  const sizable = groups.filter(
    (group) => (sizes.get(group) ?? 0) >= (LEAST_FAIR_SHARE * owners.length) / groups.length,
  )
  return sizable.length > 1 ? sizable : groups
}

/** The most honest split that the data allows: the last people by name, else sessions, else a last stretch of frames. */
export function holdOut(origins: readonly Origin[]): HeldOut {
  const sessions = origins.map(({ session }) => session)
  for (const [kind, owners] of [
    ['people', peopleOf(origins)],
    ['sessions', sessions],
  ] as const) {
    const groups = distinct(owners)
    if (groups.length < 2) continue
    const sizable = sizableAmong(groups, owners)
    const names = sizable.slice(-heldOutCount(sizable.length))
    return { kind, names, ...foldWhere(origins.length, (index) => names.includes(owners[index])) }
  }
  const firstTest = origins.length - heldOutCount(origins.length)
  return { kind: 'frames', names: distinct(sessions), ...foldWhere(origins.length, (index) => index >= firstTest) }
}

export function holdOutPeople(origins: readonly Origin[], wanted: string[]): HeldOut {
  const people = namedPeopleOf(origins)
  const known = distinct(people)
  const names = wanted.map((name) => {
    const found = known.find((person) => personKey(person) === personKey(name))
    if (!found) throw new Error(`no frame has the subject "${name}"; there are ${known.join(', ')}`)
    return found
  })
  const fold = foldWhere(origins.length, (index) => names.includes(people[index]))
  if (!fold.train.length || !fold.test.length)
    throw new Error('hold out at least one person, and leave one to train on')
  return { kind: 'people', names, ...fold }
}

export function leaveOnePersonOut(origins: readonly Origin[]): Fold[] {
  const people = namedPeopleOf(origins)
  return distinct(people).map((person) => foldWhere(origins.length, (index) => people[index] === person))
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

/** Folds that keep each person's samples together; folds at random where people cannot be told apart. */
export function foldsByPerson(origins: readonly Origin[], foldCount: number, random: Random): Fold[] {
  const people = peopleOf(origins)
  const known = distinct(people)
  if (known.length < 2) return randomFolds(origins.length, foldCount, random)
  return range(Math.min(foldCount, known.length)).map((fold) =>
    foldWhere(origins.length, (index) => known.indexOf(people[index]) % foldCount === fold),
  )
}
