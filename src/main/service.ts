import type { z } from 'zod'
import type { Area, PayloadOf, ResultOf } from '../shared/api'
import type { Jobs } from './jobs/jobs'
import type { Project } from './project/project'

export type Handlers<Of extends Area> = {
  [Name in keyof Of['calls']]: (
    input: z.output<Of['calls'][Name]['input']>,
  ) => ResultOf<Of['calls'][Name]> | Promise<ResultOf<Of['calls'][Name]>>
}

interface Lifecycle {
  /** The project is closing: finish every write. */
  close?(): unknown
  /** A session is about to be renamed, deleted or described anew: finish its writes and forget it. */
  release?(session: string): unknown
}

export type Emit<Of extends Area> = <Name extends keyof Of['events'] & string>(
  name: Name,
  payload: PayloadOf<Of['events'][Name]>,
) => void

interface ServiceContext<Of extends Area> {
  project: Project
  jobs: Jobs
  emit: Emit<Of>
  /** Another area's service, started if need be. */
  use<Instance>(service: { start(context: never): Instance }): Instance
  /** Has every service let go of a session. */
  release(session: string): Promise<void>
}

export interface Service<Of extends Area = Area, Instance = Lifecycle & { calls: object }> {
  area: Of
  start(context: ServiceContext<Of>): Instance
}

/** Answers an area's calls. Each file of services/ exports one, which starts at first use, once for an open project. */
export const defineService = <Of extends Area, Instance extends Lifecycle & { calls: Handlers<Of> }>(
  area: Of,
  start: (context: ServiceContext<Of>) => Instance,
): Service<Of, Instance> => ({ area, start })
