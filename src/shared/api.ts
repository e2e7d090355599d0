// The contract between the workstation and its window. Each file of api/ states one area's calls and events.
import { z } from 'zod'

export interface Call<Input extends z.ZodType = z.ZodType, Result = unknown> {
  /** Every incoming call is checked against this. */
  input: Input
  returns<Returned>(): Call<Input, Returned>
  /** For the type checker only. */
  result?: Result
}

export function call(): Call<z.ZodVoid, void>
export function call<Input extends z.ZodType>(input: Input): Call<Input, void>
export function call(input: z.ZodType = z.void()): Call {
  return { input, returns: <Returned>() => call(input) as Call<z.ZodType, Returned> }
}

/** Something that the workstation tells the window unasked. */
export const event = <Payload = void>(): { payload?: Payload } => ({})

export interface Area {
  name: string
  calls: Record<string, Call>
  events: Record<string, { payload?: unknown }>
}

export const defineArea = <Members extends Omit<Area, 'name'>>(name: string, members: Members) => ({ name, ...members })

export type ResultOf<Of> = Of extends Call<z.ZodType, infer Result> ? Result : never
export type PayloadOf<Of> = Of extends { payload?: infer Payload } ? Payload : never

/** The name of a session or a model: one visible entry of its folder, so never a way out of the project. */
export const itemName = z
  .string()
  .max(255)
  .regex(/^[^./\\\0][^/\\\0]*$/, 'not the name of something in the project')

/** A place on the workstation's disk that the user has picked. */
export const pickedPath = z.string().min(1).max(4096)

/** How a job ends when the user stops it. It is no fault, so nothing reports it. */
export class Cancelled extends Error {
  override name = 'Cancelled'
  override message = 'Cancelled'
}

export const isCancelled = (error: unknown): boolean => error instanceof Error && error.name === 'Cancelled'
