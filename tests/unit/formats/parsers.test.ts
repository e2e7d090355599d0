import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import fc from 'fast-check'
import { decode, encode } from 'fast-png'
import { zipSync } from 'fflate'
import { describe, expect, test } from 'vitest'
import { z } from 'zod'
import { openFrameFile } from '../../../src/main/exchange/frame-files'
import { decodeDepthPng, decodeLabelPng, decodePng } from '../../../src/main/project/png-decoder'
import { PART_NAMES } from '../../../src/shared/body/parts'
import { parseClassJson, parseClassLines, partsOf } from '../../../src/shared/formats/class-list'
import { decodeKitti, encodeKitti } from '../../../src/shared/formats/kitti'
import { decompressLzf } from '../../../src/shared/formats/lzf'
import { decodePcd } from '../../../src/shared/formats/pcd'
import { decodePgm } from '../../../src/shared/formats/pgm'
import { decodePly } from '../../../src/shared/formats/ply'
import { decompressLzw, decompressPackBits } from '../../../src/shared/formats/tiff-compression'
import { parseVersionedJson } from '../../../src/shared/formats/versioned'
import { range } from '../../../src/shared/numbers'
import { scratchFolder } from '../../support/folders'
import * as foreign from '../../support/foreign-files'
import { encodePng } from '../../support/foreign-files'

const check = (property, numRuns = 60) => fc.assert(property, { numRuns })
const listOf = (item, length: number) => fc.array(item, { minLength: length, maxLength: length })

const scratch = scratchFolder()
async function framesIn(name: string, bytes: Uint8Array) {
  const frames = []
  for await (const frame of (
    await openFrameFile(join(foreign.writeFiles(scratch, { [name]: bytes }), name))
  ).frames()) {
    frames.push(frame)
  }
  return frames
}

/** x, y, z and a label, in any order among other fields of any size. */
const columns = (mostCount: number) =>
  fc.integer({ min: 1, max: 12 }).chain((rows) => {
    const whole = listOf(fc.nat(127), rows)
    const type = fc.constantFrom(...foreign.NUMBER_TYPES)
    const coordinate = fc.float({ noDefaultInfinity: true }).map((value) => value + 0)
    const axes = ['x', 'y', 'z'].map((name) =>
      fc.record({ name: fc.constant(name), type: fc.constantFrom('f4', 'f8'), values: listOf(coordinate, rows) }),
    )
    const label = fc.record({ name: fc.constant('label'), type, values: whole })
    const extra = fc.record({
      name: fc.constant('_'),
      type,
      values: whole,
      count: fc.integer({ min: 1, max: mostCount }),
    })
    return fc
      .tuple(fc.tuple(...axes, label), fc.array(extra, { maxLength: 3 }))
      .chain((all) => fc.shuffledSubarray(all.flat(), { minLength: all.flat().length }))
  })

function expectPoints(cloud, written) {
  for (const { name, values } of written.filter(({ name }) => name !== '_')) {
    expect([...cloud[name === 'label' ? 'labels' : name]]).toEqual(values)
  }
}

const PCD_ENCODINGS = ['ascii', 'binary', 'binary_compressed']
const PLY_FORMATS = ['ascii', 'binary_little_endian', 'binary_big_endian']

const images = (most = 65535) =>
  fc
    .tuple(fc.integer({ min: 2, max: 9 }), fc.integer({ min: 2, max: 9 }))
    .chain(([width, height]) => listOf(fc.nat(most), width * height).map((values) => ({ width, height, values })))

const plain = ({ width, height, values }) => ({ width, height, values: [...values] })
const columnByColumn = ({ width, height, values }) =>
  range(width).flatMap((u) => range(height).map((v) => values[v * width + u]))
const stacks = fc.array(
  listOf(fc.nat(65535), 30).map((values) => ({ width: 6, height: 5, values })),
  { minLength: 1, maxLength: 7 },
)

