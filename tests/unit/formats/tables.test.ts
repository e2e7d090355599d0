import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { JOINT_NAMES } from '../../../src/shared/body/skeleton'
import { parsePostureCsv } from '../../../src/shared/formats/posture-csv'
import { formatSkeletonHeader, formatSkeletonRows, parseSkeletonCsv } from '../../../src/shared/formats/skeleton-csv'
import { formatRows, Table } from '../../../src/shared/formats/table'
import { formatTimeRow, parseTimesCsv, TIMES_HEADER } from '../../../src/shared/formats/times-csv'

const bytes = (text: string) => new TextEncoder().encode(text)

function skeletonsIn(text: string) {
  const skeletons = parseSkeletonCsv(bytes(text))
  return [...skeletons.keys()].map((frame) => [frame, skeletons.get(frame)])
}

const metres = fc.integer({ min: 1, max: 40000 }).map((tenths) => (tenths % 2 ? tenths : -tenths) / 10000)
const joints = fc.record(Object.fromEntries(JOINT_NAMES.map((name) => [name, fc.tuple(metres, metres, metres)])), {
  requiredKeys: [],
  noNullPrototype: true,
})
const recordings = fc
  .array(fc.array(joints, { minLength: 1, maxLength: 2 }), { minLength: 1, maxLength: 4 })
  .map((frames) => frames.map((people, index) => [3 * index, people.map((joints, id) => ({ id: `${id}`, joints }))]))
const written = (recording) =>
  formatSkeletonHeader() + recording.map(([frame, bodies]) => formatSkeletonRows(frame, bodies)).join('')

const eachLine = (change) => (text) => text.replace(/.+/g, change)
const AS_SPREADSHEETS_SAVE = {
  'as written': (text) => text,
  'semicolons and decimal commas': (text) => text.replaceAll(',', ';').replaceAll('.', ','),
  'quoted decimal commas': eachLine((line) => `"${line.replaceAll(',', '","').replaceAll('.', ',')}"`),
  tabs: (text) => text.replaceAll(',', '\t'),
  'a byte-order mark': (text) => `\ufeff${text}`,
  CRLF: (text) => text.replaceAll('\n', '\r\n'),
  CR: (text) => text.replaceAll('\n', '\r'),
  capitals: (text) => text.toUpperCase(),
  'another column order': eachLine((line) => line.split(',').reverse().join(',')),
  'blank rows': (text) => text.replaceAll('\n', '\n\n,,,\n'),
  'a title': (text) => `Trial 3; left, 5'11"\n\n${text}`,
  'spaces and spare separators': eachLine((line) => `${line.replaceAll(',', ' , ')},,`),
  "numpy's savetxt": (text) => `# ${text.replace(/^\d+/gm, (frame) => Number(frame).toExponential(18))}`,
  'whole numbers with a point': (text) => text.replace(/^(\d+),(\d+),/gm, '$1.0,$2.0,'),
  'no last line break': (text) => text.trimEnd(),
}

