import type { Area } from '../shared/api'
import type { WindowSide } from '../shared/api/channel'
import { jobsApi } from '../shared/api/jobs'
import { Jobs } from './jobs/jobs'
import type { Project } from './project/project'
import type { Service } from './service'

const SERVICES = Object.values(import.meta.glob<Service>('./services/*.ts', { eager: true, import: 'default' }))

type Instance = ReturnType<Service['start']>

/** An open project's jobs and services, which all end with it. */
export class OpenProject {
  private readonly jobs: Jobs
  private readonly started = new Map<Service, Instance>()

  constructor(
    readonly project: Project,
    private readonly tell: WindowSide['event'],
  ) {
    this.jobs = new Jobs((name, payload) => tell({ area: jobsApi.name, name, payload }))
  }

  find(areaName: string): { area: Area; calls: object } | undefined {
    const service = SERVICES.find(({ area }) => area.name === areaName)
    return service && { area: service.area, calls: this.use(service).calls }
  }

  async close(): Promise<void> {
    try {
      await this.jobs.cancelAll()
      await this.toAll((service) => service.close?.())
    } finally {
      await this.project.close()
    }
  }

  private use(service: Service): Instance {
    const instance =
      this.started.get(service) ??
      service.start({
        project: this.project,
        jobs: this.jobs,
        emit: (name, payload) => this.tell({ area: service.area.name, name, payload }),
        use: <Other>(other: object) => this.use(other as Service) as Other,
        release: (session) => this.toAll((each) => each.release?.(session)),
      })
    this.started.set(service, instance)
    return instance
  }

  /** A service goes before those that it uses, and one that fails does not keep the rest from their turn. */
  private async toAll(action: (service: Instance) => unknown): Promise<void> {
    const failures: unknown[] = []
    for (const service of [...this.started.values()].reverse()) {
      try {
        await action(service)
      } catch (error) {
        failures.push(error)
      }
    }
    if (failures.length) throw failures[0]
  }
}
