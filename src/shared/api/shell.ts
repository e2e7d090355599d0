import { z } from 'zod'
import { call, defineArea, event, pickedPath } from '../api'

const pickRequest = z.object({
  kind: z.enum(['folder', 'file', 'files', 'save']),
  title: z.string(),
  /** Without the dot. */
  extensions: z.array(z.string()).optional(),
  /** The name to offer when saving. */
  name: z.string().optional(),
})
export type PickRequest = z.infer<typeof pickRequest>

const menuSection = z.object({
  title: z.string(),
  commands: z.array(z.object({ id: z.string(), label: z.string(), key: z.string().optional(), enabled: z.boolean() })),
})
export type MenuSection = z.infer<typeof menuSection>

export interface FolderListing {
  path: string
  parent: string
  separator: string
  entries: { name: string; path: string; kind: 'file' | 'folder' | 'session' | 'project' }[]
}

export const shellApi = defineArea('shell', {
  calls: {
    recentProjects: call().returns<string[]>(),
    openProject: call(pickedPath),
    newProject: call(pickedPath),
    openSample: call(),
    /** The desktop's dialogs and menu. */
    pick: call(pickRequest).returns<string[]>(),
    setMenu: call(z.array(menuSection)),
    /** The browser's stand-ins for the dialogs. With no path, a folder near the project. */
    listFolder: call(pickedPath.optional()).returns<FolderListing>(),
    /** Adds bytes to a file in a temporary folder, and returns the path of the topmost of `names`. */
    upload: call(
      z.object({
        batch: z.uuid(),
        names: z.array(z.string().regex(/^(?!\.\.?$)[^/\\\0]+$/, 'not a file name')).min(1),
        bytes: z.instanceof(Uint8Array),
      }),
    ).returns<string>(),
  },
  events: {
    /** The page must start afresh: until it does, its calls are refused. */
    projectOpened: event(),
    /** From the native menu: a shortcut's id. */
    command: event<string>(),
    /** From the native menu or a second instance: a project's path. */
    projectWanted: event<string>(),
  },
})
