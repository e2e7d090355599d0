// The kinect2 addon, which wraps Microsoft's SDK on Windows. It spins a core, so only a capture process loads it.
import { createRequire } from 'node:module'

export interface Kinect2Joint {
  /** Shares of the image's width and height. They may be outside it, or infinite. */
  depthX: number
  depthY: number
  cameraX: number
  cameraY: number
  cameraZ: number
  /** 0 is not tracked, 1 inferred and 2 tracked. */
  trackingState: number
}

export interface Kinect2Frame {
  rawDepth: { buffer: Buffer }
  body: {
    /** An untracked body has no joints. */
    bodies: { trackingId?: string; joints?: Kinect2Joint[] }[]
    floorClipPlane?: { x: number; y: number; z: number; w: number }
  }
}

interface Kinect2 {
  /** True even when nothing is plugged in. */
  open(): boolean
  openMultiSourceReader(options: { frameTypes: number }): boolean
  on(event: 'multiSourceFrame', listener: (frame: Kinect2Frame) => void): void
  /** Closes every reader too. Closing the reader first would release it twice. */
  close(): Promise<unknown>
}

/** Throws where the package or the SDK is missing. A plain import would fail the build there. */
export const loadKinect2 = (): { new (): Kinect2; FrameType: { rawDepth: number; body: number } } =>
  createRequire(import.meta.url)('kinect2')
