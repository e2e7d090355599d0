import { z } from 'zod'
import { call, defineArea, event, itemName, pickedPath } from '../api'

export interface SessionSummary {
  name: string
  subject: string
  frames: number
  accepted: number
  locked: boolean
  /** Why it cannot be opened. */
  problem?: string
}

export interface ModelSummary {
  name: string
  kind: 'segmentation' | 'posture' | 'damaged'
  problem?: string
}

export interface DeletedItem {
  id: string
  folder: 'sessions' | 'models'
  name: string
}

export interface ProjectView {
  name: string
  path: string
  /** A session folder, opened on its own. */
  bare: boolean
  /** Why nothing can be changed. */
  readOnly?: string
  sessions: SessionSummary[]
  models: ModelSummary[]
  deleted: DeletedItem[]
}

const typedName = z.string().trim().min(1).max(200)
const item = z.object({ folder: z.enum(['sessions', 'models']), name: itemName })

export const projectApi = defineArea('project', {
  calls: {
    view: call().returns<ProjectView>(),
    /** Copies a session, or all of another project's, and returns their names here. */
    addSessions: call(pickedPath).returns<string[]>(),
    setSubject: call(z.object({ session: itemName, subject: z.string().trim().max(200) })),
    /** Locks or unlocks every session of this session's person. */
    lockPerson: call(z.object({ session: itemName, locked: z.boolean() })),
    /** Returns the name as the disk can hold it. */
    rename: call(item.extend({ to: typedName })).returns<string>(),
    delete: call(item).returns<DeletedItem>(),
    restore: call(itemName).returns<string>(),
    importModel: call(pickedPath).returns<string>(),
    exportModel: call(z.object({ name: itemName, to: pickedPath })),
  },
  events: { changed: event<ProjectView>() },
})
