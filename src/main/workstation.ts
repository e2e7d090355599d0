import { homedir } from 'node:os'
import { dirname, resolve } from 'node:path'
import { Cancelled } from '../shared/api'
import { type Channel, link, type WindowSide, type WorkstationSide } from '../shared/api/channel'
import { type MenuSection, type PickRequest, shellApi } from '../shared/api/shell'
import { messageOf } from '../shared/errors'
import { parseFields } from '../shared/formats/versioned'
import { listFolder, Uploads } from './browse'
import { OpenProject } from './open-project'
import { createProject, Project } from './project/project'
import { homeFolder, recentProjects, rememberProject } from './project/project-recent'
import { sampleProject } from './project/project-sample'
import type { Emit, Handlers } from './service'

/** What only the desktop shell can do. */
export interface Desktop {
  pick(request: PickRequest, folder: string): Promise<string[]>
  setMenu(sections: MenuSection[]): void | Promise<void>
}

interface Visitor {
  channel: Channel
  /** The window must go: a newer one has come, or it sent something that is no call. */
  dismiss(reason: 'replaced' | 'malformed'): void
}

/** Everything behind the window, the same in both shells. It serves one window at a time. */
export class Workstation {
  private current: OpenProject
  private window?: { dismiss: Visitor['dismiss']; tell: WindowSide['event'] }
  private switching: Promise<unknown> = Promise.resolve()
  private readonly uploads = new Uploads()

  private constructor(
    project: Project,
    private readonly desktop?: Desktop,
  ) {
    this.current = new OpenProject(project, this.tell)
  }

  /** With no path: the latest project that still opens, else the sample. */
  static async start(path?: string, desktop?: Desktop): Promise<Workstation> {
    let project = path === undefined ? undefined : await Project.open(path)
    for (const recent of await recentProjects()) project ??= await Project.open(recent).catch(() => undefined)
    project ??= await Project.open(await sampleProject())
    await rememberProject(project.path)
    return new Workstation(project, desktop)
  }

  attach({ channel, dismiss }: Visitor): void {
    this.window?.dismiss('replaced')
    const shown = this.current
    const call: WorkstationSide['call'] = async (request) => {
      // An edit that comes late must not land in another project's session of the same name.
      if (this.window !== window || (this.current !== shown && request.area !== shellApi.name)) throw new Cancelled()
      return this.answer(request)
    }
    const remote = link<WindowSide, WorkstationSide>(channel, { call }, () => dismiss('malformed'))
    const window = { dismiss, tell: remote.event.asEvent }
    this.window = window
  }

  /** The present project stays open if the new one cannot be. */
  private openProject(path: string): Promise<void> {
    const switched = this.switching.then(async () => {
      if (resolve(path) === this.current.project.path) return
      const previous = this.current
      this.current = new OpenProject(await Project.open(path, previous.project), this.tell)
      try {
        await previous.close()
        await rememberProject(this.current.project.path)
      } finally {
        this.emit('projectOpened', undefined)
      }
    })
    this.switching = switched.catch(() => {})
    return switched
  }

  /** Tells the window what the desktop's user has asked for. */
  readonly emit: Emit<typeof shellApi> = (name, payload) => this.tell({ area: shellApi.name, name, payload })

  /** Resolves once everything is on disk. */
  async close(): Promise<void> {
    await this.switching
    this.window = undefined
    await this.current.close()
    await this.uploads.discard()
  }

  private readonly tell: WindowSide['event'] = (notice) => this.window?.tell(notice)

  /** Where pickers start: beside the project, unless that is the sample, which lies among Limn's own files. */
  private get nearbyFolder(): string {
    const parent = dirname(this.current.project.path)
    return parent === resolve(homeFolder()) ? homedir() : parent
  }

  private answer({ area, name, input }: Parameters<WorkstationSide['call']>[0]): unknown {
    const found = area === shellApi.name ? { area: shellApi, calls: this.shellCalls } : this.current.find(area)
    const [, contract] = Object.entries(found?.area.calls ?? {}).find(([known]) => known === name) ?? []
    if (!found || !contract) throw new Error(`There is no call ${area}.${name}`)
    let checked: unknown
    try {
      checked = parseFields(contract.input, input)
    } catch (error) {
      throw new Error(`Refused ${area}.${name}: ${messageOf(error)}`)
    }
    return (found.calls as Record<string, (input: unknown) => unknown>)[name](checked)
  }

  private readonly shellCalls: Handlers<typeof shellApi> = {
    recentProjects,
    openProject: (path) => this.openProject(path),
    newProject: (path) => createProject(path).then(() => this.openProject(path)),
    openSample: async () => this.openProject(await sampleProject()),
    pick: (request) => this.desktop?.pick(request, this.nearbyFolder) ?? [],
    setMenu: (sections) => this.desktop?.setMenu(sections),
    listFolder: (path) => listFolder(path ?? this.nearbyFolder),
    upload: ({ batch, names, bytes }) => this.uploads.append(batch, names, bytes),
  }
}
