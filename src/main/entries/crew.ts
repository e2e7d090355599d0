// One thread of a crew: see jobs/pool.ts.
import { workerData } from 'piscina'
import type { Trade } from '../../shared/crew'

const trades = import.meta.glob<Trade<unknown, unknown, unknown>>('../trades/*.ts', { import: 'default' })

const work = trades[`../trades/${workerData.name}.ts`]().then((trade) => trade.start(workerData.setup))

export default async (task: unknown) => (await work)(task)
