import { z } from 'zod'
import { call, defineArea, event, itemName } from '../api'
import type { PostureTag } from '../formats/posture-tags'
import type { PostureModel } from '../posture/model'
import { POSTURE_SCHEME_NAMES } from '../posture/settings'
import { stretchSchema } from './label'

export const MOST_NAME_LETTERS = 60

export const postureName = z.string().trim().min(1).max(MOST_NAME_LETTERS)

export interface TaggedPosture {
  name: string
  frames: number
  people: number
}

export const posturesApi = defineArea('postures', {
  calls: {
    /** The postures tagged anywhere in the project, and what is wrong with tags that cannot be read. */
    tagged: call().returns<{ postures: TaggedPosture[]; problems: string[]; canUndo: boolean }>(),
    /** One person's: with no `body`, those of whoever is nearest the sensor. */
    tags: call(z.object({ session: itemName, body: z.string().optional() })).returns<{
      frames: number[]
      tags: PostureTag[]
    }>(),
    /** With no `posture`, takes the tags off. With no `body`, it is for the person nearest the sensor. */
    tag: call(stretchSchema.extend({ body: z.string().optional(), posture: postureName.optional() })),
    /** In every session. With no `to`, takes the posture's tags off. */
    rename: call(z.object({ from: z.string(), to: postureName.optional() })),
    undo: call(),
    /** Trains on every tagged frame. The model is saved as soon as it can be used, and again once it is scored. */
    train: call(
      z.object({
        scheme: z.enum(POSTURE_SCHEME_NAMES),
        settings: z.record(z.string(), z.union([z.number(), z.string()])),
        seed: z.int().min(0),
        fromDepth: z.boolean(),
      }),
    ),
    model: call(itemName).returns<PostureModel>(),
  },
  events: { tagsChanged: event<void>(), trained: event<string>(), scored: event<string>() },
})
