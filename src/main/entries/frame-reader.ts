import { serveCalls } from '../jobs/standing-worker'
import { forgetSession, predictLabels, prefillProposal, readRecorded, readThumbnail } from '../labels/frame-reader'

export const calls = serveCalls({ readRecorded, readThumbnail, prefillProposal, predictLabels, forgetSession })
