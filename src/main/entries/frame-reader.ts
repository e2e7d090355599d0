import { serveCalls } from '../jobs/standing-worker'
import { forgetSession, prepareSession, readRecorded, readThumbnail } from '../labels/frame-reader'
import { bestProposal, blocksProposal, modelProposal, nextOfJourney, startJourney } from '../labels/proposals'

export const calls = serveCalls({
  readRecorded,
  readThumbnail,
  prepareSession,
  forgetSession,
  blocksProposal,
  modelProposal,
  bestProposal,
  startJourney,
  nextOfJourney,
})
