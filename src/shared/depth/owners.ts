// Deciding which regions of a grid are people, and whose each cell is.
import { sum } from '../numbers'
import {
  CLICK_REACH,
  type Claim,
  divideRegion,
  headClaim,
  nearestClaim,
  offAxis,
  type Share,
  skeletonClaims,
  TRUNK_RADIUS,
} from './claims'
import { pointAt } from './frame'
import { cellAreaFactor, cellAt, type Grid } from './grid'
import { findHeads } from './heads'
import type { PeopleHints, PersonPick } from './hints'
import { measurePhysique, personEvidence } from './physique'
import { findRegions, type Region, type Regions } from './regions'
import type { Scenery } from './scenery'
import { gatherStrays } from './strays'
import { distance, dot, subtract, type Vec3 } from './vector'

// Square metres, as seen from the sensor.
const LEAST_PERSON = 0.04
const LEAST_COMPANION = 0.15
const LEAST_PAIR = 0.55
const MOST_PERSON = 1.1

/** Evidence that is granted where little but a person could be: in a cut-out, a known room, or where one just was. */
const BENEFIT_OF_DOUBT = 3
/** Metres from a body's upright axis to a fingertip. */
const LIMB_REACH = 1
/** Metres from a bone to the far side of the clothes. */
const FLESH_REACH = 0.16
/** Metres between two people who stand shoulder to shoulder. */
const LEAST_SPACING = 0.28
const LEAST_MEAN_WIDTH = 0.175
/** A floor nearer than this below the sensor is a desk, with people behind it. */
const LOWEST_SENSOR = 0.5
const MOST_PEOPLE = 254

/** For each cell, a number from 1 for the person there, or 0. */
export function findOwners(grid: Grid, scenery: Scenery, hints: PeopleHints): Int32Array {
  const search = new Search(grid, scenery, hints)
  const { regions, owners, persons, clicks } = search
  for (const region of regions.list) search.examine(region)

  const refusals = clicks.filter(({ person }) => !person).map(({ cell }) => cell)
  const isStray = ({ id, cells }: Region) =>
    !cells.some((cell) => owners[cell]) && !refusals.some((cell) => regions.ids[cell] === id)
  // A click on a stray leaves it out, and one on a body leaves out that whole person.
  const verdicts = new Map(clicks.map(({ cell, person }) => [owners[cell], person]))
  if (persons.length) gatherStrays(grid, scenery, regions.list.filter(isStray), persons, owners)
  return refusals.length ? owners.map((owner) => (verdicts.get(owner) === false ? 0 : owner)) : owners
}

type Click = PersonPick & { cell: number }

/** The picks whose point still has something at it, each with the nearest cell of that thing. */
function clicksOn(grid: Grid, ids: Int32Array, picks: PersonPick[]): Click[] {
  const { depthMm, camera } = grid
  return picks.flatMap((pick) => {
    const middle = cellAt(grid, pick.point)
    const around = middle < 0 ? [] : [0, -1, 1, -camera.width, camera.width].map((stride) => middle + stride)
    const cell = around.find((near) => ids[near] && Math.abs(depthMm[near] / 1000 - pick.point[2]) < CLICK_REACH)
    return cell === undefined ? [] : [{ ...pick, cell }]
  })
}

class Search {
  readonly regions: Regions
  readonly owners: Int32Array
  /** By owner − 1. */
  readonly persons: Claim[] = []
  readonly clicks: Click[]
  private readonly looseCells: number
  private readonly given: Claim[]
  private readonly reach: Float32Array
  private readonly trial: Int32Array

  constructor(
    private readonly grid: Grid,
    private readonly scenery: Scenery,
    private readonly hints: PeopleHints,
  ) {
    this.regions = findRegions(grid, scenery.kinds)
    this.clicks = clicksOn(grid, this.regions.ids, hints.picks ?? [])
    this.looseCells = sum(this.regions.list.map(({ cells }) => cells.length))
    this.owners = new Int32Array(scenery.kinds.length)
    this.trial = new Int32Array(scenery.kinds.length)
    this.reach = new Float32Array(scenery.kinds.length)
    this.given = (hints.bodies ?? []).flatMap((body) => skeletonClaims(grid, body))
  }

  examine(region: Region): void {
    const claims = this.claimsOn(region)
    if (!claims.length) return
    const shares = this.divide(region, claims)
    let kept = shares.flatMap((share) => this.personIn(share, shares.length) ?? [])
    // A raised hand or a knee can pass for a head. What it took goes back to the others, or to the whole.
    if (kept.length < shares.length && shares.length > 1 && region.area < MOST_PERSON * Math.max(kept.length, 1)) {
      const rest = kept.length ? kept.map(({ claim }) => claim) : claims.slice(0, 1)
      kept = this.divide(region, rest).flatMap((share) => this.personIn(share, 1) ?? [])
    }
    for (const { claim, cells } of kept) {
      const owner = this.ownerFor(claim)
      for (const cell of cells) this.owners[cell] = owner
    }
  }

  /** An arm across the waist cuts a body in two, and both halves may pass for a person in the same place. */
  private ownerFor(claim: Claim): number {
    const { persons, scenery } = this
    const isSame = (other: Claim) =>
      other === claim || (claim.by === 'shape' && offAxis(claim.anchor, other.anchor, scenery.up) < LEAST_SPACING)
    if (!persons.some(isSame) && persons.length < MOST_PEOPLE) persons.push(claim)
    return persons.findIndex(isSame) + 1
  }

