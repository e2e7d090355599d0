import type { z } from 'zod'
import type { Area, PayloadOf, ResultOf } from '../api'
import { type Channel, link, type WindowSide, type WorkstationSide } from './channel'

export interface Events<Payloads> {
  /** For the type checker only. */
  payloads?: Payloads
  /** Returns the unsubscribe. */
  on<Name extends keyof Payloads>(name: Name, listener: (payload: Payloads[Name]) => void): () => void
}

export type PayloadsOf<Of extends Area> = { [Name in keyof Of['events']]: PayloadOf<Of['events'][Name]> }

export type Remote<Of extends Area> = Events<PayloadsOf<Of>> & {
  [Name in keyof Of['calls']]: (input: z.input<Of['calls'][Name]['input']>) => Promise<ResultOf<Of['calls'][Name]>>
}

/** The window's end of the API. */
export function createClient(channel: Channel) {
  const subscriptions = new Set<{ area: string; name: PropertyKey; listener(payload: unknown): void }>()
  const event: WindowSide['event'] = ({ area, name, payload }) => {
    for (const each of [...subscriptions]) if (each.area === area && each.name === name) each.listener(payload)
  }
  const workstation = link<WorkstationSide, WindowSide>(channel, { event }, () => {})

  function connect<Of extends Area>({ name: area, calls }: Of): Remote<Of> {
    const on = (name: PropertyKey, listener: (payload: unknown) => void) => {
      const subscription = { area, name, listener }
      subscriptions.add(subscription)
      return () => void subscriptions.delete(subscription)
    }
    const callers = Object.keys(calls).map((name) => [
      name,
      (input: unknown) => workstation.call({ area, name, input }),
    ])
    return { ...Object.fromEntries(callers), on }
  }

  const failPendingCalls = (error: Error) => workstation.$rejectPendingCalls(({ reject }) => reject(error))
  return { connect, failPendingCalls }
}
