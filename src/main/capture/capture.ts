// A source, running in a process of its own, since drivers spin, abort and deadlock. To start again, make a new one.
import { type ChildProcess, fork } from 'node:child_process'
import { EventEmitter } from 'node:events'
import type { SourceStatus } from '../../shared/api/capture'
import { entryPath } from '../jobs/worker'
import type { Report, Request } from './capture-process'
import type { SourceFrame, SourceSpec } from './source'

/** Silence is counted in ticks, not read off the clock, so that a stall of this process is not blamed on the sensor. */
const TICK_MS = 250
const QUIET_SECONDS = 2
/** A Kinect takes several seconds to wake. */
const WAKING_SECONDS = 6
const KILL_TIMEOUT_MS = 6000
const PRINTED_CHARACTERS = 4000
const LAST_WORDS_CHARACTERS = 300

const SILENCE: Partial<Record<SourceSpec['kind'], string>> = {
  kinect2: 'The Kinect v2 sends no frames. Check its power supply, and that it is in a USB 3 port.',
  kinect1: 'The Kinect v1 sends no frames. Check its cables.',
  command: 'The camera’s command sends no frames.',
}

export class Capture extends EventEmitter<{
  frame: [SourceFrame]
  status: [SourceStatus]
  silence: [seconds: number]
}> {
  status: SourceStatus = { state: 'starting' }
  /** Resolves once the process is gone and its last frame has been passed on. */
  readonly ended: Promise<void>
  /** What the process has printed since its last frame. */
  printed = ''
  private readonly child: ChildProcess
  private silentSeconds = 0
  private outcome?: SourceStatus

  constructor(
    readonly spec: SourceSpec,
    { probe }: Pick<Request, 'probe'> = {},
  ) {
    super()
    this.child = fork(entryPath('capture'), {
      serialization: 'advanced',
      execArgv: [],
      stdio: ['ignore', 'pipe', 'pipe', 'ipc'],
    })
    // Some drivers give their reasons on stdout.
    for (const output of [this.child.stdout, this.child.stderr]) {
      output?.setEncoding('utf8').on('data', (text) => {
        this.printed = (this.printed + text).slice(-PRINTED_CHARACTERS)
      })
    }
    this.child.on('message', (report: Report) => this.receive(report))
    this.child.send({ spec, probe } satisfies Request)
    const watchdog = setInterval(() => this.tick(), TICK_MS)
    this.ended = new Promise<string>((resolve) => {
      const describe = (code: number | null, signal: string | null) => resolve(signal ?? `exit code ${code}`)
      this.child.on('close', describe)
      // After this side has hung up, 'close' never comes.
      this.child.on('exit', (code, signal) => this.outcome?.state === 'closed' && describe(code, signal))
      this.child.on('error', (error) => resolve(error.message))
    }).then((cause) => {
      clearInterval(watchdog)
      this.finish(this.outcome ?? { state: 'stopped', problem: `The capture process died (${cause}).` })
    })
  }

  get pid(): number | undefined {
    return this.child.pid
  }

  get isOver(): boolean {
    return ['closed', 'stopped', 'no driver'].includes(this.status.state)
  }

  async close(): Promise<void> {
    if (this.child.connected) {
      this.outcome = { state: 'closed' }
      this.child.disconnect()
    }
    const killer = setTimeout(() => this.child.kill('SIGKILL'), KILL_TIMEOUT_MS)
    await this.ended
    clearTimeout(killer)
  }

  private receive(report: Report): void {
    if (this.outcome) return
    if ('end' in report) {
      const { problem, missingDriver } = report.end
      this.outcome = { state: missingDriver ? 'no driver' : 'stopped', problem }
      return
    }
    this.silentSeconds = 0
    this.printed = ''
    if (this.status.state !== 'streaming') this.become({ state: 'streaming' })
    this.emit('frame', report.frame)
  }

  private tick(): void {
    this.silentSeconds += TICK_MS / 1000
    const { state } = this.status
    if (state !== 'no frames' && this.silentSeconds >= (state === 'starting' ? WAKING_SECONDS : QUIET_SECONDS)) {
      this.become({ state: 'no frames', problem: SILENCE[this.spec.kind] ?? 'No frames are coming.' })
    }
    if (this.status.state === 'no frames') this.emit('silence', this.silentSeconds)
  }

  /** The last thing that a driver or a command printed is often the only word on why it failed. */
  private finish({ state, problem }: SourceStatus): void {
    const lastWords = this.printed.trim().split('\n').at(-1)?.slice(-LAST_WORDS_CHARACTERS)
    this.become({ state, problem: problem && lastWords ? `${problem} It said: ${lastWords}` : problem })
  }

  private become(status: SourceStatus): void {
    this.status = status
    this.emit('status', status)
  }
}

export async function hasDriver(kind: 'kinect1' | 'kinect2'): Promise<boolean> {
  const probe = new Capture({ kind }, { probe: true })
  await probe.ended
  return !probe.status.problem
}
