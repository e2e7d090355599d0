// The fields of a schema of settings, which feeds both "Advanced" and the command line.
import { z } from 'zod'

export const count = (least: number, most: number, usual: number, description: string) =>
  z.int().min(least).max(most).default(usual).describe(description)

export const amount = (least: number, most: number, usual: number, description: string) =>
  z.number().min(least).max(most).default(usual).describe(description)

/** The first name is the default. */
export const choice = <const Name extends string>(names: [Name, ...Name[]], description: string) =>
  z
    .enum(names)
    .default(names[0] as never)
    .describe(description)
