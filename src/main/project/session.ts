import { existsSync } from 'node:fs'
import { readdir } from 'node:fs/promises'
import { basename, join, resolve } from 'node:path'
import type { Body } from '../../shared/body/skeleton'
import type { Camera } from '../../shared/depth/camera'
import { type DepthFrame, toMillimetres } from '../../shared/depth/frame'
import { FileError } from '../../shared/errors'
import { decodeDepthPng, decodeLabelPng } from '../../shared/formats/png'
import { parseSessionJson, type SessionInfo } from '../../shared/formats/session-json'
import { parseSkeletonCsv, type Skeletons } from '../../shared/formats/skeleton-csv'
import { DEFAULT_FRAMES_PER_SECOND, parseTimesCsv } from '../../shared/formats/times-csv'
import { frameFileName, listFrameFiles, readAs, readIfPresent } from './files'

/** Reads a session folder, and never writes to it. The list of frames is as it was on opening. */
export class Session {
  /** Frame numbers in rising order. They may have gaps. */
  readonly frames: number[]
  private skeletons?: Promise<Skeletons | undefined>
  private times?: Promise<Map<number, number> | undefined>

  private constructor(
    readonly path: string,
    readonly info: SessionInfo,
    private readonly depthFiles: Map<number, string>,
  ) {
    this.frames = [...depthFiles.keys()]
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
    const depth = await readAs(this.framePath('depth', frame), (bytes) => decodeDepthPng(bytes, this.camera))
    return { camera: this.camera, depthMm: toMillimetres(depth, this.camera.unitsPerMetre) }
  }

  /** The frames that have accepted labels, whether or not their depth is there. */
  async acceptedFrames(): Promise<number[]> {
    return [...(await listFrameFiles(join(this.path, 'labels'))).keys()]
  }

  readLabels(frame: number, folder: 'labels' | 'drafts' = 'labels'): Promise<Uint8Array> {
    return readAs(this.framePath(folder, frame), (bytes) => decodeLabelPng(bytes, this.camera))
  }

  async readBodies(frame: number): Promise<Body[]> {
    this.skeletons ??= readIfPresent(join(this.path, 'skeleton.csv'), parseSkeletonCsv)
    return (await this.skeletons)?.get(frame) ?? []
  }

  async secondsAt(frame: number): Promise<number> {
    this.times ??= readIfPresent(join(this.path, 'times.csv'), parseTimesCsv)
    return (await this.times)?.get(frame) ?? frame / DEFAULT_FRAMES_PER_SECOND
  }
}

export const isSession = (path: string): boolean => existsSync(join(path, 'session.json'))

/** The session folders that a path stands for: a project's sessions, or else the path itself. */
export async function sessionPathsIn(path: string): Promise<string[]> {
  const folder = join(path, 'sessions')
  if (isSession(path) || !existsSync(folder)) return [path]
  // A hidden folder is a session still being written.
  const names = (await readdir(folder)).filter((name) => !name.startsWith('.'))
  return names
    .sort()
    .map((name) => join(folder, name))
    .filter(isSession)
}

/** Opens sessions and whole projects alike, each session once. */
export async function openSessions(paths: readonly string[]): Promise<Session[]> {
  const found = (await Promise.all(paths.map(sessionPathsIn))).flat()
  return Promise.all([...new Map(found.map((path) => [resolve(path), path])).values()].map(Session.open))
}
