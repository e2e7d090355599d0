import { create } from 'zustand'
import type { PickRequest } from '../../shared/api/shell'
import { bridge } from '../app/connection'
import { shell } from '../app/shell'

export interface Picking extends PickRequest {
  /** Offers what is on the browser's computer too. For things that are only read; files have it by default. */
  upload?: boolean
  /** The words of the button that agrees, where the usual ones do not fit. */
  action?: string
}

export const usePicking = create<{ request?: Picking; answer?(paths: string[]): void }>(() => ({}))

/** Asks for places on the workstation's disk. None means that the user cancelled. */
export function pickPaths(request: Picking): Promise<string[]> {
  if (bridge) return shell.pick(request)
  return new Promise<string[]>((answer) => usePicking.setState({ request, answer })).finally(() =>
    usePicking.setState({}, true),
  )
}
