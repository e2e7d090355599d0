import { BufferAttribute, BufferGeometry, Camera, DynamicDrawUsage, Points, ShaderMaterial, WebGLRenderer } from 'three'
import { signedFx } from '../../shared/depth/camera'
import type { DepthFrame } from '../../shared/depth/frame'
import { dot } from '../../shared/depth/vector'
import type { Picture, PictureCanvas } from './picture'

/** Points further than this from the view's target, along the line of sight, are cut off. */
const DEPTH_RANGE_METRES = 40
/** Points overlap, and more so from aside where noise in depth scatters them, so that a surface stays closed. */
const [OVERLAP, OVERLAP_FROM_ASIDE] = [1.35, 0.9]

// A point is as wide as the patch of surface that its pixel saw, which grows with its depth.
const vertexShader = `
  attribute vec4 tint;
  uniform float sizeAtOneMetre;
  varying vec3 colour;
  void main() {
    colour = tint.rgb;
    gl_Position = projectionMatrix * vec4(position, 1.0);
    gl_PointSize = max(sizeAtOneMetre * position.z, 1.0);
  }`

const fragmentShader = `
  varying vec3 colour;
  void main() { gl_FragColor = vec4(colour, 1.0); }`

/** Draws a frame's shown points with WebGL, only when asked. */
export class CloudCanvas implements PictureCanvas {
  private readonly renderer: WebGLRenderer
  private readonly camera = new Camera()
  private readonly material = new ShaderMaterial({
    vertexShader,
    fragmentShader,
    uniforms: { sizeAtOneMetre: { value: 1 } },
  })
  private readonly points = new Points(new BufferGeometry(), this.material)
  private loaded?: Picture['colours']

  constructor(canvas: HTMLCanvasElement) {
    this.renderer = new WebGLRenderer({ canvas, alpha: true })
    this.points.frustumCulled = false
  }

  draw({ frame, colours, projection, viewport: { width, height }, pointSize }: Picture): void {
    if (colours !== this.loaded) this.load(frame, colours)
    const { origin, right, up, forward, zoom } = projection
    const row = (axis: typeof right, size: number) =>
      [axis[0] * size, axis[1] * size, axis[2] * size, -dot(axis, origin) * size] as const
    this.camera.projectionMatrix.set(
      ...row(right, (2 * zoom) / width),
      ...row(up, (2 * zoom) / height),
      ...row(forward, 1 / DEPTH_RANGE_METRES),
      ...([0, 0, 0, 1] as const),
    )
    const overlap = OVERLAP + OVERLAP_FROM_ASIDE * Math.hypot(forward[0], forward[1])
    this.material.uniforms.sizeAtOneMetre.value = (overlap * pointSize * zoom * devicePixelRatio) / frame.camera.fy
    const [across, down] = [Math.round(width * devicePixelRatio), Math.round(height * devicePixelRatio)]
    const canvas = this.renderer.domElement
    if (canvas.width !== across || canvas.height !== down) this.renderer.setSize(across, down, false)
    this.renderer.render(this.points, this.camera)
  }

  dispose(): void {
    this.points.geometry.dispose()
    this.material.dispose()
    this.renderer.dispose()
    // A page may hold only a few contexts, and one that is merely dropped lingers.
    if (!this.renderer.domElement.isConnected) this.renderer.forceContextLoss()
  }

  private load({ camera, depthMm }: DepthFrame, colours: Picture['colours']): void {
    const [position, tint] = this.attributesFor(depthMm.length)
    const [places, tints] = [position.array, new Uint32Array(tint.array.buffer)]
    const packed = new Uint32Array(colours.buffer)
    const fx = signedFx(camera)
    let count = 0
    for (let v = 0, pixel = 0; v < camera.height; v++) {
      for (let u = 0; u < camera.width; u++, pixel++) {
        if (!packed[pixel]) continue
        const z = depthMm[pixel] / 1000
        places[3 * count] = ((u - camera.cx) * z) / fx
        places[3 * count + 1] = ((camera.cy - v) * z) / camera.fy
        places[3 * count + 2] = z
        tints[count++] = packed[pixel]
      }
    }
    for (const attribute of [position, tint]) {
      attribute.addUpdateRange(0, count * attribute.itemSize)
      attribute.needsUpdate = true
    }
    this.points.geometry.setDrawRange(0, count)
    this.loaded = colours
  }

  /** The buffers are kept from frame to frame, and replaced only for a camera of another size. */
  private attributesFor(pixels: number): BufferAttribute[] {
    const { geometry } = this.points
    if (geometry.getAttribute('position')?.count !== pixels) {
      geometry.dispose()
      geometry.setAttribute('position', new BufferAttribute(new Float32Array(3 * pixels), 3).setUsage(DynamicDrawUsage))
      geometry.setAttribute('tint', new BufferAttribute(new Uint8Array(4 * pixels), 4, true).setUsage(DynamicDrawUsage))
    }
    return ['position', 'tint'].map((name) => geometry.getAttribute(name) as BufferAttribute)
  }
}