describe('skeleton.csv', () => {
  test.each(Object.entries(AS_SPREADSHEETS_SAVE))('reads the same with %s', (_, save) => {
    const property = fc.property(recordings, (recording) => {
      expect(skeletonsIn(save(written(recording)))).toEqual(recording)
    })
    fc.assert(property, { numRuns: 15 })
  })

  test('keeps every earlier row when a crash cuts the last one anywhere', () => {
    const property = fc.property(recordings, joints, fc.nat(), (recording, lastJoints, cut) => {
      const last = formatSkeletonRows(99, [{ id: '0', joints: lastJoints }])
      const read = skeletonsIn(written(recording) + last.slice(0, cut % last.length))
      expect(read.slice(0, recording.length)).toEqual(recording)
    })
    fc.assert(property)
    expect(skeletonsIn('frame,Head_x,Head_y,Head_z\n1,0.1,0.2,-')).toEqual([])
    expect(skeletonsIn('')).toEqual([])
  })

  test('never gives a number that a crash cut short', () => {
    const at = (z: number) => [{ id: '0', joints: { Head: [-0.25, 0.5, z] } }]
    const text = [formatSkeletonHeader(['Head']), ...[2, 2.125].map((z, n) => formatSkeletonRows(n, at(z), ['Head']))]
    for (let lost = 2; lost <= '2.1250'.length; lost++) {
      expect(skeletonsIn(text.join('').slice(0, -lost))).toEqual([[0, at(2)]])
    }
    expect(skeletonsIn(text.join('').trimEnd())).toHaveLength(2)
  })

  test('that is cut is refused as a table of postures, where each row counts', () => {
    const whole = [{ id: '0', joints: Object.fromEntries(JOINT_NAMES.map((name) => [name, [0.1, 0.2, 2.125]])) }]
    const text = written([0, 1].map((frame) => [frame, whole]))
    expect(parsePostureCsv(bytes(text.trimEnd()), '')).toHaveLength(2)
    expect(() => parsePostureCsv(bytes(text.slice(0, -3)), '')).toThrow('line 3 is cut short')
  })

  test('is whole where its last column holds no fractions', () => {
    expect(skeletonsIn('frame,Head_x,Head_y,Head_z,body\n1,0.10,0.20,2.50,a\n2,0.10,0.20,2.50,3')).toHaveLength(2)
  })

  test("takes Kinect v2's names, and leaves out lost joints", () => {
    const text = 'frame,Head_x,Head_y,Head_z,SpineBase_x,SpineBase_y,SpineBase_z\n4,0,0,0,0.1,0.2,2\n5,NaN,,,0,0,1\n'
    expect(skeletonsIn(text)).toEqual([
      [4, [{ id: '0', joints: { HipCenter: [0.1, 0.2, 2] } }]],
      [5, [{ id: '0', joints: { HipCenter: [0, 0, 1] } }]],
    ])
  })

  test('parses only the frame that is asked for', () => {
    const skeletons = parseSkeletonCsv(bytes('frame,Head_x,Head_y,Head_z\n1,0,0,two\n2,0,0,2\n'))
    expect(skeletons.get(2)).toEqual([{ id: '0', joints: { Head: [0, 0, 2] } }])
    expect(() => skeletons.get(1)).toThrow('line 2: "two" is not a number')
  })

  test.each([
    ['1,120,640,2345', /line 2: Head .* must be in metres/],
    ['1,0,1,0,2,2,5', 'line 2 has 7 cells, but the header has 4'],
    ['1,0,1\n2,0,0,2', 'line 2 has 3 cells'],
    ['1.000,0,0,2', '"1.000" is not a frame number'],
    ['1,0,0,2\n1,1,0,2', 'lines 2 and 3 are for one frame and body'],
    ['1,"0,0,2\n2,0,0,2', 'line 2 opens a quotation mark'],
  ])('names the fault in %j', (rows, message) => {
    expect(() => skeletonsIn(`frame,Head_x,Head_y,Head_z\n${rows}\n`)).toThrow(message)
  })

  test('names a missing or doubled column', () => {
    expect(() => skeletonsIn('frame,Head_x,Head_y\n')).toThrow('no column named "Head_z"')
    expect(() => skeletonsIn('frame,Head_x,Head_y,Head_z,head z\n')).toThrow('two columns are named "Head_z"')
    expect(() => skeletonsIn('a,b\n1,2\n')).toThrow('no header row')
  })
})

describe('times.csv', () => {
  const text = TIMES_HEADER + formatTimeRow(0, 0) + formatTimeRow(2, 1 / 15)

  test.each(Object.entries(AS_SPREADSHEETS_SAVE))('reads the same with %s', (_, save) => {
    expect([...parseTimesCsv(bytes(save(text)))].flat()).toEqual([0, 0, 2, 0.0667])
  })

  test.each(['3', '3,', '3,1', '3,12.', '3,12.345'])('drops a last row cut to %j', (cut) => {
    expect([...parseTimesCsv(bytes(text + cut)).keys()]).toEqual([0, 2])
  })

  test.each(['0,0\n1,0.033\n2,0.067\n3,0.1', '1,0.033\n2,0.067\n3,0.1', '2,0.050\n3,0.100', '3,0.1'])(
    "keeps the last row of a user's %j, which has no line break",
    (rows) => expect(parseTimesCsv(bytes(`frame,seconds\n${rows}`)).get(3)).toBe(0.1),
  )
})

describe("users' text", () => {
  const names = fc
    .string({ unit: fc.constantFrom(...'=+-@",;\n é姿a1') })
    .map((name) => name.trim())
    .filter(Boolean)

  test('comes back as it was typed', () => {
    const property = fc.property(fc.array(names), (typed) => {
      const table = new Table(bytes(formatRows([['frame', 'name'], ...typed.map((name) => [1, name])])), 'name')
      expect(table.rows.map((row) => table.text(row, 1))).toEqual(typed)
    })
    fc.assert(property)
  })

  test('is never written as a formula', () => {
    expect(formatRows([['=1+1\nx', -2]])).toBe(`"'=1+1\nx",-2\n`)
  })

  test('is refused in another encoding, not garbled', () => {
    const table = new Table(Buffer.from('frame,name\n1,été\n', 'latin1'), 'name')
    expect(() => table.text(table.rows[0], 1)).toThrow('save the file as CSV UTF-8')
  })
})