describe('what was written is read', () => {
  test.each(PCD_ENCODINGS)('PCD, %s', (encoding) => {
    check(fc.property(columns(3), (written) => expectPoints(decodePcd(foreign.pcdOf(written, { encoding })), written)))
  })

  test.each(PLY_FORMATS)('PLY, %s', (format) => {
    const property = fc.property(columns(1), fc.constantFrom('none', 'before', 'after'), (written, faces) =>
      expectPoints(decodePly(foreign.plyOf(written, { format, faces })), written),
    )
    check(property)
  })

  test('LZF', () => {
    const runs = fc.array(fc.tuple(fc.nat(255), fc.nat(400)), { maxLength: 8 })
    const property = fc.property(runs, (list) => {
      const bytes = Uint8Array.from(list.flatMap(([value, count]) => new Array(count).fill(value)))
      expect(decompressLzf(foreign.lzfOf(bytes), bytes.length)).toEqual(bytes)
    })
    check(property)
  })

  test('PGM, binary and plain, with comments', () => {
    const property = fc.property(images(), ({ width, height, values }) => {
      const text = Buffer.from(`P2\n# 12 34\n${width} ${height}\n65535\n${values.join(' ')}`)
      for (const bytes of [foreign.pgmOf(width, height, values), text]) {
        expect(plain(decodePgm(bytes))).toEqual({ width, height, values })
      }
    })
    check(property)
  })

  test('NPY and NPZ stacks, of any type, byte order and index order', () => {
    const ways = fc.record({ fortran: fc.boolean(), bigEndian: fc.boolean(), level: fc.constantFrom(undefined, 0, 6) })
    const property = fc.asyncProperty(
      stacks,
      fc.constantFrom('u2', 'i4', 'f4', 'f8'),
      ways,
      async (stack, type, way) => {
        const npy = way.fortran
          ? foreign.npyOf(type, [5, 6, stack.length], stack.flatMap(columnByColumn), way)
          : foreign.npyOf(
              type,
              [stack.length, 5, 6],
              stack.flatMap(({ values }) => values),
              way,
            )
        const zipped = zipSync(
          { 'K.npy': foreign.npyOf('f8', [3, 3], range(9)), 'depth.npy': npy },
          { level: way.level },
        )
        const frames = await (way.level === undefined ? framesIn('a.npy', npy) : framesIn('a.npz', zipped))
        expect(frames.map(plain)).toEqual(stack)
      },
    )
    return check(property)
  })

  test('MATLAB stacks, compressed or not, among other variables', () => {
    const names = fc.constantFrom('D', 'abcd', 'frames_of_trial')
    const property = fc.asyncProperty(stacks, names, fc.boolean(), async (stack, name, compressed) => {
      const variables = [
        { name: 'fps', type: 'u1', shape: [1, 1], values: [30] },
        { name, type: 'u2', shape: [5, 6, stack.length], values: stack.flatMap(columnByColumn) },
      ]
      expect((await framesIn('a.mat', foreign.matOf(variables, { compressed }))).map(plain)).toEqual(stack)
    })
    return check(property, 30)
  })

  test('KITTI', () => {
    const property = fc.property(fc.array(fc.tuple(fc.float(), fc.float(), fc.float(), fc.nat(10))), (points) => {
      const positions = Float32Array.from(points.flatMap((point) => point.slice(0, 3)))
      const { bin, label } = encodeKitti({ positions, parts: Uint8Array.from(points, (point) => point[3]) })
      const { x, y, z, labels } = decodeKitti(bin, label)
      expect(points.map((_, index) => [x[index], y[index], z[index], labels[index]])).toEqual(points)
    })
    check(property)
  })

  test('depth PNG', () => {
    const property = fc.property(images(), (image) => {
      expect([...decodeDepthPng(encodePng(Uint16Array.from(image.values), image), image)]).toEqual(image.values)
    })
    check(property)
  })

  test.each([8, 16])('%i-bit PNG under every filter, as fast-png reads it', (bits) => {
    const [width, height] = [5, 6]
    const row = fc.tuple(fc.nat(4), listOf(fc.nat(255), (width * bits) / 8))
    const property = fc.property(listOf(row, height), (rows) => {
      const png = foreign.pngOf({ width, height, bits }, Buffer.from(rows.flat(2)))
      expect(decodePng(png, { width, height }).data).toEqual(decode(png).data)
    })
    check(property)
  })

  test.each([1, 5, 8, 32773])('TIFF with compression %i', async (compression) => {
    // Long enough to fill the table of LZW, with runs for it to find.
    const [long] = fc.sample(fc.array(fc.nat(700), { minLength: 9000, maxLength: 9000 }), 1)
    for (const { width, height, values } of [...fc.sample(images(), 10), { width: 100, height: 90, values: long }]) {
      const [frame] = await framesIn('a.tif', foreign.tiffOf('u2', width, height, values, { 259: compression }))
      expect(frame.values.join()).toBe(values.join())
    }
  })

  test('TIFF of differences, in a tile that overhangs, and of signed numbers', async () => {
    const tile = { 322: 3, 323: 2, 324: 8, 325: 12 }
    const [frame] = await framesIn('a.tif', foreign.tiffOf('i2', 2, 2, [5, -6, 9, 7, 1, 9], { ...tile, 317: 2 }))
    expect([...frame.values]).toEqual([5, -1, 7, 8])
  })

  test('TIFF of floats in byte planes', async () => {
    // 1 and 2 are 3f800000 and 40000000.
    const planes = new Float32Array(Uint8Array.of(0x3f, 0x01, 0x40, 0x80, 0, 0, 0, 0).buffer)
    const [frame] = await framesIn('a.tif', foreign.tiffOf('f4', 2, 1, planes, { 317: 3 }))
    expect([...frame.values]).toEqual([1, 2])
  })

  test.each([5, 32773])('TIFF with compression %i is unpacked no further than its size', (compression) => {
    const file = foreign.tiffOf('u2', 2, 2, new Uint16Array(1e5).fill(257), { 259: compression })
    const unpack = compression === 5 ? decompressLzw : decompressPackBits
    expect(unpack(file.subarray(8), 8).buffer).toEqual(new Uint8Array(8).fill(1).buffer)
  })

  test('TIFF of two pages', async () => {
    // The second page is the first without its top row.
    const file = foreign.tiffOf('u2', 2, 2, [1, 2, 3, 4])
    const second = Buffer.from(foreign.tiffOf('u2', 2, 1, [3, 4]).subarray(12))
    second.writeUInt32LE(12, second.indexOf(Buffer.of(0x11, 0x01)) + 8)
    file.writeUInt32LE(file.length, file.length - 4)
    const frames = await framesIn('pages.tif', Buffer.concat([file, second]))
    expect(frames.map(({ values }) => values.join())).toEqual(['1,2,3,4', '3,4'])
  })

  test('interlaced PNG', () => {
    const property = fc.property(images(), (image) => {
      const png = encode(
        { ...image, data: Uint16Array.from(image.values), depth: 16, channels: 1 },
        { interlace: 'Adam7' },
      )
      expect([...decodeDepthPng(png, image)]).toEqual(image.values)
    })
    check(property)
  })

  test.each([1, 2, 4, 8])('indexed label PNG of %i bits', (bits) => {
    const property = fc.property(images(Math.min(10, 2 ** bits - 1)), (image) => {
      expect([...decodeLabelPng(foreign.indexedPngOf(bits, image.width, image.values), image)]).toEqual(image.values)
    })
    check(property, 30)
  })

  test.each([
    ['a name a line', (names) => names.join('\r\n'), parseClassLines],
    [
      'numbered, under a header',
      (names) =>
        `\ufeffId;Name\n${names
          .map((n, id) => `${id};"${n}"`)
          .reverse()
          .join('\n')}`,
      parseClassLines,
    ],
    ['ids last', (names) => names.map((name, id) => `${name.toUpperCase()}: ${id}`).join('\n\n'), parseClassLines],
    [
      "CVAT's",
      (names) => `# label:color_rgb:parts:actions\n${names.map((n) => `${n}:1,2,3::`).join('\n')}`,
      parseClassLines,
    ],
    ['a JSON list', (names) => JSON.stringify(names.map((name) => name.replaceAll(' ', '_'))), parseClassJson],
    [
      'JSON by name',
      (names) => JSON.stringify(Object.fromEntries(names.map((name, id) => [name, id]))),
      parseClassJson,
    ],
    ['JSON by id', (names) => JSON.stringify({ ...names }), parseClassJson],
  ])('a class list in any order: %s', (_, write, parse) => {
    const property = fc.property(fc.shuffledSubarray(range(11), { minLength: 11 }), (parts) => {
      const classes = parse(Buffer.from(write(parts.map((part) => PART_NAMES[part]))))
      expect([...partsOf(Uint8Array.from(range(11)), classes)]).toEqual(parts)
    })
    check(property, 15)
  })
})

