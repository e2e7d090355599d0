import { create, type StoreApi } from 'zustand'
import { useProject } from './store'

export interface Ticks {
  names: string[]
  toggle(name: string): void
}

const choices: StoreApi<string[]>[] = []

/** A session that was left out stays so under its new name. */
export function carryTicks(from: string, to: string): void {
  for (const unticked of choices) unticked.setState((all) => all.map((name) => (name === from ? to : name)), true)
}

/** A hook for one lasting choice of sessions. It keeps those left out, so that a new session starts ticked. */
export function createTicks(): () => Ticks {
  const useUnticked = create<string[]>(() => [])
  choices.push(useUnticked)
  const toggle = (name: string) =>
    useUnticked.setState((all) => (all.includes(name) ? all.filter((other) => other !== name) : [...all, name]), true)
  return function useTicks() {
    const unticked = useUnticked()
    const names = useProject().sessions.flatMap(({ name, problem }) => (problem || unticked.includes(name) ? [] : name))
    return { names, toggle }
  }
}
