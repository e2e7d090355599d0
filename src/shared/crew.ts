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

/** With this many tasks in hand for each thread, one slow task holds nobody up. */
const TASKS_AHEAD = 8

/** Each task's result in the order of the tasks, holding only a few at a time. It dismisses the crew. */
export async function* inOrder<Task, Result>(crew: Crew<Task, Result>, tasks: Iterable<Task>): AsyncGenerator<Result> {
  const begun: Promise<Result>[] = []
  try {
    for (const task of tasks) {
      const result = crew.run(task)
      // A failure is thrown when its turn comes.
      result.catch(() => {})
      begun.push(result)
      if (begun.length > TASKS_AHEAD * (crew.size - 1)) yield* begun.splice(0, 1)
    }
    yield* begun
  } finally {
    await crew.dismiss()
  }
}