const POINTS = ['x', 'y', 'z'].map((name) => ({ name, type: 'f4', values: range(12) }))
const SAMPLES = [
  ...PCD_ENCODINGS.map((encoding) => [`${encoding}.pcd`, foreign.pcdOf(POINTS, { encoding })]),
  ...PLY_FORMATS.map((format) => [`${format}.ply`, foreign.plyOf(POINTS, { format, faces: 'before' })]),
  ['a.pgm', foreign.pgmOf(4, 3, range(12))],
  ['a.npy', foreign.npyOf('u2', [3, 4], range(12))],
  ['a.mat', foreign.matOf([{ name: 'a', type: 'u2', shape: [3, 4], values: range(12) }], { compressed: false })],
] as [string, Buffer][]

describe.each(SAMPLES)('%s', (name, bytes) => {
  const isWorded = (error) => error.constructor === Error

  test('is refused in words when cut short', () => {
    const property = fc.asyncProperty(fc.nat(bytes.length - 5), (length) =>
      framesIn(name, bytes.subarray(0, length)).then(() => false, isWorded),
    )
    return check(property, 30)
  })

  test('is read or refused in words when any byte is wrong', () => {
    const property = fc.asyncProperty(fc.nat(bytes.length - 1), fc.nat(255), (place, byte) =>
      framesIn(name, bytes.with(place, byte)).then(() => true, isWorded),
    )
    return check(property)
  })
})

