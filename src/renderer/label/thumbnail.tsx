// Thumbnails are fetched one at a time, and only for frames that are still on screen when their turn comes.
import { useEffect, useRef } from 'react'
import { keyOf, type Place } from '../../shared/api/label'
import { THUMBNAIL_SIZE } from '../../shared/view/thumbnail'
import { onReconnect } from '../app/connection'
import { onSessionsReplaced } from '../project/store'
import { isWaiting } from './desk'
import { desk, label } from './workbench'

const KEPT_THUMBNAILS = 400
/** Frames that flash past while scrubbing, or change with every stroke, are not worth drawing. */
const PAUSE_MS = 60

const pictures = new Map<string, ImageData>()
const current = new Set<string>()
const onScreen = new Map<HTMLCanvasElement, Place>()
let fetching = false

function draw(canvas: HTMLCanvasElement, place: Place): void {
  const picture = pictures.get(keyOf(place))
  if (picture) canvas.getContext('2d')?.putImageData(picture, 0, 0)
}

const nextWanted = () =>
  isWaiting(desk.state) ? undefined : [...onScreen.values()].find((place) => !current.has(keyOf(place)))

async function fetchWanted(): Promise<void> {
  if (fetching) return
  fetching = true
  await new Promise((resolve) => setTimeout(resolve, PAUSE_MS))
  for (let place = nextWanted(); place; place = nextWanted()) {
    const key = keyOf(place)
    current.add(key)
    // A frame that cannot be read says why when it is opened.
    const thumbnail = await label.thumbnail(place).catch(() => undefined)
    if (thumbnail) pictures.set(key, new ImageData(thumbnail.rgba, thumbnail.width, thumbnail.height))
    for (const [canvas, shown] of onScreen) if (keyOf(shown) === key) draw(canvas, shown)
    for (const oldest of [...pictures.keys()].slice(0, -KEPT_THUMBNAILS)) {
      pictures.delete(oldest)
      current.delete(oldest)
    }
  }
  fetching = false
}

export function expireThumbnails(place?: Place): void {
  if (place) current.delete(keyOf(place))
  else current.clear()
  fetchWanted()
}

label.on('changed', expireThumbnails)
label.on('peopleChanged', () => expireThumbnails())
onSessionsReplaced(expireThumbnails)
onReconnect(expireThumbnails)
desk.store.subscribe((now, before) => isWaiting(before) && !isWaiting(now) && fetchWanted())

export function Thumbnail({ session, frame }: Place) {
  const ref = useRef<HTMLCanvasElement>(null)
  useEffect(() => {
    const canvas = ref.current
    if (!canvas) return
    onScreen.set(canvas, { session, frame })
    draw(canvas, { session, frame })
    fetchWanted()
    return () => void onScreen.delete(canvas)
  }, [session, frame])
  return <canvas ref={ref} {...THUMBNAIL_SIZE} />
}