  private claimsOn(region: Region): Claim[] {
    const { grid, scenery } = this
    const { ids } = this.regions
    const tracked = this.given.filter(({ cells }) => cells.some((cell) => ids[cell] === region.id))
    if (region.area < LEAST_PERSON) return tracked
    const isNew = (point: Vec3, others: Claim[]) =>
      others.every(({ anchor }) => offAxis(point, anchor, this.scenery.up) > LEAST_SPACING)
    const claims = [...tracked]
    for (const head of findHeads(grid, ids, region)) {
      const hasRoom = !claims.length || region.area > (head.clear ? LEAST_PAIR : 0.4 * (claims.length + 1))
      const isTracked = this.hints.bodies?.some(({ joints }) =>
        Object.values(joints).some((joint) => distance(joint, head.centre) < 0.25),
      )
      if (hasRoom && !isTracked && isNew(head.centre, claims)) claims.push(headClaim(grid, head, scenery.up))
    }
    for (const { cell, point, person } of this.clicks) {
      if (!person || ids[cell] !== region.id || tracked.length) continue
      const meant = claims.length ? nearestClaim(point, claims) : undefined
      if (meant && (region.area < LEAST_PAIR || offAxis(point, meant.anchor, this.scenery.up) < TRUNK_RADIUS))
        meant.by = 'click'
      else claims.push({ anchor: point, cells: [cell], by: 'click' })
    }
    return claims.length ? claims : [{ anchor: region.centre, cells: [], by: 'shape' }]
  }

  private divide(region: Region, claims: Claim[]): Share[] {
    if (claims.length === 1 && claims[0].by !== 'skeleton')
      return [{ claim: claims[0], cells: Array.from(region.cells) }]
    return divideRegion(this.grid, this.regions.ids, region, claims, this.reach)
  }

  /** The part of a share that is a person, if any is. */
  private personIn(share: Share, claimants: number): Share | undefined {
    const { claim, cells } = share
    if (claim.by === 'skeleton') return { claim, cells: cells.filter((cell) => this.isNearBones(cell, claim)) }
    const area = this.areaOf(cells)
    if (claim.by === 'click') return area > MOST_PERSON ? this.trunkOf(share) : share
    if (claimants > 1 && area < LEAST_COMPANION) return undefined
    if (!this.overreaches(share) && this.isPerson(share, claimants)) return share
    if (!claim.head || this.scenery.bare) return undefined
    const trunk = this.trunkOf(share)
    return trunk.cells.length < cells.length && (claim.head.clear || claim.upright) && this.isPerson(trunk, claimants)
      ? trunk
      : undefined
  }

  /** Whether it goes on further from an upright body than any limb could. */
  private overreaches({ claim, cells }: Share): boolean {
    if (!claim.upright || this.scenery.bare) return false
    const isBeyond = (cell: number, index: number) =>
      index % 4 === 0 && offAxis(pointAt(this.grid, cell), claim.anchor, this.scenery.up) > LIMB_REACH
    return cells.filter(isBeyond).length > 2
  }

  /** Furniture touches people at the hips and below. Above, an arm may well be far from where it was tracked. */
  private isNearBones(cell: number, { anchor, cells }: Claim): boolean {
    if (this.scenery.bare || this.reach[cell] < FLESH_REACH) return true
    const isHigh = dot(subtract(pointAt(this.grid, cell), anchor), this.scenery.up) > 0.15
    return (isHigh && this.reach[cell] < LIMB_REACH) || cells.some((bone) => this.isWithin(cell, bone, FLESH_REACH))
  }

  private isWithin(cell: number, other: number, metres: number): boolean {
    const { depthMm, camera } = this.grid
    const rows = Math.floor(cell / camera.width) - Math.floor(other / camera.width)
    const columns = cell - other - rows * camera.width
    const acrossSquared = (rows * rows + columns * columns) * (depthMm[cell] / camera.fx) ** 2
    return acrossSquared + (depthMm[cell] - depthMm[other]) ** 2 < (1000 * metres) ** 2
  }

  /** What is near the claim's upright axis, and arms held out at the height of the shoulders. */
  private trunkOf({ claim, cells }: Share): Share {
    const belongs = (point: Vec3) => {
      const isHigh = claim.head && dot(subtract(claim.anchor, point), this.scenery.up) < 0.4
      return offAxis(point, claim.anchor, this.scenery.up) < (isHigh ? LIMB_REACH : TRUNK_RADIUS)
    }
    return { claim, cells: cells.filter((cell) => belongs(pointAt(this.grid, cell))) }
  }

  private isPerson({ claim, cells }: Share, claimants: number): boolean {
    const { grid, scenery, trial } = this
    for (const cell of cells) trial[cell] = 1
    const physique = measurePhysique(grid, scenery, trial, cells)
    for (const cell of cells) trial[cell] = 0
    // The one body of a cut-out is a person in whatever pose.
    if (scenery.bare && claimants === 1 && cells.length > this.looseCells / 2 && physique.area < MOST_PERSON)
      return true
    // Half a body, claimed by a raised hand, is too slim for a whole one.
    if (claimants > 1 && physique.area < LEAST_MEAN_WIDTH * physique.height) return false
    const wasHere = this.hints.lastSeen?.some((centre) => offAxis(centre, claim.anchor, this.scenery.up) < TRUNK_RADIUS)
    const expected = (wasHere || scenery.bare || scenery.emptyRoomMm) && physique.area > LEAST_COMPANION
    const hasFloor = (scenery.floor?.offset ?? 0) > LOWEST_SENSOR
    return personEvidence(physique, claim.head, hasFloor) + (expected ? BENEFIT_OF_DOUBT : 0) > 0
  }

  private areaOf(cells: number[]): number {
    return cells.reduce((total, cell) => total + this.grid.depthMm[cell] ** 2, 0) * cellAreaFactor(this.grid)
  }
}
