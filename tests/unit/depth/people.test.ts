import { join } from 'node:path'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { peopleIn, writeEmptyRoom, writePaintedPeople, writePeopleSettings } from '../../../src/main/project/people'
import { Session } from '../../../src/main/project/session'
import { SessionWriter } from '../../../src/main/project/session-writer'
import { hold } from '../../../src/shared/body/simulator/motion'
import { Simulator } from '../../../src/shared/body/simulator/simulator'
import { randomTrainingFrame } from '../../../src/shared/body/simulator/training-frame'
import { CAMERA_PRESETS } from '../../../src/shared/depth/camera'
import { pointAt } from '../../../src/shared/depth/frame'
import { Paint } from '../../../src/shared/depth/hints'
import { findPeople } from '../../../src/shared/depth/people'
import { peopleOfMask } from '../../../src/shared/depth/person-mask'
import { solePerson } from '../../../src/shared/depth/sole-person'
import { limnJson } from '../../support/cli'
import { realData, scratchFolder } from '../../support/folders'
import { feetKept, personIoUs, ROOMS, STAGINGS, stagedRoom } from '../../support/rooms'

const standing = { motion: hold('standing'), turnDegrees: 0 }
const leastIoU = (people, { mask }) => Math.min(...personIoUs(people.mask, mask))
const pixelsOf = (mask: Uint8Array, id: number) => [...mask.keys()].filter((pixel) => mask[pixel] === id)
const middleOf = (mask: Uint8Array, id: number) => {
  const pixels = pixelsOf(mask, id)
  return pixels[pixels.length >> 1]
}

describe.each(['one person', 'tilted sensor', 'two people'])('%s', (name) => {
  test.each([1, 2])('is found from depth alone, with the feet (seed %i)', (seed) => {
    const simulator = stagedRoom(STAGINGS[name], seed)
    const filmed = simulator.frameAt(1)
    const people = findPeople(filmed.frame)
    expect(people.persons).toHaveLength(filmed.bodies.length)
    expect(leastIoU(people, filmed)).toBeGreaterThan(0.95)
    expect(feetKept(people.mask, filmed, simulator.floor)).toBeGreaterThan(0.7)
    expect(findPeople(simulator.frameAt(1, []).frame).persons).toEqual([])
  })
})

test('a cut-out keeps every reading, in any pose and at any distance', () => {
  for (let seed = 0; seed < 40; seed++) {
    const { frame, mask } = randomTrainingFrame(seed)
    const people = findPeople(frame)
    expect([people.persons.length, leastIoU(people, { mask }) > 0.999]).toEqual([1, true])
  }
})

test('a cut-out of two people is two people, numbered from the left', () => {
  const filmed = new Simulator({ ...stagedRoom(STAGINGS['two people'], 2).scene, room: undefined }).frameAt(1)
  const people = findPeople(filmed.frame)
  expect(leastIoU(people, filmed)).toBeGreaterThan(0.98)
  expect(people.persons[0].box.left).toBeLessThan(people.persons[1].box.left)
})

test('people who stand shoulder to shoulder are told apart', () => {
  const filmed = stagedRoom(
    {
      places: [
        [-0.22, 2.8],
        [0.22, 2.8],
      ],
      actor: standing,
    },
    2,
  ).frameAt(0)
  expect(leastIoU(findPeople(filmed.frame), filmed)).toBeGreaterThan(0.9)
})

test('joints, and better still the empty room, part a person from the desk that they touch', () => {
  const furniture = [
    [
      [0.15, 0.7, 2.4],
      [0.9, 0.75, 3.1],
    ],
    [
      [0.4, 0.75, 2.8],
      [0.8, 1.1, 2.85],
    ],
  ]
  const simulator = stagedRoom({ places: [[0, 2.7]], actor: standing, furniture }, 2)
  const filmed = simulator.frameAt(0)
  const iouWith = (hints) => leastIoU(findPeople(filmed.frame, hints), filmed)
  expect(iouWith({ bodies: filmed.bodies })).toBeGreaterThan(iouWith({}))
  expect(iouWith({ emptyRoomMm: simulator.frameAt(9, []).frame.depthMm })).toBeGreaterThan(0.97)
})