test.skipIf(process.platform !== 'linux')('reading packed arrays leaves no file open', async () => {
  const values = Uint16Array.from(range(600_000), (index) => index ** 2 % 65521)
  const mat = foreign.matOf([{ name: 'a', type: 'u2', shape: [100, 100, 60], values }])
  const openFiles = () => readdirSync('/proc/self/fd').length
  const before = openFiles()
  expect(await framesIn('long.mat', mat)).toHaveLength(60)
  await expect.poll(openFiles).toBeLessThanOrEqual(before)
})

describe('a header that claims a huge size is refused before memory is taken', () => {
  const pcd = (count: number, encoding: string) =>
    foreign.pcdOf(POINTS, { encoding, header: { WIDTH: count, POINTS: count } })
  const png = Buffer.from(encodePng(new Uint16Array(4), { width: 2, height: 2 })).fill(127, 17, 20)
  const looping = foreign.tiffOf('u2', 1, 1, [1])
  looping.copy(looping, looping.length - 4, 4, 8)

  test.each([
    ['a.pcd', pcd(4e9, 'binary'), 'the limit is 16777216'],
    ['a.pcd', pcd(16e6, 'binary'), 'cut short'],
    ['a.pcd', pcd(16e6, 'ascii'), 'cut short'],
    ['a.pcd', pcd(16e6, 'binary_compressed'), 'cut short'],
    ['a.ply', Buffer.from(`${foreign.plyOf(POINTS)}`.replace('vertex 12', 'vertex 99999999999')), 'the limit is'],
    ['a.pgm', foreign.pgmOf(60000, 60000, [1]), 'the limit is 4096'],
    ['a.png', png, 'the limit is 4096'],
    ['a.png', foreign.pngOf({ width: 2, height: 2, bits: 16 }, Buffer.alloc(2e7)), 'more than its header says'],
    ['a.tif', foreign.tiffOf('u2', 2, 2, new Uint16Array(1e7), { 259: 8 }), 'more than its header says'],
    ['a.tif', looping, 'its list of pages never ends'],
    ['a.tif', foreign.tiffOf('u2', 60000, 60000, [1]), 'the limit is 4096'],
    ['a.npy', foreign.npyOf('f8', [60000, 60000], [1]), 'the limit is 4096'],
    ['a.npy', foreign.npyOf('u2', [4e9, 480, 640], [1]), 'the limit is 1000000'],
    ['a.npy', foreign.npyOf('f8', [4096, 4096], [1]), 'cut short'],
    ['a.mat', foreign.matOf([{ name: 'a', type: 'u2', shape: [60000, 60000], values: [1] }]), 'the limit is 4096'],
  ])('%s, case %#', async (name, bytes, message) => {
    const before = process.memoryUsage().arrayBuffers
    await expect(framesIn(name, bytes)).rejects.toThrow(message)
    expect(process.memoryUsage().arrayBuffers - before).toBeLessThan(5e6)
  })
})

test('a PNG with a changed byte, the wrong size or an unknown part is refused', () => {
  const size = { width: 2, height: 1 }
  const png = encodePng(Uint8Array.of(1, 11), size)
  expect(() => decodeLabelPng(png, size)).toThrow('unknown part id 11 at column 1, row 0')
  expect(() => decodeLabelPng(png, { width: 1, height: 2 })).toThrow('the image is 2×1, but the camera is 1×2')
  expect(() => decodeLabelPng(png.with(-18, png.at(-18) ^ 1), size)).toThrow('cut short or damaged')
})

test('versioned JSON names a newer version, a wrong field and bad syntax', () => {
  const read = (text: string) => parseVersionedJson(Buffer.from(text), z.object({ a: z.object({ b: z.int() }) }), 1)
  expect(read('\ufeff{"version": 1, "a": {"b": 2}}')).toEqual({ a: { b: 2 } })
  expect(() => read('{"version": 2}')).toThrow('format version 2 needs a newer Limn')
  expect(() => read('{"a": {"b": "2"}}')).toThrow(/^a\.b: /)
  expect(() => read('{"a":')).toThrow('not valid JSON')
})
