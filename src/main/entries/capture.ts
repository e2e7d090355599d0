import { serveCapture } from '../capture/capture-process'

serveCapture()