test('a floor and an empty room from before the sensor was moved do no harm', () => {
  const before = stagedRoom(STAGINGS['one person'], 2)
  const filmed = stagedRoom(STAGINGS['tilted sensor'], 2).frameAt(1)
  for (const hints of [{ floor: before.floor }, { emptyRoomMm: before.frameAt(0, []).frame.depthMm }]) {
    const people = findPeople(filmed.frame, hints)
    expect([people.persons.length, leastIoU(people, filmed) > 0.95]).toEqual([1, true])
  }
})

test('a session’s corrections apply, each where it was meant to', async () => {
  const pillar = [
    [-1.25, 0, 2.4],
    [-1, 1.5, 2.6],
  ]
  const simulator = stagedRoom(
    {
      places: [
        [-0.3, 2.2],
        [0.7, 3.3],
      ],
      actor: standing,
      furniture: [pillar],
    },
    2,
  )
  const { frame, mask } = simulator.frameAt(0)
  const writer = await SessionWriter.create(scratchFolder(), { subject: '', camera: frame.camera })
  const session = await Session.open(writer.path)
  const peopleAt = (number: number) => peopleIn(session, number, frame, { useSkeleton: false })
  const countWith = async (settings, number = 0) => {
    await writePeopleSettings(session, settings)
    return (await peopleAt(number)).persons.length
  }
  const onPerson = pointAt(frame, middleOf(mask, 1))
  const refusal = { point: onPerson, person: false }
  expect(await countWith({ depthRange: { near: 1, far: 2.8 } })).toBe(1)
  expect(await countWith({ picks: [{ point: [-1.1, 0, 2.4], person: true }] })).toBe(3)
  expect(await countWith({ picks: [refusal] }, 5)).toBe(1)
  expect(await countWith({ picks: [{ ...refusal, frame: 4 }] }, 5)).toBe(2)
  expect(await countWith({ picks: [refusal, { point: onPerson, person: true }] })).toBe(2)

  await writePaintedPeople(
    session,
    0,
    mask.map((person) => (person === 1 ? Paint.NotPerson : person && 7)),
  )
  expect(pixelsOf((await peopleAt(0)).mask, 7)).toEqual(pixelsOf(mask, 2))
  expect((await peopleAt(0)).mask[middleOf(mask, 1)]).toBe(0)
  await writeEmptyRoom(session, frame.depthMm)
  expect(await countWith({}, 1)).toBe(0)
})

test('any image gives a mask that agrees with its persons, and only where there are readings', () => {
  const side = fc.integer({ min: 1, max: 40 })
  const depth = fc.oneof(fc.constant(0), fc.integer({ min: 1900, max: 2000 }), fc.integer({ min: 1, max: 65535 }))
  const frames = fc.tuple(side, side, fc.integer({ min: 5, max: 900 }), fc.array(depth, { minLength: 1 }))
  fc.assert(
    fc.property(frames, ([width, height, fx, pattern]) => {
      const depthMm = Uint16Array.from({ length: width * height }, (_, pixel) => pattern[pixel % pattern.length])
      const { mask, persons } = findPeople({ camera: { ...CAMERA_PRESETS.azure, width, height, fx, fy: fx }, depthMm })
      expect(mask.every((id, pixel) => !id || depthMm[pixel])).toBe(true)
      expect(new Set(mask.filter(Boolean))).toEqual(new Set(persons.map(({ id }) => id)))
    }),
  )
})

test.skipIf(!realData).each(Object.entries(ROOMS))('`limn segment` counts the people of %s', async (name, count) => {
  const session = scratchFolder()
  await limnJson('import', join(realData, 'rooms', name), '--out', session)
  expect((await limnJson('segment', session, '--out', scratchFolder())).people).toEqual([count])
})

test('the kernel for a sole person agrees with the plain tally, at any width', () => {
  const depths = fc.uint16Array({ minLength: 1, maxLength: 90 }).filter((values) => values.some(Boolean))
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 30 }), fc.nat(40), depths, (width, blank, values) => {
      const height = Math.ceil((blank + values.length) / width)
      const frame = { camera: { ...CAMERA_PRESETS.azure, width, height }, depthMm: new Uint16Array(width * height) }
      frame.depthMm.set(values, blank)
      const { mask, persons } = peopleOfMask(frame, Uint8Array.from(frame.depthMm, Math.sign))
      const centre = persons[0].centre.map((metres) => expect.closeTo(metres, 4))
      expect(solePerson(frame)).toEqual({ mask, persons: [{ ...persons[0], centre }] })
    }),
  )
})
