// The names of another tool's classes, matched to Limn's parts by name, whatever their order.
import { PART_NAMES, Part } from '../body/parts'
import type { NumberArray } from './binary'
import { parseJson } from './versioned'

/** Names by class id. */
export type ClassList = Map<number, string>

export const OWN_CLASSES: ClassList = new Map(PART_NAMES.entries())

/** One name a line, the first being id 0. */
export const OWN_CLASS_LINES = `${PART_NAMES.join('\n')}\n`

const SYNONYMS: [RegExp, string][] = [
  [/^(background|bg|unlabell?ed|void|ignored?)$/, 'none'],
  [/trunk/, 'torso'],
  [/forearm|hand/, 'lowerarm'],
  [/thigh/, 'upperleg'],
  [/shin|calf|foot/, 'lowerleg'],
  [/^(.+)(left|right)/, '$2$1'],
]

const nameKey = (name: string): string =>
  SYNONYMS.reduce((key, [from, to]) => key.replace(from, to), name.toLowerCase().replace(/[^\p{L}\d]/gu, ''))

const PART_KEYS = PART_NAMES.map(nameKey)

function listOf(classes: [id: number, name: string][]): ClassList {
  const list = new Map(classes)
  const twin = classes.find(([id, name]) => nameKey(list.get(id) ?? '') !== nameKey(name))
  if (twin) throw new Error(`both "${twin[1]}" and "${list.get(twin[0])}" have the id ${twin[0]}`)
  return list
}

/** A list of names, or a map from names to ids or from ids to names. */
export function parseClassJson(bytes: Uint8Array): ClassList {
  const isId = (value: unknown) => /^\d+$/.test(String(value))
  return listOf(
    Object.entries(parseJson(bytes) ?? {}).map(([key, value]) => {
      if (isId(key) && typeof value === 'string') return [Number(key), value]
      if (isId(value)) return [Number(value), key]
      throw new Error(`"${key}" is not a class name with its id, as in {"head": 1}`)
    }),
  )
}

/** A name on each line, with its id before or after it, or with none, so that the line's place is the id. */
export function parseClassLines(bytes: Uint8Array): ClassList {
  const lines = new TextDecoder()
    .decode(bytes)
    .split(/[\r\n]+/)
    // CVAT follows each name with its colour, and labelme's first line has no id.
    .map((line) =>
      line
        .replace(/:\d+,\d+,\d+:.*/, '')
        .replace(/"/g, '')
        .trim(),
    )
    .filter((line) => /[\p{L}]/u.test(line) && !/^(#|__ignore__)/.test(line))
  const numbered = lines.flatMap((line): [number, string][] => {
    const found =
      /^(?<id>\d+)(\.0+)?[\s,;:|=]+(?<name>[^,;\t|]+)/.exec(line) ?? /^(?<name>.+?)[\s,;:|=]+(?<id>\d+)$/.exec(line)
    return found?.groups ? [[Number(found.groups.id), found.groups.name.trim()]] : []
  })
  // Beside numbered lines, any others are a title or a header.
  if (numbered.length > lines.length / 2) return listOf(numbered)
  if (!lines.some((line) => nameKey(line) === 'none')) {
    throw new Error('the list has no ids and no background class, so its first id is unclear; number its lines')
  }
  if (!PART_KEYS.includes(nameKey(lines[0]))) {
    throw new Error(`"${lines[0]}" may be a title or class 0; remove it, or number the lines`)
  }
  return new Map(lines.entries())
}

/** Part ids from class ids. A class that is used and matches no part is refused. */
export function partsOf(ids: NumberArray, classes: ClassList): Uint8Array {
  const partOfClass = [Part.None as number]
  for (const [id, name] of classes) partOfClass[id] = PART_KEYS.indexOf(nameKey(name))
  const parts = new Uint8Array(ids.length)
  for (let pixel = 0; pixel < ids.length; pixel++) {
    const part = partOfClass[ids[pixel]]
    if (!(part >= 0)) throw unknownClass(ids[pixel], classes)
    parts[pixel] = part
  }
  return parts
}

function unknownClass(id: number, classes: ClassList): Error {
  if (classes.has(id)) return new Error(`the class "${classes.get(id)}" is none of: ${PART_NAMES.join(', ')}`)
  if (classes !== OWN_CLASSES) return new Error(`class id ${id} is not in the class list`)
  return new Error(`unknown class id ${id}; Limn's run from 0 to 10, and others need a classes.txt`)
}
