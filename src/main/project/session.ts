import { existsSync } from 'node:fs'
import { readdir } from 'node:fs/promises'
import { basename, join, resolve, sep } from 'node:path'
import type { Body } from '../../shared/body/skeleton'
import type { Camera } from '../../shared/depth/camera'
import { type DepthFrame, toMillimetres } from '../../shared/depth/frame'
import { atFile, FileError } from '../../shared/errors'
import { parseSessionJson, type SessionInfo } from '../../shared/formats/session-json'
import { parseSkeletonCsv, type Skeletons } from '../../shared/formats/skeleton-csv'
import { DEFAULT_FRAMES_PER_SECOND, parseTimesCsv } from '../../shared/formats/times-csv'
import { blankWork, type FrameState, Source, type Work } from '../../shared/labels/work'
import { frameFileName, keptUntilChanged, listFrameFiles, readAs, readIfPresent } from './files'
import { decodeLabelFile } from './label-file'
import { decodeDepthPng, decodeLabelPng } from './png-decoder'
import { byName } from './project-names'

/**
 * A frame's state is the folder that its labels lie in. A frame moves by being written anew and then removed from
 * where it was. If a crash leaves it in two folders, the later one here counts.
 */
export const STATE_FOLDERS = [
  ['proposed', 'drafts'],
  ['skipped', 'skipped'],
  ['accepted', 'labels'],
] as const

export const emptyRoomPath = ({ path }: { path: string }): string => join(path, 'empty-room.png')

/** Reads a session folder, and never writes to it. The list of frames is as it was on opening. */
export class Session {
  /** Frame numbers in rising order. They may have gaps. */
  readonly frames: number[]
  /** Depth of the same view with nobody in it, in millimetres. */
  readonly readEmptyRoom: () => Promise<Uint16Array | undefined>
  private readonly readSkeletons: () => Promise<Skeletons | undefined>
  private times?: Promise<Map<number, number> | undefined>

  private constructor(
    readonly path: string,
    readonly info: SessionInfo,
    private readonly depthFiles: Map<number, string>,
  ) {
    this.frames = [...depthFiles.keys()]
    this.readEmptyRoom = keptUntilChanged(emptyRoomPath(this), (bytes) => this.decodeDepth(bytes))
    this.readSkeletons = keptUntilChanged(join(path, 'skeleton.csv'), parseSkeletonCsv)
  }

  static async open(path: string): Promise<Session> {
    if (!existsSync(path)) throw new FileError(path, 'no such folder')
    if (!isSession(path)) throw new FileError(path, 'not a session, as it has no session.json')
    const info = await readAs(join(path, 'session.json'), parseSessionJson)
    return new Session(path, info, await listFrameFiles(join(path, 'depth')))
  }

  get name(): string {
    return basename(resolve(this.path))
  }

  get camera(): Camera {
    return this.info.camera
  }

  /** A frame's image in one of the session's folders. It has the name of the frame's depth file. */
  framePath(folder: string, frame: number): string {
    return join(this.path, folder, this.depthFiles.get(frame) ?? frameFileName(frame))
  }

  async readFrame(frame: number): Promise<DepthFrame> {
    const depthMm = await readAs(this.framePath('depth', frame), (bytes) => this.decodeDepth(bytes))
    return { camera: this.camera, depthMm }
  }

  /** The frames that have accepted labels, whether or not their depth is there. */
  acceptedFrames(): Promise<number[]> {
    return this.framesIn('labels')
  }

  /** The frames whose labels are neither accepted nor skipped. Read them with `readLabels(frame, 'drafts')`. */
  async proposedFrames(): Promise<number[]> {
    const states = await this.frameStates()
    return this.frames.filter((frame) => states.get(frame) === 'proposed')
  }

  /** Empty frames are left out. */
  async frameStates(): Promise<Map<number, FrameState>> {
    const states = new Map<number, FrameState>()
    for (const [state, folder] of STATE_FOLDERS) {
      for (const frame of await this.framesIn(folder)) states.set(frame, state)
    }
    return states
  }

  stateOf(frame: number): FrameState {
    return this.homeOf(frame)?.[0] ?? 'empty'
  }

  /** A frame's labels in whatever state they are, with who made them. */
  async readWork(frame: number): Promise<Work> {
    const [state, folder] = this.homeOf(frame) ?? []
    if (!folder) return blankWork(this.camera.width * this.camera.height)
    const foreign = state === 'accepted' ? Source.Imported : Source.Unknown
    return readAs(this.framePath(folder, frame), (bytes) => decodeLabelFile(bytes, this.camera, foreign))
  }

  readLabels(frame: number, folder: 'labels' | 'drafts' = 'labels'): Promise<Uint8Array> {
    return readAs(this.framePath(folder, frame), (bytes) => decodeLabelPng(bytes, this.camera))
  }

  readBodies(frame: number): Promise<Body[]> {
    return atFile(join(this.path, 'skeleton.csv'), async () => (await this.readSkeletons())?.get(frame) ?? [])
  }

  async secondsAt(frame: number): Promise<number> {
    this.times ??= readIfPresent(join(this.path, 'times.csv'), parseTimesCsv)
    return (await this.times)?.get(frame) ?? frame / DEFAULT_FRAMES_PER_SECOND
  }

  /** A file under another name than its depth's would be listed here, and then never found. */
  private async framesIn(folder: string): Promise<number[]> {
    const files = await listFrameFiles(join(this.path, folder))
    for (const [frame, name] of files) {
      const wanted = this.depthFiles.get(frame) ?? name
      if (name !== wanted)
        throw new FileError(join(this.path, folder, name), `it must be named ${wanted}, as in depth/`)
    }
    return [...files.keys()]
  }

  private decodeDepth(png: Uint8Array): Uint16Array {
    return toMillimetres(decodeDepthPng(png, this.camera), this.camera.unitsPerMetre)
  }

  private homeOf(frame: number) {
    return STATE_FOLDERS.findLast(([, folder]) => existsSync(this.framePath(folder, frame)))
  }
}

export const isSession = (path: string): boolean => existsSync(join(path, 'session.json'))

/** The session folders that a path stands for: a project's, those that lie in a plain folder, or else the path itself. */
export async function sessionPathsIn(path: string): Promise<string[]> {
  if (isSession(path) || !existsSync(path + sep)) return [path]
  const folder = existsSync(join(path, 'sessions')) ? join(path, 'sessions') : path
  // A hidden folder is a session still being written.
  const names = (await atFile(folder, () => readdir(folder))).filter((name) => !name.startsWith('.'))
  const found = names
    .sort(byName)
    .map((name) => join(folder, name))
    .filter(isSession)
  return found.length || folder !== path ? found : [path]
}

/** Opens sessions and whole projects alike, each session once. */
export async function openSessions(paths: readonly string[]): Promise<Session[]> {
  const found = (await Promise.all(paths.map(sessionPathsIn))).flat()
  return Promise.all([...new Map(found.map((path) => [resolve(path), path])).values()].map(Session.open))
}
