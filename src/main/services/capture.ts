import { statfsSync } from 'node:fs'
import { basename } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { isDeepStrictEqual } from 'node:util'
import { Cancelled } from '../../shared/api'
import { type CaptureView, captureApi, type RecordingResult, type Source } from '../../shared/api/capture'
import { range } from '../../shared/numbers'
import { type Capture, hasDriver } from '../capture/capture'
import { takeEmptyRoom } from '../capture/empty-room'
import { Feed } from '../capture/feed'
import { Recording } from '../capture/recording'
import { offeredSensorCommand } from '../capture/sensor-command'
import type { SourceSpec } from '../capture/source'
import { defineService } from '../service'
import posturesService from './postures'

const COUNTS_INTERVAL_MS = 250

/** An empty room holds for as long as this stays the same. */
const viewpointOf = (source?: Source) => (source?.kind === 'simulated' ? source.like : source)

export default defineService(captureApi, ({ project, emit, use }) => {
  const feed = new Feed()
  let source: Source | undefined
  let emptyRoom: Uint16Array | undefined
  let countdown: CaptureView['countdown']
  let recording: Recording | undefined
  let recordingName: string | undefined
  let lastRecording: RecordingResult | undefined
  /** A countdown and what follows it. */
  let take: { stop: AbortController; ended: Promise<unknown> } | undefined

  function view(): CaptureView {
    const { bavail, bsize } = statfsSync(project.path)
    const extras = { countdown, recording: recording?.counts, lastRecording, freeBytes: bavail * bsize }
    const status = source && !feed.spec ? { state: 'no command' as const } : feed.status
    return { ...status, ...extras, source, hasEmptyRoom: Boolean(emptyRoom) }
  }

  function tell(): void {
    try {
      emit('changed', view())
    } catch (error) {
      // The project's disk may be gone, which the recording reports in its own time.
      console.error(error)
    }
  }
  feed.on('status', tell)

  function specOf(chosen: Source): SourceSpec | undefined {
    if (chosen.kind === 'replay') return { kind: 'replay', path: project.sessionPath(chosen.session) }
    if (chosen.kind === 'simulated') return chosen
    return chosen.kind === 'command' ? offeredSensorCommand() : { kind: chosen.kind }
  }

  async function choose(chosen?: Source): Promise<void> {
    const spec = chosen && specOf(chosen)
    if (!isDeepStrictEqual(viewpointOf(chosen), viewpointOf(source))) emptyRoom = undefined
    source = chosen
    await feed.choose(spec)
  }

  /** Counts down, then runs `work`. Stopping the countdown, or losing the source during it, cancels both. */
  function afterCountdown<Result>(
    seconds: number,
    before: NonNullable<CaptureView['countdown']>['before'],
    work: (capture: Capture, stop: AbortSignal) => Promise<Result>,
  ): Promise<Result> {
    if (take) throw new Error('A recording is under way. Stop it first.')
    const stop = new AbortController()
    const ended = feed
      .using(async (capture) => {
        for (let secondsLeft = seconds; secondsLeft > 0 && !capture.isOver; secondsLeft--) {
          countdown = { secondsLeft, before }
          tell()
          await sleep(1000, undefined, { signal: stop.signal })
        }
        countdown = undefined
        if (capture.isOver) throw new Error(capture.status.problem)
        stop.signal.throwIfAborted()
        return work(capture, stop.signal)
      })
      .catch((error) => Promise.reject(stop.signal.aborted ? new Cancelled() : error))
      .finally(() => {
        take = countdown = recording = recordingName = undefined
        tell()
      })
    take = { stop, ended }
    return ended
  }

  async function stop(): Promise<void> {
    take?.stop.abort()
    await Promise.allSettled([take?.ended])
  }

  return {
    feed,
    /** The chosen source, and the empty room that was taken from it. */
    chosen: () => ({ source, emptyRoom }),

    calls: {
      view,
      async unavailable() {
        const drivers = await Promise.all([hasDriver('kinect2'), hasDriver('kinect1')])
        const [kinect2, kinect1] = drivers.map((isThere) => (isThere ? undefined : ('no driver' as const)))
        return { kinect2, kinect1, command: offeredSensorCommand() ? undefined : ('no command' as const) }
      },
      async open(chosen) {
        const isSound = ['closed', 'starting', 'streaming'].includes(feed.status.state)
        // The window may already be showing a restart.
        if (isSound && isDeepStrictEqual(chosen, source)) return tell()
        if (take) throw new Error('A recording is under way. Stop it before changing the source.')
        await choose(chosen)
      },
      record({ subject, posture, countdown: seconds, ...plan }) {
        const wantedName = posture || subject || 'Recording'
        // A project that cannot take a session says so now, not after the countdown.
        project.newSessionPath(wantedName)
        return afterCountdown(seconds, 'recording', async (capture, stopped) => {
          // Under another name, one person could be both trained on and held out.
          const played = source?.kind === 'replay' ? await project.session(source.session) : undefined
          if (played?.info.locked || played?.info.lockedFrames?.length)
            throw new Error(`“${played.name}” has locked frames, and a recording of it would let them be trained on.`)
          stopped.throwIfAborted()
          const path = () => {
            recordingName = basename(project.newSessionPath(wantedName))
            return project.sessionPath(recordingName)
          }
          const started = new Recording(capture, { ...plan, subject: played?.info.subject ?? subject, emptyRoom, path })
          recording = started
          lastRecording = undefined
          stopped.addEventListener('abort', () => started.stop())
          tell()
          const telling = setInterval(tell, COUNTS_INTERVAL_MS)
          const { path: _, ...result } = await started.finished
          clearInterval(telling)
          project.changed(recordingName)
          lastRecording = { ...result, session: result.frames ? recordingName : undefined }
          const { session } = lastRecording
          if (session && posture)
            await use(posturesService).calls.tag({ session, frames: range(result.frames), posture })
          return lastRecording
        })
      },
      stop,
      captureEmptyRoom: ({ countdown: seconds }) =>
        afterCountdown(seconds, 'empty room', async (capture, stopped) => {
          const lost = new AbortController()
          capture.once('status', ({ problem }) => problem && lost.abort())
          emptyRoom = await takeEmptyRoom(capture, AbortSignal.any([stopped, lost.signal])).catch((error) => {
            throw lost.signal.aborted ? new Error(capture.status.problem) : error
          })
        }),
      forgetEmptyRoom() {
        emptyRoom = undefined
        tell()
      },
    },

    async release(session: string) {
      const isReplayed = source?.kind === 'replay' && source.session === session
      if (isReplayed || session === recordingName) await stop()
      if (isReplayed) await choose(undefined)
    },
    async close() {
      await stop()
      await choose(undefined)
    },
  }
})
