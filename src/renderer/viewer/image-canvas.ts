import { unproject } from '../../shared/depth/camera'
import { toScreen } from '../../shared/view/projection'
import type { Picture, PictureCanvas } from './picture'

const OUTLINE = 'rgb(255 255 255 / 0.1)'

/** Draws a frame as the sensor saw it, one square for each pixel. */
export class ImageCanvas implements PictureCanvas {
  private readonly image = new OffscreenCanvas(1, 1)

  constructor(private readonly canvas: HTMLCanvasElement) {}

  draw({ frame: { camera }, colours, projection, viewport }: Picture): void {
    const { canvas, image } = this
    const { width, height } = camera
    Object.assign(image, { width, height })
    image.getContext('2d')?.putImageData(new ImageData(colours, width, height), 0, 0)

    canvas.width = Math.round(viewport.width * devicePixelRatio)
    canvas.height = Math.round(viewport.height * devicePixelRatio)
    const context = canvas.getContext('2d')
    if (!context) return
    const [left, top] = toScreen(projection, unproject(camera, -0.5, -0.5, 1))
    const [right, bottom] = toScreen(projection, unproject(camera, width - 0.5, height - 0.5, 1))
    context.scale(devicePixelRatio, devicePixelRatio)
    context.strokeStyle = OUTLINE
    context.strokeRect(left, top, right - left, bottom - top)
    context.transform((right - left) / width, 0, 0, (bottom - top) / height, left, top)
    context.imageSmoothingEnabled = false
    context.drawImage(image, 0, 0)
  }
}
