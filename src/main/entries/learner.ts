import { serveCalls } from '../jobs/standing-worker'
import { Lessons } from '../labels/lessons'

const lessons = new Lessons()

export const calls = serveCalls({ learn: (sessionPaths: string[]) => lessons.learn(sessionPaths) })
