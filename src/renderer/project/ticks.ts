import { create } from 'zustand'
import { useProject } from './store'

export interface Ticks {
  names: string[]
  toggle(name: string): void
}

/** A hook for one lasting choice of sessions. It keeps those left out, so that a new session starts ticked. */
export function createTicks(): () => Ticks {
  const useUnticked = create<string[]>(() => [])
  const toggle = (name: string) =>
    useUnticked.setState((all) => (all.includes(name) ? all.filter((other) => other !== name) : [...all, name]), true)
  return function useTicks() {
    const unticked = useUnticked()
    const names = useProject().sessions.flatMap(({ name, problem }) => (problem || unticked.includes(name) ? [] : name))
    return { names, toggle }
  }
}
