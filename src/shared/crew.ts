/** Work that can be spread over threads: `start` runs once on each, and returns what does one task. */
export interface Trade<Setup, Task, Result> {
  /** The name of the file in main/trades that exports it. */
  name: string
  start(setup: Setup): (task: Task) => Result | Promise<Result>
}

interface Crew<Task, Result> {
  /** How many tasks run at once; more wait their turn. */
  size: number
  run(task: Task): Promise<Result>
  dismiss(): Promise<void>
}

/** Setups, tasks and results are copied between threads, but for arrays over a SharedArrayBuffer. */
export type Hire = <Setup, Task, Result>(trade: Trade<Setup, Task, Result>, setup: Setup) => Crew<Task, Result>

/** Does every task on the calling thread. */
export const workAlone: Hire = (trade, setup) => {
  const work = trade.start(setup)
  return { size: 1, run: async (task) => work(task), dismiss: async () => {} }
}

/** Hires a crew for as long as `use` needs it. */
export async function withCrew<Task, Result, Outcome>(
  crew: Crew<Task, Result>,
  use: (crew: Crew<Task, Result>) => Promise<Outcome>,
): Promise<Outcome> {
  try {
    return await use(crew)
  } finally {
    await crew.dismiss()
  }
}
