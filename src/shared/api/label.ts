import { z } from 'zod'
import { call, defineArea, event, itemName } from '../api'
import type { Body } from '../body/skeleton'
import type { DepthFrame } from '../depth/frame'
import type { People } from '../depth/people'
import type { Effort } from '../formats/effort-json'
import { type PeopleSettings, peopleSettingsSchema } from '../formats/people-json'
import { editSchema, pixelsSchema } from '../labels/edits'
import { FRAME_STATES, type FrameState, type Work } from '../labels/work'

const frameNumber = z.int().min(0)
export const placeSchema = z.object({ session: itemName, frame: frameNumber })
export const stretchSchema = z.object({ session: itemName, frames: z.array(frameNumber).min(1) })

/**
 * What makes a proposal: the joints, the best that the learning model, the joints and nearby accepted frames give
 * together, or one of the project's models. Where there are no joints, "joints" is "best".
 */
const proposerSchema = z.union([z.enum(['joints', 'best']), z.object({ model: itemName })])
export type Proposer = z.infer<typeof proposerSchema>

/** One frame of a project. */
export type Place = z.infer<typeof placeSchema>
/** Some frames of one session. */
export type Stretch = z.infer<typeof stretchSchema>

export const keyOf = ({ session, frame }: Place): string => `${session}/${frame}`

export interface Timeline {
  frames: number[]
  /** Empty frames are left out. */
  states: Map<number, FrameState>
  lockedFrames: number[]
}

/** What was recorded at a place. */
export interface Recorded {
  frame: DepthFrame
  people: People
  shading: Uint8Array
  bodies: Body[]
  /** Why the skeleton or the user's corrections of the people could not be read. */
  problem?: string
}

/** Work as it is on disk. */
export interface Saved {
  work: Work
  state: FrameState
  /** Rises with every change to the frame. */
  revision: number
}

export interface Thumbnail {
  width: number
  height: number
  rgba: Uint8ClampedArray<ArrayBuffer>
}

export interface StepSummary {
  /** As in "Undo painting". */
  name: string
  place: Place
}

export interface HistoryEnds {
  undo?: StepSummary
  redo?: StepSummary
}

/** What became of each frame of a bulk step. */
export interface Outcome {
  changed: number
  /** How many frames were left as they were, by the reason why: "accepted". */
  left: Record<string, number>
  /** The first fault of a frame that could not be read. */
  problem?: string
}

/** The state of the model that learns from accepted frames. */
export interface Learning {
  /** Rises with each new model. */
  version: number
  /** How many frames the present model has learnt from. */
  frames: number
  updating: boolean
  problem?: string
}

export const labelApi = defineArea('label', {
  calls: {
    /** Says that a session is likely to be opened, so that its long tables are read by then. */
    prepare: call(itemName),
    timeline: call(itemName).returns<Timeline>(),
    /** The seconds of each of the timeline's frames. */
    times: call(itemName).returns<number[]>(),
    recorded: call(placeSchema).returns<Recorded>(),
    saved: call(placeSchema).returns<Saved>(),
    thumbnail: call(placeSchema).returns<Thumbnail>(),
    /** Answers once the edit is on disk. */
    edit: call(placeSchema.extend({ edit: editSchema })).returns<Saved>(),
    /** `seconds` were spent on it. In the same undo step, `next` gets the best proposal if nobody has worked on it. */
    settle: call(
      placeSchema.extend({
        state: z.enum(['accepted', 'skipped']),
        seconds: z.number().min(0),
        next: placeSchema.optional(),
      }),
    ),
    /** "proposed" reopens frames, and "empty" clears them. */
    mark: call(stretchSchema.extend({ state: z.enum(FRAME_STATES) })).returns<Outcome>(),
    prefill: call(stretchSchema.extend({ by: proposerSchema.default('joints') })).returns<Outcome>(),
    lock: call(stretchSchema.extend({ locked: z.boolean() })),
    history: call().returns<HistoryEnds>(),
    undo: call().returns<StepSummary | undefined>(),
    redo: call().returns<StepSummary | undefined>(),
    /** What a model of the project takes a frame's labels to be. Nothing is stored. */
    predict: call(placeSchema.extend({ model: itemName })).returns<Uint8Array>(),
    learning: call().returns<Learning>(),
    /** How sure the learning model is of each point. A locked frame gets no hint from it. */
    confidence: call(placeSchema).returns<Uint8Array | undefined>(),
    efforts: call().returns<Effort[]>(),
    peopleSettings: call(itemName).returns<PeopleSettings>(),
    setPeopleSettings: call(placeSchema.extend({ settings: peopleSettingsSchema })),
    /** `value` is a person's id or one of `Paint`. */
    paintPeople: call(placeSchema.extend({ pixels: pixelsSchema, value: z.int().min(0).max(255) })),
  },
  events: {
    changed: event<Place & { state: FrameState; revision: number }>(),
    /** The session in which people would now be found differently. */
    peopleChanged: event<string>(),
    history: event<HistoryEnds>(),
    learning: event<Learning>(),
    efforts: event<Effort[]>(),
  },
})
