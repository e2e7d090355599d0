import { statSync } from 'node:fs'
import { type Moment, Tracker } from '../../shared/live/tracker'
import { serveCalls } from '../jobs/standing-worker'
import { loadSegmenter } from '../segment/models'

let current = { model: '', tracker: new Tracker() }

/** A model is known by its file's time too, as another may have taken its name. */
async function trackerFor(modelPath?: string): Promise<Tracker> {
  const model = modelPath ? `${modelPath} ${statSync(modelPath, { throwIfNoEntry: false })?.mtimeMs}` : ''
  if (model !== current.model) {
    current = {
      model,
      tracker: new Tracker(modelPath ? await loadSegmenter(modelPath) : undefined),
    }
  }
  return current.tracker
}

export const calls = serveCalls({
  /** With no model, it only finds the people. */
  async track(moment: Moment, modelPath?: string) {
    const tracker = await trackerFor(modelPath)
    const began = performance.now()
    return { ...tracker.track(moment), workMs: performance.now() - began }
  },
})
